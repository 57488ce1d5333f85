import { forwardOf, lookAlong, turn } from '../../src/math/rotation';
import { cos, sin } from '../../src/math/trig';
import { vec3, vector } from '../../src/math/vector';
import { archetypeOf } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import type { World } from '../../src/sim/world';

const aim = vector();

/** Swings each turret as far as it can reach, and keeps it upright. */
export function swingTurrets(world: World): void {
  const { Turret, Intent, Pose } = world.components;
  for (const entity of selectAwake(world, [Turret])) {
    const { motor } = archetypeOf(world, entity);
    if (motor?.kind !== 'turret') continue;
    const facing = Pose.rotation[entity];
    const angles = Intent.turn[entity];
    forwardOf(aim, turn(facing, facing, angles[0], angles[1], 0));
    if (aim[2] < cos(motor.reach)) {
      vec3.normalize(aim, vec3.set(aim, aim[0], aim[1], 0));
      vec3.set(aim, aim[0] * sin(motor.reach), aim[1] * sin(motor.reach), cos(motor.reach));
    }
    lookAlong(facing, aim);
  }
}
