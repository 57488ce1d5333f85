import { between, randomDirection } from '../../../math/random';
import { rotation, turn } from '../../../math/rotation';
import { clamp, smoothstep } from '../../../math/scalar';
import { ORIGIN, type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { createHit, type Space } from '../../../space/space';
import type { Colour } from '../../../view/lighting';
import type { ModelBatch } from '../../../view/model-batch';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';

const MOST_SHARDS = 128;
/** For each unit of a wreck's radius, and the fewest and most from any one. */
const SHARDS = { perUnit: 4, fewest: 4, most: 24 };
/** As shares of the wreck's radius, up to a size that still fits a tunnel. */
const RADIUS = { least: 0.1, most: 0.26, limit: 1.2 };
/** Units a second. */
const SPEED = { least: 7, most: 22 };
const SECONDS = { least: 2.6, most: 4.2 };
/** Radians a second. */
const MOST_SPIN = 11;
/** Units a second, each second. */
const GRAVITY = 7;
/** The shares of its speed off a wall and along it that a shard keeps in a bounce. */
const BOUNCE = 0.55;
const SKID = 0.8;
/** Units a second into a wall, below which a shard only slides. */
const KNOCK = 2;
const MOST_BOUNCES_A_FRAME = 3;
/** The share of its speed that a shard loses each second, as a rate. */
const DRAG = 0.35;
/** The shares of its life for which a shard burns, and after which it dissolves. */
const BURNS_UNTIL = 0.4;
const FADES_FROM = 0.75;
/** Seconds between the puffs of a trail. */
const PUFF_INTERVAL = 0.06;

const FLAME: Colour = [1, 0.42, 0.1];
const EMBER: Colour = [5, 1.6, 0.3];
const SOOT: Colour = [0.5, 0.48, 0.48];
const TRAIL: Effect = [
  { shape: 'smoke', count: 1, seconds: 1.2, size: [1.2, 3], speed: 1.5, brightness: 2, coolsTo: SOOT },
  { shape: 'glow', count: 1, seconds: 0.35, size: [0.3, 0.1], speed: 9, brightness: 9, streak: 0.04 },
];
const SPARKS: Effect = [
  { shape: 'glow', count: 4, seconds: 0.35, size: [0.25, 0.08], speed: 22, brightness: 9, streak: 0.025 },
];

/** Shards thrown from wrecks. The rules know nothing of them. */
/** Units from the eye between which a shard dissolves, so that none fills the screen. */
const NEAR_EYE = [3, 8];

export interface Debris {
  /** `size` is the radius of the wreck, and `drift` its velocity. */
  scatter(at: ReadonlyVec3, colour: Colour, size: number, drift?: ReadonlyVec3): void;
  /** Call it while the painter's frame, and so the model's, is open. */
  draw(seconds: number): void;
  clear(): void;
}

function createShard() {
  const colour: [number, number, number] = [0, 0, 0];
  return {
    position: vector(),
    velocity: vector(),
    facing: rotation(),
    spin: vector(),
    glaze: { colour, metal: 0.5, gloss: 0.7 },
    radius: 0,
    age: 0,
    lifetime: 0,
    untilPuff: 0,
  };
}
type Shard = ReturnType<typeof createShard>;

export function createDebris(
  { particles, sprites, random }: Pick<Painter, 'particles' | 'sprites' | 'random'>,
  space: Space,
  model: ModelBatch,
  eye: ReadonlyVec3,
): Debris {
  const shards = Array.from({ length: MOST_SHARDS }, createShard);
  const hit = createHit();
  const move = vector();
  let next = 0;

  function bounce({ position, velocity, spin, radius }: Shard): void {
    const inward = -vec3.dot(velocity, hit.normal);
    vec3.scaleAndAdd(velocity, velocity, hit.normal, inward);
    if (inward > KNOCK) {
      vec3.scale(velocity, velocity, SKID);
      particles.emit(SPARKS, position, FLAME, radius);
    }
    vec3.scaleAndAdd(velocity, velocity, hit.normal, BOUNCE * inward);
    vec3.scale(spin, spin, SKID);
  }

  function fly(shard: Shard, seconds: number): void {
    const { position, velocity, facing, spin } = shard;
    vec3.scale(velocity, velocity, Math.exp(-DRAG * seconds))[1] -= GRAVITY * seconds;
    turn(facing, facing, spin[0] * seconds, spin[1] * seconds, spin[2] * seconds);
    let left = seconds;
    for (let bounces = 0; bounces < MOST_BOUNCES_A_FRAME; bounces++) {
      const blocked = space.sweep(position, vec3.scale(move, velocity, left), shard.radius, hit);
      const share = blocked ? hit.distance / vec3.length(move) : 1;
      vec3.scaleAndAdd(position, position, move, share);
      if (!blocked) return;
      left *= 1 - share;
      bounce(shard);
    }
  }

  function burn(shard: Shard, heat: number, seconds: number): void {
    sprites.add('glow', shard.position, 1.5 * shard.radius, EMBER, 0.6 * heat);
    shard.untilPuff -= seconds;
    if (shard.untilPuff > 0) return;
    shard.untilPuff = PUFF_INTERVAL;
    particles.emit(TRAIL, shard.position, FLAME, shard.radius * (0.5 + 0.5 * heat));
  }

  return {
    scatter(at, colour, size, drift = ORIGIN) {
      const count = clamp(Math.round(SHARDS.perUnit * size), SHARDS.fewest, SHARDS.most);
      for (let made = 0; made < count; made++) {
        // When the pool is full, the oldest makes way.
        next = (next + 1) % MOST_SHARDS;
        const shard = shards[next];
        const speed = between(random, SPEED.least, SPEED.most);
        vec3.copy(shard.position, at);
        vec3.scaleAndAdd(shard.velocity, drift, randomDirection(move, random), speed);
        vec3.scale(shard.spin, randomDirection(move, random), MOST_SPIN * between(random, 0.3, 1));
        vec3.scale(shard.glaze.colour, colour, between(random, 0.4, 1));
        shard.radius = Math.min(size * between(random, RADIUS.least, RADIUS.most), RADIUS.limit);
        shard.age = 0;
        shard.lifetime = between(random, SECONDS.least, SECONDS.most);
        shard.untilPuff = between(random, 0, PUFF_INTERVAL);
      }
    },
    draw(seconds) {
      for (const shard of shards) {
        shard.age += seconds;
        if (shard.age >= shard.lifetime) continue;
        const spent = shard.age / shard.lifetime;
        fly(shard, seconds);
        if (spent < BURNS_UNTIL) burn(shard, 1 - spent / BURNS_UNTIL, seconds);
        model.add(
          shard.position,
          shard.facing,
          shard.radius,
          0,
          Math.max(
            smoothstep(FADES_FROM, 1, spent),
            1 - smoothstep(NEAR_EYE[0], NEAR_EYE[1], vec3.distance(shard.position, eye)),
          ),
          shard.glaze,
        );
      }
    },
    clear() {
      for (const shard of shards) shard.lifetime = 0;
    },
  };
}
