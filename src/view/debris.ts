import { between, type Random, randomDirection } from '../math/random';
import { rotation, turn } from '../math/rotation';
import { clamp, smoothstep } from '../math/scalar';
import { ORIGIN, type ReadonlyVec3, vec3, vector } from '../math/vector';
import type { Colour } from './lighting';
import type { ModelBatch } from './model-batch';

const MOST_SHARDS = 128;
/** Radians a second. */
const MOST_SPIN = 11;
/** The share of its life after which a shard dissolves. */
const FADES_FROM = 0.75;
/** Units from the eye between which a shard dissolves, so that none fills the screen. */
const NEAR_EYE = [3, 8];

/** How a game's things break. */
export interface Breakage {
  /** The most shards at once, for a game that needs more than the usual. */
  pool?: number;
  /** Shards for each unit of a wreck's radius, and the fewest and most from any one. */
  count: { perUnit: number; fewest: number; most: number };
  /** As shares of the wreck's radius, up to a limit in units. */
  radius: { least: number; most: number; limit: number };
  /** Units a second. */
  speed: { least: number; most: number };
  seconds: { least: number; most: number };
  /** The share of its speed that a shard loses each second, as a rate. */
  drag: number;
  finish: { metal: number; gloss: number };
  /** Moves a shard through a frame. Without it, each flies straight. */
  fly?(shard: Shard, seconds: number): void;
}

/** Shards thrown from wrecks. The rules know nothing of them. */
export interface Debris {
  /** `size` is the radius of the wreck, and `drift` its velocity. */
  scatter(at: ReadonlyVec3, colour: Colour, size: number, drift?: ReadonlyVec3): void;
  /** Call it while the painter's frame, and so the model's, is open. */
  draw(seconds: number): void;
  clear(): void;
}

function createShard(finish: Breakage['finish']) {
  const colour: [number, number, number] = [0, 0, 0];
  return {
    position: vector(),
    velocity: vector(),
    facing: rotation(),
    spin: vector(),
    glaze: { colour, ...finish },
    radius: 0,
    age: 0,
    lifetime: 0,
  };
}
export type Shard = ReturnType<typeof createShard>;

function flyStraight({ position, velocity }: Shard, seconds: number): void {
  vec3.scaleAndAdd(position, position, velocity, seconds);
}

/** `eye` is a position that its owner keeps up to date. */
export function createDebris(
  model: ModelBatch,
  random: Random,
  eye: ReadonlyVec3,
  { pool = MOST_SHARDS, count, radius, speed, seconds: life, drag, finish, fly = flyStraight }: Breakage,
): Debris {
  const shards = Array.from({ length: pool }, () => createShard(finish));
  const way = vector();
  let next = 0;

  return {
    scatter(at, colour, size, drift = ORIGIN) {
      for (let left = clamp(Math.round(count.perUnit * size), count.fewest, count.most); left > 0; left--) {
        // When the pool is full, the oldest makes way.
        next = (next + 1) % pool;
        const shard = shards[next];
        const thrown = between(random, speed.least, speed.most);
        vec3.copy(shard.position, at);
        vec3.scaleAndAdd(shard.velocity, drift, randomDirection(way, random), thrown);
        vec3.scale(shard.spin, randomDirection(way, random), MOST_SPIN * between(random, 0.3, 1));
        vec3.scale(shard.glaze.colour, colour, between(random, 0.4, 1));
        shard.radius = Math.min(size * between(random, radius.least, radius.most), radius.limit);
        shard.age = 0;
        shard.lifetime = between(random, life.least, life.most);
      }
    },
    draw(seconds) {
      for (const shard of shards) {
        shard.age += seconds;
        if (shard.age >= shard.lifetime) continue;
        const { position, velocity, facing, spin } = shard;
        vec3.scale(velocity, velocity, Math.exp(-drag * seconds));
        turn(facing, facing, spin[0] * seconds, spin[1] * seconds, spin[2] * seconds);
        fly(shard, seconds);
        const fade = Math.max(
          smoothstep(FADES_FROM, 1, shard.age / shard.lifetime),
          1 - smoothstep(NEAR_EYE[0], NEAR_EYE[1], vec3.distance(position, eye)),
        );
        model.add(position, facing, shard.radius, 0, fade, shard.glaze);
      }
    },
    clear() {
      for (const shard of shards) shard.lifetime = 0;
    },
  };
}
