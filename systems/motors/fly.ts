import { forwardOf, turn, turnUpright } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { archetypeOf } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { TICK_SECONDS } from '../../src/sim/time';
import type { World } from '../../src/sim/world';

/** The share of its top speed that a snared flier keeps. */
export const SNARED_SPEED = 0.3;

const wanted = vector();
const nose = vector();
const current = vector();

/** Turns each flier, and eases its velocity toward its thrust plus the current. */
export function fly(world: World): void {
  const { Flier, Intent, Motion, Pose } = world.components;
  for (const entity of selectAwake(world, [Flier])) {
    const { motor } = archetypeOf(world, entity);
    if (motor?.kind !== 'fly') continue;
    const angles = Intent.turn[entity];
    const turning = motor.upright ? turnUpright : turn;
    turning(Pose.rotation[entity], Pose.rotation[entity], angles[0], angles[1], angles[2]);

    const snared = world.tick < Flier.snaredUntilTick[entity];
    vec3.copy(wanted, Intent.thrust[entity]);
    if (motor.cruises) vec3.add(wanted, wanted, forwardOf(nose, Pose.rotation[entity]));
    vec3.scale(wanted, wanted, motor.topSpeed * (snared ? SNARED_SPEED : 1));
    if (world.level.current) {
      vec3.scaleAndAdd(wanted, wanted, world.level.current(current, Pose.position[entity]), motor.drift);
    }
    vec3.lerp(Motion.velocity[entity], Motion.velocity[entity], wanted, motor.agility * TICK_SECONDS);
  }
}
