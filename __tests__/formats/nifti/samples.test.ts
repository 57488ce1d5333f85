import { readScan } from '../../../src/formats/nifti/read';
import { extremesOf } from '../../../src/formats/nifti/values';
import { voxelNumber } from '../../../src/formats/scan/volume';
import { describeWithSamples, sampleFacts, sampleFile } from '../../sample-data';

const near = (value) => expect.closeTo(value, 4);

describeWithSamples('scans written by other programs', () => {
  const readable = [...sampleFacts('format'), ...sampleFacts('scan')].filter(
    ({ expected }) => expected.dims && expected.datatype !== 'rgb24',
  );

  test.each(readable)('$path has its known size, place and values', async ({ path, expected }) => {
    const scan = await readScan([expected.dataFile, path].filter(Boolean).map(sampleFile));

    expect(scan.header).toMatchObject({ allDims: expected.dims, dataType: expected.datatype });
    expect(scan.spacing).toEqual(expected.voxelSizeMm.map(near));
    expect(scan.affine).toEqual(expected.affine.slice(0, 3).map((row) => row.map(near)));
    const { min, max } = expected.firstVolume ?? expected;
    expect(extremesOf(scan.values)).toEqual([near(min), near(max)]);
    if (!expected.sample) return;
    expect(scan.values[voxelNumber(scan, ...expected.sample.index)]).toEqual(near(expected.sample.value));
    expect(scan.values.filter(Number.isNaN)).toHaveLength(expected.nanVoxels);
  });

  test.each([
    ['not-nifti.nii', /not NIfTI/],
    ['rgb24.nii', /colour volume/],
    ['minimal.hdr', /"minimal.img" is missing/],
    ['air.img.gz', /"air.hdr" is missing/],
  ])('%s alone is refused', (name, cause) =>
    expect(readScan([sampleFile(`scans/format/${name}`)])).rejects.toThrow(cause),
  );
});
