import { createNoise3D, type NoiseFunction3D } from 'simplex-noise';
import {
  type Grid,
  type IntensityRange,
  perAxis,
  type Volume,
  voxelCount,
  voxelNumber,
  wholePerAxis,
} from '../../../formats/scan/volume';
import { between, type Random, seededRandom } from '../../../math/random';
import { clamp } from '../../../math/scalar';
import { vec3 } from '../../../math/vector';
import { type Place, traceCentreLine } from './parts';
import { BLOOD, BONES, MUSCLE, type Part, VEINS } from './table';

const GRID: Grid = { dims: [143, 636, 145], spacing: [2.1, 2.1, 2.1], origin: [-149, -563, -135] };

// Intensities, roughly in Hounsfield units, as on a CT angiogram.
const SOFT_TISSUE = 40;
const CONTRAST = 360;
const BONE = 700;
const GRAIN = 6;
export const BLOOD_RANGE: IntensityRange = { least: (SOFT_TISSUE + CONTRAST) / 2, most: 1000 };

/** Units on each side of a wall over which a scanner blurs it. */
const BLUR = 2.5;
/** Units over which two parts round into each other. */
const FILLET = 4;
/** Units beyond its wall that a part has any effect. */
const REACH = 7;
/** The height and the size, in units, of the gentle swellings on every wall. */
const SWELLING = 0.55;
const SWELLING_SIZE = 30;
/** The size of the ridges in the heart, in units. They run lengthwise, as trabeculae do. */
const RIDGE_WIDTH = 20;
const RIDGE_LENGTH = 46;
const SPECKS = 3000;

/** An imitation CT angiogram: bright arteries and heart, among grainy tissue, a vein, the spine and specks. */
export function synthesiseScan(): Volume {
  const random = seededRandom(1);
  const noise = createNoise3D(() => between(random, 0, 1));
  const values = grainyTissue(random);
  const brighten = (voxel: number, depth: number, intensity: number) => {
    values[voxel] += (intensity - SOFT_TISSUE) * clamp(0.5 + depth / (2 * BLUR), 0, 1);
  };

  // Depth in the blood plus REACH, so that a new array is all tissue.
  const blood = new Float32Array(values.length);
  const nearBlood: number[] = [];
  for (const part of BLOOD) {
    visitPart(part, noise, (voxel, depth) => {
      if (blood[voxel] === 0) nearBlood.push(voxel);
      blood[voxel] = smoothMax(blood[voxel], depth + REACH);
    });
  }
  for (const part of MUSCLE) {
    visitPart(part, noise, (voxel, depth) => {
      blood[voxel] = -smoothMax(-blood[voxel], depth - REACH);
    });
  }
  for (const voxel of nearBlood) brighten(voxel, blood[voxel] - REACH, CONTRAST);
  for (const part of VEINS) visitPart(part, noise, (voxel, depth) => brighten(voxel, depth, CONTRAST));
  for (const part of BONES) visitPart(part, noise, (voxel, depth) => brighten(voxel, depth, BONE));

  for (let speck = 0; speck < SPECKS; speck++) {
    const voxel = Math.floor(between(random, 0, values.length));
    if (blood[voxel] === 0) values[voxel] = CONTRAST;
    else if (blood[voxel] > 2 * REACH) values[voxel] = SOFT_TISSUE;
  }
  return { ...GRID, values };
}

/** Copies each row from a random place in one strip of noise, which is far quicker than a number for each voxel. */
function grainyTissue(random: Random): Int16Array {
  const width = GRID.dims[0];
  const strip = Int16Array.from(
    { length: 64 * width },
    () => SOFT_TISSUE + Math.round(between(random, -GRAIN, GRAIN)),
  );
  const values = new Int16Array(voxelCount(GRID));
  for (let first = 0; first < values.length; first += width) {
    const from = Math.floor(between(random, 0, strip.length - width));
    values.set(strip.subarray(from, from + width), first);
  }
  return values;
}

function smoothMax(a: number, b: number): number {
  const overlap = Math.max(0, 1 - Math.abs(a - b) / FILLET);
  return Math.max(a, b) + (FILLET * overlap * overlap) / 4;
}

