import type { Entity } from '../../../../components/identity';
import { canSee } from '../../../../systems/ai/senses';
import { KEYS } from '../../../formats/mine/schema';
import type { Glyph } from '../../../hud/glyphs';
import type { Markers } from '../../../hud/markers';
import { lerp, smoothstep } from '../../../math/scalar';
import { copyOf, type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { archetypeOf, referenceTo } from '../../../sim/entities';
import { select, selectAwake } from '../../../sim/select';
import type { Colour } from '../../../view/lighting';
import { easing, positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { type Errand, wayAhead } from '../guide';
import { reactor } from '../robots';
import type { MineWorld } from '../state';
import type { Mark } from './automap';
import { GOLD, KEY_COLOURS } from './looks';

const THREAT: Colour = [1, 0.35, 0.25];
/** Anything bigger needs no pointing out. */
const BRACKETED_RADIUS = 4;
/** The marker's opacity while there are robots that it might hide. */
const GUIDE_IN_A_FIGHT = 0.3;
const FRIEND: Colour = [0.4, 0.95, 1];

/** Fills a list with the robots that are fighting the player, and can see them. */
export function listAttackers(out: Entity[], world: MineWorld): void {
  const { Mind } = world.components;
  const player = referenceTo(world, world.player);
  out.length = 0;
  for (const robot of selectAwake(world, [Mind])) {
    const isAfterPlayer = Mind.opponent[robot] === player && archetypeOf(world, robot).side !== 'ally';
    if (isAfterPlayer && canSee(world, robot, world.player)) out.push(robot);
  }
}

/** For the map: the goal, and the keys and reactor that have been seen. */
export function marksIn(world: MineWorld, explored: Uint8Array, errand?: Errand): Mark[] {
  const { Pose } = world.components;
  const marks: Mark[] = errand
    ? [{ at: errand.at, colour: GOLD, shape: errand.name === 'exit' ? 'exit' : 'goal' }]
    : [];
  for (const entity of select(world, [Pose])) {
    const archetype = archetypeOf(world, entity);
    const at = Pose.position[entity];
    const key = KEYS.find((colour) => archetype.name === `${colour}-key`);
    if ((key || archetype === reactor) && explored[world.level.cells.cellAt(at)])
      marks.push(
        key ? { at, colour: KEY_COLOURS[key], shape: 'key' } : { at, colour: THREAT, shape: 'reactor' },
      );
  }
  return marks;
}

/** Marks the way to the errand, whatever is attacking, and allies. */
export function createPointers(markers: Markers, world: MineWorld) {
  const { Pose, Mind } = world.components;
  const here = Pose.position[world.player];
  const goal = wayAhead(vector(), world) ?? copyOf(here);
  const point = vector();
  let prominence = 1;

  function surround(robot: Entity, at: ReadonlyVec3, glyph: Glyph, colour: Colour): boolean {
    const seen = markers.onScreen(at);
    if (seen && archetypeOf(world, robot).radius < BRACKETED_RADIUS)
      markers.add(
        glyph,
        seen[0],
        seen[1],
        0.03 + (2.2 * archetypeOf(world, robot).radius) / seen[2],
        colour,
        0.6 * smoothstep(15, 35, seen[2]),
      );
    return seen !== undefined;
  }

  return (frame: Frame, errand: Errand | undefined, attackers: readonly Entity[]): void => {
    const isBusy = attackers.length > 0 && world.state.meltdownTick === Infinity;
    prominence = lerp(prominence, isBusy ? GUIDE_IN_A_FIGHT : 1, easing(4, frame.seconds));
    if (errand && wayAhead(point, world, errand))
      markers.leadTo(vec3.lerp(goal, goal, point, easing(7, frame.seconds)), GOLD, prominence);
    for (const robot of attackers) {
      if (!surround(robot, positionNow(point, world, robot, frame), 'bracket', THREAT))
        markers.pointTo('arrow', point, 0.62, 0.055, THREAT);
    }
    for (const robot of selectAwake(world, [Mind])) {
      if (archetypeOf(world, robot).side === 'ally' && canSee(world, robot, world.player))
        surround(robot, positionNow(point, world, robot, frame), 'ring', FRIEND);
    }
  };
}
