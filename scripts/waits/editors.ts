// The page's processor time for each edit to a mine of 900 cubes, with the frame that shows it. Build first.

import { SIDES } from '../src/formats/mine/schema';
import { writeMine } from '../src/formats/mine/write';
import { dig, digTunnel, faceAhead, paint } from '../src/workshop/mine/edits/cubes';
import { CUBE_SIZE, cubeCentre, pointOf, sidesOf } from '../src/workshop/mine/edits/geometry';
import { added } from '../src/workshop/mine/edits/lists';
import { bareMine, WARM_LIGHT } from '../src/workshop/mine/starters';
import { openSite } from './browser';
import { createStopwatch } from './page-stopwatch';
import { openPage } from './rigged-page';

const ACROSS = 30;
const EDITS = 20;
const SAVING_MS = 50;
/** Long enough for the light to be baked and shown. */
const SETTLING_MS = 12_000;

/** Tunnels that lie side by side, so that each cube has four walls and every click meets one. */
function comb() {
  const [east, north] = [SIDES.indexOf('east'), SIDES.indexOf('north')];
  let mine = digTunnel(paint(bareMine('Comb'), sidesOf(0), 'rock'), east, CUBE_SIZE, ACROSS - 1);
  for (let tooth = 0; tooth < ACROSS; tooth++) {
    for (let step = 1, side = 6 * tooth + north; step < ACROSS; step++, side = faceAhead(mine, side))
      mine = dig(mine, side, CUBE_SIZE, 0);
  }
  for (const cube of mine.cubes.keys()) {
    const at = pointOf(cubeCentre(mine, cube));
    if (cube % 4 === 1) mine = added(mine, 'lamps', { at, ...WARM_LIGHT });
    if (cube % 8 === 2) mine = added(mine, 'objects', { ...mine.objects[0], kind: 'drone', at });
  }
  return mine;
}

const site = await openSite();
const { page, reach } = await openPage(site, '?workshop=mine');
await reach('workshop');
const millisecondsOf = await createStopwatch(page);

const frame = () => page.evaluate('rig.frame(1000 / 60)');
const saved = () => page.waitForTimeout(SAVING_MS);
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
await (await choosing).setFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(writeMine(comb())) });
await page.getByText(`${ACROSS * ACROSS} cubes`).waitFor();
await frame();
await page.waitForTimeout(SETTLING_MS);
for (let warming = 0; warming < EDITS; warming++) await frame();

await report('No edit', (step) => page.mouse.move(400 + 8 * step, 270));
for (const [row, tool] of ['Dig', 'Things', 'Erase'].entries()) {
  await click(tool);
  await report(`${tool}, a click and its saving`, (step) =>
    page.mouse.click(380 + 10 * step, 230 + 40 * row).then(saved),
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
const height = () => page.getByLabel('At y').inputValue();
const before = await height();
await report('Gizmo, dragging', (step) => page.mouse.move(480, 245 - 5 * step));
await page.mouse.up();
if ((await height()) === before) throw new Error('The drag missed the gizmo');
await page.keyboard.press('Control+z');
await frame();
const showing = await millisecondsOf(() => page.waitForTimeout(SETTLING_MS).then(frame));
console.log(`Showing the baked walls, once the edits stop: ${showing.toFixed(1)} ms`);
await site.close();
