// The page's processor time for each frame of a stroke, on the largest terrain allowed. Build first.
import { COVER, MOST_FLOCKS, MOST_TILES, MOST_TREES } from '../src/formats/terrain/schema';
import { writeTerrain } from '../src/formats/terrain/write';
import { noisyTerrain } from '../src/workshop/terrain/starters';
import { openSite } from './browser';
import { createStopwatch } from './page-stopwatch';
import { openPage } from './rigged-page';

const FRAMES = 40;

const plain = noisyTerrain(1, MOST_TILES);
const crowded = {
  ...plain,
  name: 'Crowded',
  cover: COVER.reeds.repeat(plain.cover.length),
  trees: Array.from({ length: MOST_TREES }, (_, index) => plain.trees[index % plain.trees.length]),
  flocks: Array(MOST_FLOCKS).fill([0, 0, 10]),
};

const site = await openSite();
const { page, reach, play } = await openPage(site, '?workshop=terrain');
await reach('workshop');
const millisecondsOf = await createStopwatch(page);

for (const terrain of [{ ...plain, name: 'Wide country' }, crowded]) {
  await page.getByRole('button', { name: 'Open' }).click({ force: true });
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'A file from' }).click({ force: true });
  await (await choosing).setFiles({
    name: 'a.json',
    mimeType: '',
    buffer: Buffer.from(writeTerrain(terrain)),
  });
  await page.getByText(`${terrain.trees.length} trees, `).waitFor();
  await page.getByLabel('Size', { exact: true }).fill('120');
  for (const tool of ['Raise', 'Smooth', 'Paint']) {
    await page.getByRole('button', { name: tool }).click({ force: true });
    await play(0.1);
    await page.mouse.move(300, 300);
    await page.mouse.down();
    const frames: number[] = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      await page.mouse.move(300 + 8 * frame, 300);
      frames.push(await millisecondsOf(() => page.evaluate('rig.frame(1000 / 60)')));
    }
    const saving = await millisecondsOf(async () => {
      await page.mouse.up();
      await new Promise((resolve) => setTimeout(resolve, 100));
    });
    frames.sort((one, other) => one - other);
    const [median, high, save] = [frames[FRAMES / 2], frames[0.95 * FRAMES - 1], saving].map((ms) =>
      ms.toFixed(1),
    );
    console.log(
      `${terrain.name}, ${tool}: median ${median} ms, 95th percentile ${high} ms, letting go ${save} ms`,
    );
  }
}
await site.close();
