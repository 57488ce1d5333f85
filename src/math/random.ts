import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { type Vec3, vec3 } from './vector';

export type Random = RandomGenerator;

export function seededRandom(seed: number): Random {
  const random = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers, until the generator jumps.
  random.jump();
  return random;
}

/** A number from `least` up to, but never equal to, `most`. */
export function between(random: Random, least: number, most: number): number {
  return least + (most - least) * uniformFloat32(random);
}

export function chance(random: Random, probability: number): boolean {
  return uniformFloat32(random) < probability;
}

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return items[Math.floor(between(random, 0, items.length))];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(between(random, 0, left.length)), 1)[0]);
}

/** Picks an item with a probability in proportion to its weight. */
export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weight: (item: Item) => number,
): Item {
  const total = items.reduce((sum, item) => sum + weight(item), 0);
  let left = between(random, 0, total);
  for (const item of items) {
    left -= weight(item);
    if (left < 0) return item;
  }
  return items[items.length - 1];
}

/** A point spread evenly through the ball of radius 1. */
export function pointInBall(out: Vec3, random: Random): Vec3 {
  do vec3.set(out, between(random, -1, 1), between(random, -1, 1), between(random, -1, 1));
  while (vec3.squaredLength(out) > 1 || vec3.squaredLength(out) < 1e-6);
  return out;
}

export function randomDirection(out: Vec3, random: Random): Vec3 {
  return vec3.normalize(out, pointInBall(out, random));
}
