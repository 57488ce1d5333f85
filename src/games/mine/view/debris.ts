import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { createHit, type Space } from '../../../space/space';
import { type Breakage, createDebris, type Debris, type Shard } from '../../../view/debris';
import type { Colour } from '../../../view/lighting';
import type { ModelBatch } from '../../../view/model-batch';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';

const METAL: Breakage = {
  count: { perUnit: 4, fewest: 4, most: 24 },
  // The biggest still fits a tunnel.
  radius: { least: 0.1, most: 0.26, limit: 1.2 },
  speed: { least: 7, most: 22 },
  seconds: { least: 2.6, most: 4.2 },
  drag: 0.35,
  finish: { metal: 0.5, gloss: 0.7 },
};
/** Units a second, each second. */
const GRAVITY = 7;
/** The shares of its speed off a wall and along it that a shard keeps in a bounce. */
const BOUNCE = 0.55;
const SKID = 0.8;
/** Units a second into a wall, below which a shard only slides. */
const KNOCK = 2;
const MOST_BOUNCES_A_FRAME = 3;
/** The share of its life for which a shard burns. */
const BURNS_UNTIL = 0.4;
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

/** Debris that burns, falls, and bounces off the walls. */
export function createWreckage(
  { particles, sprites, random }: Pick<Painter, 'particles' | 'sprites' | 'random'>,
  space: Space,
  model: ModelBatch,
  eye: ReadonlyVec3,
): Debris {
  const hit = createHit();
  const move = vector();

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

  function fall(shard: Shard, seconds: number): void {
    const { position, velocity } = shard;
    velocity[1] -= GRAVITY * seconds;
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

  function burn({ position, radius, age, lifetime }: Shard, seconds: number): void {
    const heat = 1 - age / lifetime / BURNS_UNTIL;
    if (heat <= 0) return;
    sprites.add('glow', position, 1.5 * radius, EMBER, 0.6 * heat);
    const sincePuff = (age + lifetime) % PUFF_INTERVAL;
    if (sincePuff < seconds) particles.emit(TRAIL, position, FLAME, radius * (0.5 + 0.5 * heat));
  }

  return createDebris(model, random, eye, {
    ...METAL,
    fly(shard, seconds) {
      fall(shard, seconds);
      burn(shard, seconds);
    },
  });
}
