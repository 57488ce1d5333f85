import { NONE, type Side } from '../mine/mine';
import type { KeyColour, Wall } from '../mine/schema';
import { type LevelWall, WALL, WALL_FLAG } from './records';
import { placeOfSide, type Shell } from './shell';
import { texturesOfVersion } from './stand-ins';

const KEY_BITS: [number, KeyColour][] = [
  [2, 'blue'],
  [4, 'red'],
  [8, 'yellow'],
];
/** Where the two walls of a doorway differ, the earlier of these is kept. */
const PRECEDENCE = [
  WALL.door,
  WALL.blastable,
  WALL.closed,
  WALL.cloaked,
  WALL.plain,
  WALL.overlay,
  WALL.illusion,
  WALL.open,
];

export function lockOf({ type, flags, key }: LevelWall): Wall['lock'] {
  if (type !== WALL.door) return undefined;
  return flags & WALL_FLAG.locked ? 'trigger' : KEY_BITS.find(([bit]) => key & bit)?.[1];
}

/** One wall for each doorway, which a level gives a wall on each side. They are named by their sides. */
export function wallsOf({ level, mine, faces, sideOf }: Shell): Wall[] {
  const { fields } = texturesOfVersion(level.version);
  const rockFaces = faces.filter(({ wall }) => wall === NONE);
  const rockTextures = new Set(rockFaces.map(({ surface }) => surface?.texture));
  const targetsOf = (triggers: typeof level.triggers) =>
    triggers.flatMap(({ targets }) => targets.map(sideOf));
  const targeted = new Set([...targetsOf(level.triggers), ...level.reactorTargets.map(sideOf)]);
  const restored = new Set(
    targetsOf(level.triggers.filter(({ actions }) => actions.includes('restoreWall'))),
  );

  /** A level has no pictures, but a wall in a texture that solid sides have too must be posing as one of them. */
  function kindOf({ type }: LevelWall, sides: Side[]): Wall['kind'] | undefined {
    const { texture = NONE, overlay } = faces[sides[0]].surface ?? {};
    const isPosing = rockTextures.has(texture) && !overlay;
    if (type === WALL.door) return isPosing ? 'secret' : 'door';
    if (type === WALL.blastable) return 'cracked';
    if (type === WALL.cloaked) return 'glass';
    // Any other illusion is a curtain of sparks or water, and hides nothing.
    if (type === WALL.illusion)
      return rockTextures.has(texture) || sides.some((side) => targeted.has(side)) ? 'illusion' : undefined;
    if (type === WALL.open && !sides.some((side) => restored.has(side))) return undefined;
    if (fields.includes(texture)) return 'field';
    return isPosing ? 'solid' : 'grating';
  }

  return [...mine.joins.entries()].flatMap(([near, far]): Wall[] => {
    if (far < near) return [];
    const halves = [near, far]
      .map((side) => ({ side, wall: level.walls[faces[side].wall] }))
      .filter(({ wall }) => PRECEDENCE.includes(wall?.type))
      .sort(
        (a, b) =>
          PRECEDENCE.indexOf(a.wall.type) - PRECEDENCE.indexOf(b.wall.type) ||
          +!lockOf(a.wall) - +!lockOf(b.wall),
      );
    if (halves.length === 0) return [];
    const [{ side, wall }] = halves;
    const found = kindOf(wall, [side, mine.joins[side]]);
    if (!found) return [];
    // A key gets a player through a door that is locked for good from behind.
    const locks = halves.map((half) => lockOf(half.wall));
    const lock = locks.find((each) => each && each !== 'trigger') ?? locks[0];
    const kind = found === 'secret' && lock && lock !== 'trigger' ? 'door' : found;
    const opener = {
      cracked: WALL_FLAG.blasted,
      illusion: WALL_FLAG.illusionOff,
      door: WALL_FLAG.opened,
      secret: WALL_FLAG.opened,
    };
    const startsOpen =
      wall.type === WALL.open || (wall.flags & (opener[kind as keyof typeof opener] ?? 0)) !== 0;
    const isNamed = lock || targeted.has(near) || targeted.has(far);
    return [
      {
        ...placeOfSide(side),
        kind,
        startsOpen,
        ...(isNamed && { name: `wall ${faces[side].wall}` }),
        ...(lock && { lock }),
      },
    ];
  });
}
