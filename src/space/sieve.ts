import { WORD_BITS } from '../math/bits';
import { BOX_FLOATS } from './box-lists';

/** Units. Slices wrap round, so they cover all of space. */
const SLICE_WIDTH = 4;
const SLICES = 128;

/**
 * Rules out most of a few boxes in one step, for each of a great many others. For each slice along
 * each axis it has a bit for each box that reaches into it. Box `n` has bit `n % WORD_BITS`.
 */
export type Sieve = Int32Array;

export function createSieve(): Sieve {
  return new Int32Array(3 * SLICES);
}

function sliceAt(coordinate: number): number {
  return Math.floor(coordinate / SLICE_WIDTH) | 0;
}

/** Box `n` is the one in `boxes` that belongs to `ids[n]`. */
export function fillSieve(sieve: Sieve, boxes: Float64Array, ids: Uint32Array): void {
  sieve.fill(0);
  for (let box = 0; box < ids.length; box++) {
    for (let axis = 0; axis < 3; axis++) {
      const last = sliceAt(boxes[ids[box] * BOX_FLOATS + 3 + axis]);
      for (let slice = sliceAt(boxes[ids[box] * BOX_FLOATS + axis]); slice <= last; slice++) {
        sieve[axis * SLICES + (slice & (SLICES - 1))] |= 1 << (box % WORD_BITS);
      }
    }
  }
}

/** The bits of all the boxes that may overlap this one. */
export function sift(sieve: Sieve, box: Float64Array): number {
  let suspects = ~0;
  for (let axis = 0; axis < 3 && suspects !== 0; axis++) {
    let present = 0;
    const last = sliceAt(box[3 + axis]);
    for (let slice = sliceAt(box[axis]); slice <= last; slice++) {
      present |= sieve[axis * SLICES + (slice & (SLICES - 1))];
    }
    suspects &= present;
  }
  return suspects;
}
