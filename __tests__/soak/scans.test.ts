import { game } from '../../src/games/viral/game';
import { bodyFromScan } from '../../src/games/viral/opened-scan';
import { ct, enlarged } from '../formats/scan/phantoms';
import { countFlaws } from '../formats/scan/shapes';
import { describeWithSamples, sampleFile, samplePath } from '../sample-data';
import { freshRuns } from './fresh-runs';

const ANGIOGRAMS = ['aorta_mask', 'heart_mask', 'chest_cta', 'heart_cta'].map(
  (name) => `real/${name}.nii.gz`,
);
const OTHERS = ['real/abdomen_ct_3mm.nii.gz', 'format/avg152T1_LR_nifti.nii.gz', 'format/anatomical.nii'];

describeWithSamples('real scans, with no threshold given', () => {
  test.each([...ANGIOGRAMS, ...OTHERS])('%s is closed at all ten levels', async (path) => {
    const { levels } = await game.stagesIn({ files: [sampleFile(`scans/${path}`)] })[0].build();
    expect(levels.map(countFlaws)).toEqual(Array(10).fill(0));
  });

  test.each([...ANGIOGRAMS, ...OTHERS])('ace wins at least 4 of 5 in %s', (path) => {
    const { wins } = freshRuns(5, 'viral', '--pilot', 'ace', '--level', samplePath(`scans/${path}`));
    expect(wins).toBeGreaterThanOrEqual(4);
  });
});

test('a 512×512×1,000 CT makes a level of the same size as a small one does', async () => {
  const small = ct({ dims: [128, 128, 128] });
  const [coarse, fine] = [
    await bodyFromScan(small, {}),
    await bodyFromScan(enlarged(small, [512, 1000, 512], 30), {}),
  ];
  expect(Math.abs(fine.scan.scale / coarse.scan.scale - 1)).toBeLessThan(0.1);
  expect(fine.levels[0].indices.length / 3).toBeLessThan(300_000);
  expect(fine.levels.map(countFlaws)).toEqual(Array(10).fill(0));
});
