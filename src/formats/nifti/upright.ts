import { perAxis, type Triple, wholePerAxis } from '../scan/volume';
import { type Affine, signedVoxelVolume, stepAlong, voxelSizes, worldOf } from './affine';
import type { Scan } from './read';
import type { Voxels } from './values';

/** The game's axes in the scanner's: +X is the patient's left, +Y is toward the head and +Z is anterior. */
const GAME_AXES = [
  { row: 0, sign: -1 },
  { row: 2, sign: 1 },
  { row: 1, sign: 1 },
];

/** Every order of three axes, as swaps of an axis with the next that bring it about. */
const SWAP_LISTS = [[], [0], [1], [0, 1], [1, 0], [1, 0, 1]];

/**
 * Reorders a scan's voxels so that its axes are the game's, as nearly as quarter turns allow, and never
 * mirrors the anatomy. It changes the scan itself, affine included, and needs room for only one slice more.
 */
export function turnUpright(scan: Scan): Scan {
  const { swaps, signs } = bestTurn(scan.affine);
  for (const axis of swaps) {
    (axis === 0 ? transposeSlices : transposeRows)(scan.values, scan.dims);
    const dims = swapped(scan.dims, axis);
    scan.dims = wholePerAxis((along) => dims[along]);
    scan.affine = scan.affine.map((row) => [...swapped(row, axis), row[3]]);
  }
  for (let axis = 0; axis < 3; axis++) if (signs[axis] < 0) flip(scan, axis);
  scan.spacing = voxelSizes(scan.affine);
  return scan;
}

function swapped(list: readonly number[], first: number): Triple {
  return perAxis((axis) => list[axis === first ? axis + 1 : axis === first + 1 ? first : axis]);
}

function bestTurn(affine: Affine): { swaps: number[]; signs: number[] } {
  const sizes = voxelSizes(affine);
  const turns = SWAP_LISTS.flatMap((swaps) => {
    const order = swaps.reduce(swapped, [0, 1, 2]);
    const fits = GAME_AXES.map(
      ({ row, sign }, axis) => (sign * stepAlong(affine, order[axis])[row]) / sizes[order[axis]],
    );
    // Each swap and each flip changes hands, so the last sign is whichever leaves the axes right-handed.
    const hand = Math.sign(signedVoxelVolume(affine)) * (swaps.length % 2 ? -1 : 1);
    return [1, -1].flatMap((x) =>
      [1, -1].map((y) => {
        const signs = [x, y, x * y * hand];
        return { swaps, signs, fit: signs.reduce((sum, sign, axis) => sum + sign * fits[axis], 0) };
      }),
    );
  });
  return turns.reduce((best, turn) => (turn.fit > best.fit ? turn : best));
}

/** Swaps the first two axes. */
function transposeSlices(values: Voxels, [width, height]: Triple): void {
  const slice = values.slice(0, width * height);
  for (let first = 0; first < values.length; first += slice.length) {
    slice.set(values.subarray(first, first + slice.length));
    for (let x = 0, to = first; x < width; x++) {
      for (let y = 0; y < height; y++) values[to++] = slice[x + width * y];
    }
  }
}

/** Swaps the last two axes, by moving whole rows round each cycle of their new order. */
function transposeRows(values: Voxels, [width, height, depth]: Triple): void {
  const moved = new Uint8Array(height * depth);
  const held = values.slice(0, width);
  const sourceOf = (row: number) => Math.floor(row / depth) + height * (row % depth);
  for (let start = 0; start < moved.length; start++) {
    if (moved[start]) continue;
    held.set(values.subarray(start * width, (start + 1) * width));
    let row = start;
    for (let source = sourceOf(row); source !== start; row = source, source = sourceOf(row)) {
      values.copyWithin(row * width, source * width, (source + 1) * width);
      moved[source] = 1;
    }
    values.set(held, row * width);
  }
}

function flip(scan: Scan, axis: number): void {
  const { values, dims, affine } = scan;
  const stride = [1, dims[0], dims[0] * dims[1]][axis];
  const span = stride * dims[axis];
  for (let first = 0; first < values.length; first += span) {
    // Reversing a span reverses the lower axes too, and reversing each stride of it puts those back.
    values.subarray(first, first + span).reverse();
    for (let at = first; axis > 0 && at < first + span; at += stride)
      values.subarray(at, at + stride).reverse();
  }
  const corner = worldOf(affine, ...perAxis((other) => (other === axis ? dims[axis] - 1 : 0)));
  scan.affine = affine.map((row, at) => row.with(axis, -row[axis]).with(3, corner[at]));
}
