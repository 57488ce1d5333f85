import { type ReadonlyVec3, vec3 } from '../../math/vector';
import { type Generator, type MineObject, MOST_FITTINGS } from '../mine/schema';
import { pointAcross } from '../mine/spots';
import type { Triple } from './cursor';
import { type LevelObject, OBJECT } from './records';
import { SEGMENT } from './segments';
import { LEAST_ROOM, rounded, type Settler } from './settler';
import { type Shell, toDirection, toPoint } from './shell';
import { pickupFor, robotFor, soldierFor } from './stand-ins';

/** Units from the rock that the ship and robots are given, where there is that much. */
const FLYING_ROOM = 2.1;
const UPRIGHT: Pick<MineObject, 'facing' | 'up'> = { facing: [0, 0, -1], up: [0, 1, 0] };

export const generatorName = (segment: number) => `generator ${segment}`;

function kindOf({ type, id, drop }: LevelObject): MineObject['kind'] | undefined {
  if (type === OBJECT.hostage) return 'miner';
  if (type === OBJECT.reactor) return 'reactor';
  if (type === OBJECT.powerup) return pickupFor(id);
  if (type !== OBJECT.robot) return undefined;
  // An ally cannot be shot for what it carries.
  return robotFor(id) === 'canary' && drop.count > 0 ? soldierFor(id) : robotFor(id);
}

function bearingOf({ forward, up }: LevelObject): typeof UPRIGHT {
  const [facing, above] = [forward, up].map((way) => rounded(vec3.normalize([0, 0, 0], toDirection(way))));
  return vec3.length(vec3.cross([0, 0, 0] as Triple, facing, above)) > 0.1 ? { facing, up: above } : UPRIGHT;
}

/** There is none if no cube has room for the ship. */
export function startOf(
  { level, mine, problems }: Shell,
  { settle, roomAt, isInACube }: Settler,
): MineObject | undefined {
  const [given] = [OBJECT.start, OBJECT.coopStart].flatMap((start) =>
    level.objects.filter(({ type }) => type === start),
  );
  const wish = given ? toPoint(given.position) : pointAcross(mine, 0);
  if (!given) problems.push('the level has no start, so it was given one');
  else if (!isInACube(wish)) problems.push('the start is outside the level, so it was moved');
  const fits = (spot: ReadonlyVec3 | undefined, room: number) => spot && roomAt(spot, room) >= room;
  const near = settle(wish, FLYING_ROOM, given?.segment);
  const at = fits(near, FLYING_ROOM / 2)
    ? near
    : mine.cubes
        .map((_, cube) => rounded(pointAcross(mine, cube)))
        .find((middle) => fits(middle, FLYING_ROOM));
  return at && { kind: 'start', at, ...(given ? bearingOf(given) : UPRIGHT) };
}

/** The robots, pickups and reactor. As in Descent, a boss takes the place of the reactor. */
export function objectsOf(shell: Shell, settler: Settler): MineObject[] {
  const { level, mine, problems } = shell;
  const hasBoss = level.objects.some((object) => kindOf(object) === 'foreman');
  const objects = level.objects.flatMap((object, index): MineObject[] => {
    const kind = kindOf(object);
    if (!kind || (kind === 'reactor' && hasBoss)) return [];
    const { type, position, segment, drop } = object;
    const wish = toPoint(position);
    const fights = type === OBJECT.robot || type === OBJECT.reactor;
    const at = settler.settle(wish, fights ? FLYING_ROOM : 2 * LEAST_ROOM, segment);
    const what = `object ${index} (${kind}), near cube ${settler.cubeAt(at ?? wish)},`;
    if (!at) problems.push(`${what} has no room, so it was left out`);
    else if (!settler.isInACube(wish)) problems.push(`${what} is outside the level, so it was moved`);
    const carries = fights && drop.type === OBJECT.powerup && drop.count > 0 && pickupFor(drop.id);
    return at ? [{ kind, at, ...bearingOf(object), ...(carries && { carries }) }] : [];
  });
  const stores = level.segments.flatMap(({ type }, cube): MineObject[] => {
    const middle = pointAcross(mine, cube);
    return type === SEGMENT.energy && settler.isClear(middle)
      ? [{ kind: 'energy', at: rounded(middle), ...UPRIGHT }]
      : [];
  });
  return [...objects, ...stores].slice(0, MOST_FITTINGS - 1);
}

export function generatorsOf({ level, mine }: Shell, { settle }: Settler): Generator[] {
  return level.matcens.flatMap(({ segment, robots }) => {
    const at =
      mine.cubes[segment] && robots.length > 0 && settle(pointAcross(mine, segment), FLYING_ROOM, segment);
    // A sentry would never leave, and so would block the next.
    const kinds = robots.map(soldierFor).map((kind) => (kind === 'sentry' ? 'drone' : kind));
    return at ? [{ at, ambush: generatorName(segment), robots: [...new Set(kinds)] }] : [];
  });
}
