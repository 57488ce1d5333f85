import { createChores } from '../../src/app/scan-preview/chores';
import { PLANES } from '../../src/app/scan-preview/planes';
import { createStudy } from '../../src/app/scan-preview/study';
import { readScan } from '../../src/formats/nifti/read';
import { turnUpright } from '../../src/formats/nifti/upright';
import { scanFiles } from '../formats/nifti/tiny-scans';

test.each([1, -1])('slices hang as radiologists read them, when x is stored in direction %i', async (way) => {
  // One bright voxel, at the patient's right, front and top.
  const values = Array(27).fill(0);
  values[way > 0 ? 26 : 24] = 1;
  const files = scanFiles({
    dims: [3, 3, 3],
    values,
    forms: [0, 1],
    sform: [way, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0],
  });
  const study = createStudy(turnUpright(await readScan(files)));
  const { heart } = study.choose({ range: study.overview.guess }, 'exact');

  for (const plane of PLANES) {
    const { pixels } = study.slice(plane, heart[plane.through]);
    const reds = pixels.filter((_, at) => at % 4 === 0);
    expect([...reds]).toEqual([255, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(`${plane.marks[0]}${plane.marks[2]}`).toMatch(/^[RAS]{2}$/);
  }
});

test('a draft of a large scan keeps the group that was clicked, as the exact grouping does', () => {
  const dims = [200, 200, 160];
  const values = new Uint8Array(200 * 200 * 160);
  for (let row = 0; row < 200 * 160; row++)
    values.fill(9, 200 * row, 200 * row + 100).fill(9, 200 * row + 150, 200 * row + 170);
  const study = createStudy({ dims, spacing: [1, 1, 1], origin: [0, 0, 0], values, header: {} });
  const choice = { range: { least: 5, most: 9 }, voxel: 200 * 777 + 161 };

  for (const how of ['draft', 'exact'])
    expect(study.choose(choice, how)).toMatchObject({ isPicked: true, millilitres: (20 * 200 * 160) / 1000 });
});

test('a request that has gone stale while it waited is dropped', async () => {
  const done = [];
  const want = createChores((error) => done.push(error));
  await new Promise((finish) => {
    want(2, async () => finish());
    for (const name of ['stale', 'latest']) want(1, async () => void done.push(name));
    want(0, async () => void done.push('urgent'));
  });
  expect(done).toEqual(['urgent', 'latest']);
});
