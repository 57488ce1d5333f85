import { createNoise3D, type NoiseFunction3D } from 'simplex-noise';
import { between, seededRandom } from '../../math/random';
import { smoothstep } from '../../math/scalar';
import { cos, sin } from '../../math/trig';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import type { Layer } from './schema';

/** A value from 0 to 1 for each direction. */
type Pattern = (direction: ReadonlyVec3) => number;

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function seededNoise(seed: number): NoiseFunction3D {
  const random = seededRandom(seed);
  return createNoise3D(() => between(random, 0, 1));
}

/** Directions spread evenly, like a sunflower's seeds, between two heights on the Z axis. */
export function spreadOverSphere(count: number, lowest = -1, highest = 1): Vec3[] {
  return Array.from({ length: count }, (_, index) => {
    const z = lowest + ((highest - lowest) * (index + 0.5)) / count;
    const radius = Math.sqrt(1 - z * z);
    return vector(radius * cos(index * GOLDEN_ANGLE), radius * sin(index * GOLDEN_ANGLE), z);
  });
}

function noisePattern(layer: Extract<Layer, { octaves: number }>): Pattern {
  const noise = seededNoise(layer.seed);
  const [across, along] = layer.frequency;
  return (at) => {
    let sum = 0;
    for (let octave = 0, zoom = 1; octave < layer.octaves; octave++, zoom *= 2) {
      sum += noise(at[0] * across * zoom, at[1] * across * zoom, at[2] * along * zoom) / zoom;
    }
    return layer.pattern === 'clouds' ? smoothstep(-1.3, 1.3, sum) : smoothstep(0.4, 0, Math.abs(sum));
  };
}

function cellPattern(layer: Extract<Layer, { count: number }>): Pattern {
  const random = seededRandom(layer.seed);
  const cellRadius = 2 / Math.sqrt(layer.count);
  const stray = () => between(random, -0.55, 0.55) * cellRadius;
  const centres = spreadOverSphere(layer.count).map((centre) =>
    vec3.normalize(centre, vec3.add(centre, centre, vector(stray(), stray(), stray()))),
  );
  return (at) => {
    // The centres are in order of height, so only a band of them can be near.
    const level = ((at[2] + 1) / 2) * layer.count;
    const band = 1.5 * cellRadius * layer.count;
    const end = Math.min(layer.count, level + band);
    let nearest = 4;
    let second = 4;
    for (let index = Math.max(0, Math.floor(level - band)); index < end; index++) {
      const squared = vec3.squaredDistance(at, centres[index]);
      second = Math.min(second, Math.max(nearest, squared));
      nearest = Math.min(nearest, squared);
    }
    return layer.pattern === 'spots'
      ? smoothstep(0.6 * cellRadius, 0.15 * cellRadius, Math.sqrt(nearest))
      : smoothstep(0.45 * cellRadius, 0, Math.sqrt(second) - Math.sqrt(nearest));
  };
}

export function patternOf(layer: Layer): Pattern {
  return 'count' in layer ? cellPattern(layer) : noisePattern(layer);
}
