// The page's processor time for each edit to a mine of 900 cubes, with the frame that shows it. Build first.
import { writeMine } from '../src/formats/mine/write';
import { withCorners } from '../src/workshop/mine/edits/cubes';
import { added } from '../src/workshop/mine/edits/lists';
import { bareMine, cornersOfBlock, WARM_LIGHT } from '../src/workshop/mine/starters';
import { openSite } from './browser';
import { openPage } from './rigged-page';

const CUBES = 900;
const EDITS = 20;
/** Long enough for the light to be baked and shown. */
const SETTLING_MS = 12_000;

/** A grid of streets, which has far more walls to a cube than a cavern does. */
function streets() {
  let mine = bareMine('Streets');
  for (let cell = 1; mine.cubes.length < CUBES; cell++) {
    const [x, z] = [cell % 35, Math.floor(cell / 35)];
    if (x % 2 === 1 && z % 2 === 1) continue;
    const [grown, corners] = withCorners(mine, cornersOfBlock([x, 0, z]));
    mine = added(grown, 'cubes', { corners, texture: z % 4 === 0 ? 'plate' : 'rock', glow: 0.1 });
    if (cell % 5 === 0) mine = added(mine, 'lamps', { at: [10 * x, 4, 10 * z], ...WARM_LIGHT });
    if (cell % 9 === 0)
      mine = added(mine, 'objects', { ...mine.objects[0], kind: 'drone', at: [10 * x, 0, 10 * z] });
  }
  return mine;
}

const site = await openSite();
const { page, reach, complaints } = await openPage(site, '?workshop=mine');
await reach('workshop');
const session = await page.context().newCDPSession(page);
await session.send('Performance.enable', { timeDomain: 'threadTicks' });

async function millisecondsOf(action: () => Promise<unknown>): Promise<number> {
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? 0;
  const before = await spent();
  await action();
  return 1000 * ((await spent()) - before);
}

const frame = () => page.evaluate('rig.frame(1000 / 60)');
const click = (name: string) => page.getByRole('button', { name }).first().click({ force: true });

async function report(label: string, act: (step: number) => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  for (let step = 0; step < EDITS; step++) times.push(await millisecondsOf(() => act(step).then(frame)));
  times.sort((one, other) => one - other);
  console.log(
    `${label}: median ${times[EDITS / 2].toFixed(1)} ms, 95th percentile ${times[0.95 * EDITS - 1].toFixed(1)} ms`,
  );
}

await click('Open');
const choosing = page.waitForEvent('filechooser');
await click('A file from');
await (await choosing).setFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(writeMine(streets())) });
await page.getByText(`${CUBES} cubes`).waitFor();
await frame();
await page.waitForTimeout(SETTLING_MS);
for (let warming = 0; warming < EDITS; warming++) await frame();

await report('No edit', (step) => page.mouse.move(400 + 8 * step, 270));
for (const [row, tool] of ['Dig', 'Things', 'Erase'].entries()) {
  await click(tool);
  await report(`${tool}, a click and its saving`, (step) =>
    page.mouse.click(380 + 10 * step, 230 + 40 * row),
  );
}
await click('Paint');
await page.mouse.move(380, 250);
await page.mouse.down();
await report('Paint, dragging', (step) => page.mouse.move(380 + 10 * step, 250));
await page.mouse.up();

await click('Select');
await page.keyboard.down('Control');
await page.mouse.click(480, 290);
await page.keyboard.up('Control');
await page.keyboard.press('f');
await frame();
// The gizmo's green arrow stands above the middle of the view.
await page.mouse.move(480, 245);
await frame();
await page.mouse.down();
await report('Gizmo, dragging', (step) => page.mouse.move(480, 245 - 5 * step));
await page.mouse.up();
const showing = await millisecondsOf(() => page.waitForTimeout(SETTLING_MS));
console.log(`Showing the baked walls, once the edits stop: ${showing.toFixed(1)} ms`);
console.log(
  await page.getByText('This level').textContent(),
  await page.getByLabel('At y').inputValue(),
  complaints,
);
await site.close();
