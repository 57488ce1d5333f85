import { between, pointInBall, seededRandom } from '../src/math/random';
import { vector } from '../src/math/vector';
import { TICK_SECONDS } from '../src/sim/time';
import type { Racer } from './apart';

const SPHERES_A_UNIT_OF_VOLUME = 0.5;
const RADII = { least: 0.25, most: 0.5 };
const LARGE_RADII = { least: 4, most: 8 };
/** Units a second. */
const TOP_SPEED = 3;
/** Each run plays the next of these ticks. They go forward and then back, so that the crowd stays as dense. */
const TICKS_EACH_WAY = 20;
const WARM_UP_TICKS = 30;

export interface Crowd {
  radii: Float32Array;
  /** The centres at each tick. */
  frames: Float32Array[];
}

export interface Finder {
  update(centres: Float32Array): void;
  /** The pairs of the last update, each as the lower index times the count, plus the higher. */
  pairs(): Set<number>;
}

export interface Found {
  centres: Float32Array;
  pairs: Set<number>;
}

export function crowdOf(count: number, largeCount: number): Crowd {
  const random = seededRandom(1);
  const width = Math.cbrt(count / SPHERES_A_UNIT_OF_VOLUME);
  const radii = Float32Array.from({ length: count }, (_, sphere) => {
    const { least, most } = sphere < largeCount ? LARGE_RADII : RADII;
    return between(random, least, most);
  });
  const starts = Float32Array.from({ length: count * 3 }, () => between(random, 0, width));
  const ways = Array.from(radii).flatMap(() => [...pointInBall(vector(), random)]);
  const frames = Array.from({ length: 2 * TICKS_EACH_WAY }, (_, tick) => {
    const seconds = Math.min(tick, 2 * TICKS_EACH_WAY - tick) * TICK_SECONDS;
    return starts.map((start, part) => start + ways[part] * TOP_SPEED * seconds);
  });
  return { radii, frames };
}

/** Warms a finder up, and then gives it the next tick in each run. */
export function playThrough({ frames }: Crowd, finder: Finder): Racer<Found> {
  let tick = -1;
  const run = () => finder.update(frames[++tick % frames.length]);
  for (let count = 0; count < WARM_UP_TICKS; count++) run();
  return { run, answers: () => ({ centres: frames[tick % frames.length], pairs: finder.pairs() }) };
}
