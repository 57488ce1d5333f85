import type { Page } from 'playwright-core';
import { writeMine } from '../../src/formats/mine/write';
import { writeTerrain } from '../../src/formats/terrain/write';
import type { EditorId } from '../../src/workshop/list';
import { openPage } from '../rigged-page';
import { comb, crowdedTerrain, saved } from './inputs';
import { createStopwatch, frame, press, shown, timeOf, timeOpening } from './stopwatch';
import type { Setting, Waits } from './table';

const EDITS = 20;
const SAVING_MS = 50;
/** Long enough for the light to be baked. */
const SETTLING_MS = 4000;
const MIDDLE = [480, 270] as const;

/** Opens an editor, and gives what opens a file in it and what times each frame of an edit. */
async function openEditor({ site, report }: Setting, id: EditorId) {
  const [times, page] = await timeOpening(site, async () => {
    const { page } = await openPage(site, `?workshop=${id}`);
    await shown(page, '[data-state=workshop]');
    return page;
  });
  report('Opening the editor, from a cold cache', times);
  const millisecondsOf = await createStopwatch(page);

  async function timeFrames(wait: string, act: (step: number) => Promise<unknown>): Promise<void> {
    const processor: number[] = [];
    for (let step = 0; step < EDITS; step++)
      processor.push(await millisecondsOf(() => act(step).then(() => frame(page))));
    report(wait, { processor });
  }

  return {
    page,
    millisecondsOf,
    timeFrames,
    async open(what: string, path: string): Promise<void> {
      await press(page, 'Open');
      const opening = () => choose(page, path).then(() => shown(page, '.bench:not(:has(dialog[open]))'));
      report(`Opening ${what}`, await timeOf(site, opening));
    },
    /** From wherever the mouse is. It must change the work. */
    async timeDrag(wait: string, placeAt: (step: number) => [x: number, y: number]): Promise<void> {
      await page.mouse.down();
      await timeFrames(`A frame of dragging ${wait}`, (step) => page.mouse.move(...placeAt(step)));
      if (!(await page.getByText('Saving…').count())) throw new Error(`Dragging ${wait} changed nothing`);
      report('Letting go, which saves', {
        processor: await millisecondsOf(() => page.mouse.up().then(() => saving(page))),
      });
    },
  };
}

async function choose(page: Page, path: string): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'A file from' }).click({ force: true });
  await (await choosing).setFiles(path);
}

const saving = (page: Page) => page.waitForTimeout(SAVING_MS);

async function mineEditor(setting: Setting): Promise<void> {
  const { page, open, timeFrames, timeDrag, millisecondsOf } = await openEditor(setting, 'mine');
  await open('900 cubes', saved(setting, 'comb.json', writeMine(comb())));
  await page.waitForTimeout(SETTLING_MS);
  for (let warming = 0; warming < EDITS; warming++) await frame(page);

  await timeFrames('A frame with no edit', (step) => page.mouse.move(400 + 8 * step, 270));
  for (const [row, tool] of ['Dig', 'Things', 'Erase'].entries()) {
    await press(page, tool);
    await timeFrames(`A frame with a click of ${tool}, and saving`, (step) =>
      page.mouse.click(380 + 10 * step, 230 + 40 * row).then(() => saving(page)),
    );
  }
  await press(page, 'Paint');
  await page.mouse.move(380, 250);
  await timeDrag('Paint', (step) => [380 + 10 * step, 250]);

  await press(page, 'Select');
  await page.keyboard.down('Control');
  await page.mouse.click(480, 290);
  await page.keyboard.up('Control');
  await page.keyboard.press('f');
  await frame(page);
  // The gizmo's green arrow stands above the middle of the view.
  await page.mouse.move(480, 245);
  await frame(page);
  await timeDrag('a gizmo', (step) => [480, 245 - 5 * step]);
  await page.keyboard.press('Control+z');
  await frame(page);
  const processor = await millisecondsOf(() => page.waitForTimeout(SETTLING_MS).then(() => frame(page)));
  setting.report('Showing the baked walls, once the edits stop', { processor });
}

async function terrainEditor(setting: Setting): Promise<void> {
  const { page, open, timeDrag } = await openEditor(setting, 'terrain');
  await open('the largest terrain', saved(setting, 'crowded.json', writeTerrain(crowdedTerrain())));
  await page.getByLabel('Size', { exact: true }).fill('120');
  for (const tool of ['Raise', 'Smooth', 'Paint']) {
    await press(page, tool);
    await frame(page);
    await page.mouse.move(300, 300);
    await timeDrag(`the largest brush of ${tool}`, (step) => [300 + 16 * step, 300]);
  }
}

function ballOf(sides: number): string {
  const parts = [{ name: 'ball', material: 'clay', shape: { kind: 'globe', radius: 0.5, sides } }];
  return JSON.stringify({ version: 1, materials: { clay: { colour: '#c9825a' } }, parts });
}

async function modelEditor(setting: Setting): Promise<void> {
  const { page, open, timeDrag } = await openEditor(setting, 'model');
  const models = {
    'a ball of 1,000 triangles': saved(setting, 'ball.json', ballOf(32)),
    'the giant teapot': 'assets/models/asteroids/giant-teapot.model.json',
  };
  await press(page, 'Vertices');
  for (const [what, path] of Object.entries(models)) {
    await open(what, path);
    await page.mouse.click(...MIDDLE);
    await frame(page);
    await timeDrag('one of its vertices', (step) => [MIDDLE[0] + 5 * step + 5, MIDDLE[1]]);
  }
}

export const editorWaits: Waits = {
  'mine-editor': mineEditor,
  'terrain-editor': terrainEditor,
  'model-editor': modelEditor,
};
