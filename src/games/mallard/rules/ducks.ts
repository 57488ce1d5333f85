import type { Entity } from '../../../../components/identity';
import { randomDirection } from '../../../math/random';
import { vec3, vector } from '../../../math/vector';
import { select } from '../../../sim/select';
import { doom, spawn } from '../../../sim/spawn';
import { drake, fallenDrake, fallenHen } from '../archetypes';
import type { HuntWorld } from '../state';

/** Room in the world, beyond the flock, for the fallen and for what cheats add. */
export const SPARE_ENTITIES = 3000;
const MOST_FALLEN = 500;
/** Radians a second, and the share of its speed that a shot duck keeps. */
const TUMBLE_RATE = 9;
const MOMENTUM = 0.6;

const at = vector();
const heading = vector();
const sample: Entity[] = [];

export function ducksIn(world: HuntWorld): Uint32Array {
  return select(world, [world.components.Flocker]);
}

/** No more than `most` ducks, from all through the flock. Each `draw` gives others. It holds until the next call. */
export function sampleDucks(world: HuntWorld, most: number, draw = 0): readonly Entity[] {
  const ducks = ducksIn(world);
  const stride = Math.ceil(ducks.length / most);
  sample.length = 0;
  for (let index = draw % stride; index < ducks.length; index += stride) sample.push(ducks[index]);
  return sample;
}

export function fallenIn(world: HuntWorld): Uint32Array {
  return select(world, [world.components.Ballistic]);
}

/** Lets each shot duck fall, tumbling. Past a limit, the oldest of the fallen makes way. */
export function dropDucks(world: HuntWorld): void {
  const { Pose, Motion, Identity } = world.components;
  let oldestFirst: Entity[] | undefined;
  let count: number | undefined;
  for (const { type, entity, archetype, at: where } of world.events) {
    if (type !== 'killed') continue;
    count = (count ?? fallenIn(world).length) + 1;
    if (count > MOST_FALLEN) {
      oldestFirst ??= [...fallenIn(world)].sort((a, b) => Identity.serial[a] - Identity.serial[b]);
      const oldest = oldestFirst.shift();
      if (oldest === undefined) return;
      doom(world, oldest);
    }
    spawn(world, archetype === drake ? fallenDrake : fallenHen, {
      at: where,
      facing: Pose.rotation[entity],
      velocity: vec3.scale(heading, Motion.velocity[entity], MOMENTUM),
      spin: vec3.scale(at, randomDirection(at, world.random), TUMBLE_RATE),
    });
  }
}
