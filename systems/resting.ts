import { addComponent, hasComponent, removeComponent } from 'bitecs';
import type { Entity } from '../components/identity';
import { vec3 } from '../src/math/vector';
import { archetypeOf } from '../src/sim/entities';
import { select } from '../src/sim/select';
import { TICK_SECONDS, ticksIn } from '../src/sim/time';
import type { World } from '../src/sim/world';

export const SETTLING_TICKS = ticksIn(0.5);
/** Units a second. A slower box is lying still. */
const CREEP = 0.01;

function hasStirred(world: World, box: Entity): boolean {
  const { Pose, PreviousPose, Motion, Doomed } = world.components;
  return (
    vec3.distance(Pose.position[box], PreviousPose.position[box]) > CREEP * TICK_SECONDS ||
    vec3.length(Motion.velocity[box]) > CREEP ||
    hasComponent(world, box, Doomed)
  );
}

/** Lets loose boxes rest once they have all lain still. They wake together too, since any may hold up another. */
export function restBoxes(world: World): void {
  const { LooseBox, Resting } = world.components;
  for (const { first, second } of world.contacts) {
    // A box may be lying on something round, which can leave without a push.
    if (!archetypeOf(world, first).box) LooseBox.stirredTick[second] = world.tick;
    if (!archetypeOf(world, second).box) LooseBox.stirredTick[first] = world.tick;
  }
  const boxes = select(world, [LooseBox]);
  let areStill = true;
  for (const box of boxes) {
    if (hasStirred(world, box)) LooseBox.stirredTick[box] = world.tick;
    areStill &&= world.tick >= LooseBox.stirredTick[box] + SETTLING_TICKS;
  }
  for (const box of boxes) {
    if (areStill !== hasComponent(world, box, Resting))
      (areStill ? addComponent : removeComponent)(world, box, Resting);
  }
}
