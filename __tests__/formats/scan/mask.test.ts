import fc from 'fast-check';
import { findRuns } from '../../../src/formats/scan/groups';
import { blockAt, emptyMask, findBorderBlocks, has, include, runsIn } from '../../../src/formats/scan/mask';
import { blockSteps, voxelCount, voxelNumber } from '../../../src/formats/scan/volume';

const upTo = (max) => fc.integer({ min: 1, max });

/** The same runs, some longer than a word, as a mask and as a byte for each voxel. */
const drawn = fc
  .tuple(upTo(80), fc.array(fc.tuple(upTo(80), upTo(3), upTo(3), upTo(60)), { maxLength: 12 }))
  .map(([inner, runs]) => {
    const grid = { dims: [inner + 2, 5, 5], spacing: [1, 1, 1], origin: [0, 0, 0] };
    const [mask, values] = [emptyMask(grid), new Uint8Array(voxelCount(grid))];
    for (const [x, y, z, length] of runs.filter(([x]) => x <= inner)) {
      const [first, count] = [voxelNumber(grid, x, y, z), Math.min(length, inner + 1 - x)];
      include(mask.bits, first, count);
      values.fill(1, first, first + count);
    }
    return { mask, values };
  });

test('a mask has the voxels, runs and border that a byte for each voxel has', () => {
  fc.assert(
    fc.property(drawn, ({ mask, values }) => {
      const corners = [...blockSteps(mask)];
      const patternOf = (block) => corners.reduce((bits, step, at) => bits | (values[block + step] << at), 0);
      const border = [...values.keys()].filter((block) => patternOf(block) % 255 !== 0);

      expect(values.map((_, voxel) => Number(has(mask.bits, voxel)))).toEqual(values);
      expect(runsIn(mask)).toEqual(findRuns({ ...mask, values }, { least: 1, most: 1 }));
      expect([...findBorderBlocks(mask)]).toEqual(border);
      expect(border.map((block) => blockAt(mask.bits, block, corners[2], corners[4]))).toEqual(
        border.map(patternOf),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});
