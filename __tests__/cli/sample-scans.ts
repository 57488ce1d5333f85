import { inspectScan } from '../../src/cli/inspect-scan';
import { openFiles } from '../../src/cli/level';
import { countFlaws } from '../formats/scan/shapes';
import { sampleFacts, samplePath } from '../sample-data';

const near = (value) => expect.closeTo(value, 2);

/** Holds `inspect` to the known facts of some samples, and each of their levels to being closed. */
export function checkSamples(chosen) {
  const samples = [...sampleFacts('scan'), ...sampleFacts('format')].filter(
    (sample) => sample.expected.dims && sample.expected.datatype !== 'rgb24' && chosen(sample),
  );
  test.each(samples)('$path', async ({ path, expected }) => {
    const range = expected.threshold && { least: expected.threshold, most: Infinity };
    const { report, levels } = await inspectScan(await openFiles(samplePath(path)), range);

    expect(report.dims).toEqual(expected.dims);
    expect(levels.map(countFlaws)).toEqual(Array(10).fill(0));
    expect(report.triangles).toEqual(report.triangles.toSorted((a, b) => b - a));
    expect(report.triangles[9]).toBeGreaterThan(0);
    if (!range) return;
    const { min, max } = expected.groupWorldBoundsMm;
    expect(report).toMatchObject({
      voxelsAbove: expected.above,
      groups: expected.groups6,
      voxelsKept: expected.largest6,
      groupVolumeMm3: expect.closeTo(expected.groupVolumeMm3, 0),
      groupWorldBoundsMm: { min: min.map(near), max: max.map(near) },
    });
  });
}
