import { vectorColumn } from '../../components/columns';
import { between, type Random, randomDirection } from '../math/random';
import { lerp } from '../math/scalar';
import { ORIGIN, type ReadonlyVec3, vec3, vector } from '../math/vector';
import type { Colour, Lighting } from './lighting';
import type { Shape, Sprites } from './sprites';

const MOST_PARTICLES = 2000;

/** One layer of an effect. Sizes and speeds are in multiples of the effect's scale. */
interface Spray {
  shape: Shape;
  count: number;
  seconds: number;
  /** At birth and at death. */
  size: readonly [number, number];
  speed?: number;
  /** Multiplies the effect's colour. */
  brightness: number;
  /** The colour that it cools to as it dies. */
  coolsTo?: Colour;
  /** Seconds of its own path that it is drawn out along. */
  streak?: number;
  /** It lights what lies within this many of its sizes. */
  lightReach?: number;
}

export type Effect = readonly Spray[];

export interface Particles {
  emit(effect: Effect, at: ReadonlyVec3, colour: Colour, scale?: number, drift?: ReadonlyVec3): void;
  draw(seconds: number): void;
  clear(): void;
}

/** The share of its speed that a particle loses each second, as a rate. */
const DRAG = 2.5;

export function createParticles(sprites: Sprites, lighting: Lighting, random: Random): Particles {
  const positions = vectorColumn(MOST_PARTICLES);
  const velocities = vectorColumn(MOST_PARTICLES);
  const colours = vectorColumn(MOST_PARTICLES);
  const sprays: (Spray | undefined)[] = new Array(MOST_PARTICLES).fill(undefined);
  const scales = new Float32Array(MOST_PARTICLES);
  const ages = new Float32Array(MOST_PARTICLES);
  const lifetimes = new Float32Array(MOST_PARTICLES);
  const stretch = vector();
  const tint: [number, number, number] = [0, 0, 0];
  let next = 0;

  function drawOne(index: number, spray: Spray): void {
    const age = ages[index] / lifetimes[index];
    const left = 1 - age;
    const size = scales[index] * lerp(spray.size[0], spray.size[1], 1 - left * left * left);
    vec3.lerp(tint, colours[index], spray.coolsTo ?? colours[index], Math.sqrt(age));
    vec3.scale(stretch, velocities[index], spray.streak ?? 0);
    sprites.add(spray.shape, positions[index], size, tint, left * left, stretch);
    if (!spray.lightReach) return;
    vec3.scale(tint, tint, left);
    lighting.addLight(positions[index], tint, size * spray.lightReach);
  }

  return {
    emit(effect, at, colour, scale = 1, drift = ORIGIN) {
      for (const spray of effect) {
        for (let made = 0; made < spray.count; made++) {
          // When the pool is full, the oldest makes way.
          next = (next + 1) % MOST_PARTICLES;
          const speed = (spray.speed ?? 0) * scale * between(random, 0.3, 1);
          vec3.copy(positions[next], at);
          vec3.scaleAndAdd(velocities[next], drift, randomDirection(stretch, random), speed);
          vec3.scale(colours[next], colour, spray.brightness);
          sprays[next] = spray;
          scales[next] = scale;
          ages[next] = 0;
          lifetimes[next] = spray.seconds * (spray.count > 1 ? between(random, 0.6, 1.2) : 1);
        }
      }
    },
    draw(seconds) {
      const slowing = Math.exp(-DRAG * seconds);
      for (let index = 0; index < MOST_PARTICLES; index++) {
        const spray = sprays[index];
        if (!spray) continue;
        if (ages[index] >= lifetimes[index]) {
          sprays[index] = undefined;
          continue;
        }
        drawOne(index, spray);
        ages[index] += seconds;
        vec3.scaleAndAdd(positions[index], positions[index], velocities[index], seconds);
        vec3.scale(velocities[index], velocities[index], slowing);
      }
    },
    clear: () => sprays.fill(undefined),
  };
}
