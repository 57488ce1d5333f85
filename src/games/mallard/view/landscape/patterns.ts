import { between, seededRandom } from '../../../../math/random';
import { lerp, smoothstep } from '../../../../math/scalar';

/** Pixels along each side. */
export const PATTERN_SIZE = 512;

interface Pattern {
  /** Cells across and down the coarsest octave. Whole numbers of them are why it tiles. */
  cells: [across: number, down: number];
  octaves: number;
  /** Each octave's strength, as a share of the last one's. */
  roughness: number;
  /** Folds the noise, to make round heaps with creases between. */
  billows?: boolean;
}

const MIST: Pattern = { cells: [4, 4], octaves: 5, roughness: 0.5 };
const HEAPS: Pattern = { cells: [8, 8], octaves: 4, roughness: 0.5, billows: true };
const GRASS: Pattern = { cells: [64, 32], octaves: 3, roughness: 1.1 };
const DIRT: Pattern = { cells: [24, 24], octaves: 3, roughness: 0.75, billows: true };

/** Levels of a byte for each standard deviation of a pattern. */
const CONTRAST = 40;

/** Adds one octave of gradient noise whose lattice wraps round both edges. */
function addOctave(sum: Float32Array, { cells, roughness, billows }: Pattern, octave: number): void {
  const across = cells[0] << octave;
  const down = cells[1] << octave;
  const random = seededRandom(across * PATTERN_SIZE + down + (billows ? 1 : 0));
  const slopes = Float32Array.from({ length: 2 * across * down }, () => between(random, -1, 1));
  const strength = roughness ** octave;
  // Offsets keep the creases of different octaves from lining up.
  const offset = 0.37 * (octave + 1);
  for (let y = 0; y < PATTERN_SIZE; y++) {
    const row = (y * down) / PATTERN_SIZE + offset;
    const v = row - Math.floor(row);
    const upper = (Math.floor(row) % down) * across;
    const lower = (Math.floor(row + 1) % down) * across;
    const easedV = smoothstep(0, 1, v);
    for (let x = 0; x < PATTERN_SIZE; x++) {
      const column = (x * across) / PATTERN_SIZE + offset;
      const u = column - Math.floor(column);
      const left = (column | 0) % across;
      const right = (left + 1) % across;
      const easedU = smoothstep(0, 1, u);
      const noise = lerp(
        lerp(rise(slopes, upper + left, u, v), rise(slopes, upper + right, u - 1, v), easedU),
        lerp(rise(slopes, lower + left, u, v - 1), rise(slopes, lower + right, u - 1, v - 1), easedU),
        easedV,
      );
      sum[y * PATTERN_SIZE + x] += strength * (billows ? Math.abs(noise) : noise);
    }
  }
}

function rise(slopes: Float32Array, corner: number, u: number, v: number): number {
  return slopes[2 * corner] * u + slopes[2 * corner + 1] * v;
}

/** Four grey patterns that tile without a seam, one to a channel: mist, heaps, grass and dirt. */
export function paintPatterns(): Uint8Array {
  const pixels = new Uint8ClampedArray(4 * PATTERN_SIZE * PATTERN_SIZE);
  [MIST, HEAPS, GRASS, DIRT].forEach((pattern, channel) => {
    const sum = new Float32Array(PATTERN_SIZE * PATTERN_SIZE);
    for (let octave = 0; octave < pattern.octaves; octave++) addOctave(sum, pattern, octave);
    const mean = sum.reduce((total, value) => total + value) / sum.length;
    const spread = Math.sqrt(sum.reduce((total, value) => total + (value - mean) ** 2, 0) / sum.length);
    for (let pixel = 0; pixel < sum.length; pixel++) {
      pixels[4 * pixel + channel] = 127.5 + (CONTRAST * (sum[pixel] - mean)) / spread;
    }
  });
  return new Uint8Array(pixels.buffer);
}
