import { type Entity, NOBODY } from '../../../../components/identity';
import { wound } from '../../../../systems/damage';
import { cos, sin, TAU } from '../../../math/trig';
import { limitLength, type Vec3, vec3, vector } from '../../../math/vector';
import { referenceTo, resolve } from '../../../sim/entities';
import { spawn } from '../../../sim/spawn';
import { TICK_SECONDS } from '../../../sim/time';
import { guardAtom } from '../archetypes';
import type { ViralWorld } from '../state';

const GUARDS = 6;
/** Units, radians a second, and units a second. */
const ORBIT = { radius: 19, rate: 0.45, mostSpeed: 20 };

const wanted = vector();

/** Guards keep to two crossed rings, half a step apart so that they never meet. */
function orbitPoint(out: Vec3, world: ViralWorld, boss: Entity, index: number): Vec3 {
  const angle = ORBIT.rate * world.tick * TICK_SECONDS + (TAU * index) / GUARDS;
  const tilt = index % 2 === 0 ? 0.6 : -0.6;
  vec3.set(out, cos(angle), sin(angle) * sin(tilt), sin(angle) * cos(tilt));
  return vec3.scaleAndAdd(out, world.components.Pose.position[boss], out, ORBIT.radius);
}

export function livingGuards(world: ViralWorld): Entity[] {
  return world.state.boss.guards.map((guard) => resolve(world, guard)).filter((guard) => guard !== NOBODY);
}

/** Surrounds the boss with guards that hold `health` of its own between them. */
export function postGuards(world: ViralWorld, boss: Entity, health: number): void {
  for (let index = 0; index < GUARDS; index++) {
    const guard = spawn(world, guardAtom, {
      at: orbitPoint(wanted, world, boss, index),
      health: health / GUARDS,
    });
    world.state.boss.guards.push(referenceTo(world, guard));
  }
}

export function orbitGuards(world: ViralWorld, boss: Entity): void {
  const { Pose, Motion, Health } = world.components;
  world.state.boss.guards.forEach((reference, index) => {
    const guard = resolve(world, reference);
    if (guard === NOBODY) return;
    vec3.subtract(wanted, orbitPoint(wanted, world, boss, index), Pose.position[guard]);
    limitLength(Motion.velocity[guard], vec3.scale(wanted, wanted, 1 / TICK_SECONDS), ORBIT.mostSpeed);
    Health.safeUntilTick[guard] = world.state.boss.phase === 'dormant' ? Infinity : 0;
  });
}

/** The guards are part of the molecule: what hurts them hurts the boss, through its armour. */
export function shareGuardsWounds(world: ViralWorld): void {
  for (const event of world.events) {
    if (event.type !== 'hurt' || event.archetype !== guardAtom) continue;
    const { damage, cause, from } = event;
    wound(world, { target: resolve(world, world.state.boss.body), damage, cause, from });
  }
}