/** Visits each voxel in or near a part, with its depth inside that part's wall. */
function visitPart(part: Part, noise: NoiseFunction3D, visit: (voxel: number, depth: number) => void): void {
  const { ridges = 0 } = part;
  const line = traceCentreLine(part);
  const { low, high } = voxelsRound(line);
  const box: Grid = {
    dims: wholePerAxis((axis) => high[axis] - low[axis]),
    spacing: GRID.spacing,
    origin: perAxis((axis) => GRID.origin[axis] + low[axis] * GRID.spacing[axis]),
  };
  const raised = new Float32Array(voxelCount(box));
  for (let point = 1; point < line.length; point++) raiseCone(raised, box, line[point - 1], line[point]);

  for (let k = 0, index = 0; k < box.dims[2]; k++) {
    for (let j = 0; j < box.dims[1]; j++) {
      for (let i = 0; i < box.dims[0]; i++, index++) {
        if (raised[index] === 0) continue;
        let depth = raised[index] - REACH;
        if (Math.abs(depth) < FILLET + ridges) {
          const x = box.origin[0] + i * box.spacing[0];
          const y = box.origin[1] + j * box.spacing[1];
          const z = box.origin[2] + k * box.spacing[2];
          depth += ridges
            ? ridges * noise((x + 0.7 * y) / RIDGE_WIDTH, y / RIDGE_LENGTH, (z + 0.3 * y) / RIDGE_WIDTH)
            : SWELLING * noise(x / SWELLING_SIZE, y / SWELLING_SIZE, z / SWELLING_SIZE);
        }
        visit(voxelNumber(GRID, low[0] + i, low[1] + j, low[2] + k), depth);
      }
    }
  }
}

/** The voxels of a grid that some balls can affect, from `low` up to but not including `high`. */
function voxelsRound(balls: Place[], { dims, spacing, origin }: Grid = GRID) {
  const voxelAt = (value: number, axis: number) =>
    clamp(Math.ceil((value - origin[axis]) / spacing[axis]), 0, dims[axis]);
  return {
    low: wholePerAxis((axis) =>
      voxelAt(Math.min(...balls.map(({ at, radius }) => at[axis] - radius)) - REACH, axis),
    ),
    high: wholePerAxis((axis) =>
      voxelAt(Math.max(...balls.map(({ at, radius }) => at[axis] + radius)) + REACH, axis),
    ),
  };
}

/** Raises each voxel to its depth, plus REACH, in the shape that one ball sweeps as it becomes another. */
function raiseCone(raised: Float32Array, box: Grid, from: Place, to: Place): void {
  const { low, high } = voxelsRound([from, to], box);
  const { origin, spacing } = box;
  const length = vec3.distance(from.at, to.at);
  const [axisX, axisY, axisZ] = perAxis((axis) => (to.at[axis] - from.at[axis]) / length);
  const flare = clamp((to.radius - from.radius) / length, -0.99, 0.99);
  // On a flaring cone the nearest ball lies toward the wide end, by this much for each unit off the axis.
  const lean = flare / Math.sqrt(1 - flare * flare);
  const top = from.radius + REACH;
  const farthest = Math.max(from.radius, to.radius) + REACH;
  for (let k = low[2]; k < high[2]; k++) {
    const z = origin[2] + k * spacing[2] - from.at[2];
    for (let j = low[1]; j < high[1]; j++) {
      const y = origin[1] + j * spacing[1] - from.at[1];
      const row = voxelNumber(box, 0, j, k);
      for (let i = low[0]; i < high[0]; i++) {
        const x = origin[0] + i * spacing[0] - from.at[0];
        const along = x * axisX + y * axisY + z * axisZ;
        const squaredOff = Math.abs(x * x + y * y + z * z - along * along);
        if (squaredOff > farthest * farthest) continue;
        const ball = clamp(along + lean * Math.sqrt(squaredOff), 0, length);
        const height = top + flare * ball - Math.sqrt(squaredOff + (along - ball) * (along - ball));
        if (height > raised[row + i]) raised[row + i] = height;
      }
    }
  }
}
