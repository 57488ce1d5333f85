import { lowestBit } from '../../math/bits';
import type { Runs } from './groups';
import { append, emptyList, itemsOf } from './number-list';
import { faceSteps, type Grid, voxelCount } from './volume';

/** Some voxels of a grid, as a bit for each, so that many are tested at once. None may lie at the grid's edge. */
export interface Mask extends Grid {
  bits: DataView;
}

/** Whichever bit of a byte a voxel is, so many can be read from it on. One more comes with them. */
const STRIDE = 24;
const WHOLE_STRIDE = (1 << STRIDE) - 1;
/** Room for the last stride to run past the end. */
const SPARE_BYTES = 8;

export function emptyMask({ dims, spacing, origin }: Grid): Mask {
  const bytes = (voxelCount({ dims, spacing, origin }) >> 3) + SPARE_BYTES;
  return { dims, spacing, origin, bits: new DataView(new ArrayBuffer(bytes)) };
}

function bitsFrom(bits: DataView, voxel: number): number {
  return bits.getInt32(voxel >> 3, true) >> (voxel & 7);
}

export function has(bits: DataView, voxel: number): boolean {
  return ((bits.getUint8(voxel >> 3) >> (voxel & 7)) & 1) === 1;
}

export function include(bits: DataView, first: number, count = 1): void {
  for (let voxel = first, left = count; left > 0; voxel += STRIDE, left -= STRIDE) {
    const added = ((1 << Math.min(left, STRIDE)) - 1) << (voxel & 7);
    bits.setInt32(voxel >> 3, bits.getInt32(voxel >> 3, true) | added, true);
  }
}

/** The first of the voxels from `from` on, or else `end`. */
export function nextIn(bits: DataView, from: number, end: number): number {
  for (let voxel = from; voxel < end; voxel += STRIDE) {
    const word = bitsFrom(bits, voxel) & WHOLE_STRIDE;
    if (word !== 0) return voxel + lowestBit(word);
  }
  return end;
}

/** The 2×2×2 block that begins at a voxel, as bits in the order of `blockSteps`. */
export function blockAt(bits: DataView, voxel: number, row: number, slice: number): number {
  const near = (bitsFrom(bits, voxel) & 3) | ((bitsFrom(bits, voxel + row) & 3) << 2);
  const far = (bitsFrom(bits, voxel + slice) & 3) | ((bitsFrom(bits, voxel + slice + row) & 3) << 2);
  return near | (far << 4);
}

/** The blocks that are partly in a mask, in order, each by its first voxel. */
export function findBorderBlocks(mask: Mask): Uint32Array {
  const { bits } = mask;
  const [, row, slice] = faceSteps(mask);
  const end = voxelCount(mask) - slice - row;
  const blocks = emptyList();
  for (let voxel = 0; voxel < end; voxel += STRIDE) {
    const here = bitsFrom(bits, voxel);
    const above = bitsFrom(bits, voxel + row);
    const behind = bitsFrom(bits, voxel + slice);
    const across = bitsFrom(bits, voxel + slice + row);
    const some = here | above | behind | across;
    const all = here & above & behind & across;
    for (let left = (some | (some >> 1)) & ~(all & (all >> 1)) & WHOLE_STRIDE; left !== 0; left &= left - 1)
      append(blocks, voxel + lowestBit(left));
  }
  return itemsOf(blocks);
}

export function runsIn(mask: Mask): Runs {
  const { bits } = mask;
  const [width, height, depth] = mask.dims;
  const firstRun = new Uint32Array(height * depth + 1);
  const [starts, ends] = [emptyList(), emptyList()];
  for (let row = 0; row < height * depth; row++) {
    for (let x = 1; x < width; x += STRIDE) {
      const word = bitsFrom(bits, row * width + x - 1);
      const inRow = (1 << Math.min(width - x, STRIDE)) - 1;
      for (let changes = (word ^ (word >> 1)) & inRow; changes !== 0; changes &= changes - 1)
        append(starts.length > ends.length ? ends : starts, x + lowestBit(changes));
    }
    firstRun[row + 1] = starts.length;
  }
  return { firstRun, starts: itemsOf(starts), ends: itemsOf(ends) };
}
