import { join } from 'node:path';
import { cross, dot, minus, times } from '../space/brute-force';
import { oddflight, scratchFolder, useSite } from './fixtures';
import { atBench } from './workshop-bench';

const open = useSite();
const folder = scratchFolder();
const PLACE = '<b>Hall</b> & "Co"';

/** Where a point shows when the editor has framed something small at `target`, and has not been turned. */
function pixelOf(point, target = [0, 0, 0]) {
  const [yaw, pitch, halfView, radius] = [-0.95, 0.85, 0.45, 28];
  const ahead = [Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  const right = [-Math.cos(yaw), 0, Math.sin(yaw)];
  const seen = minus(point, minus(target, times(ahead, radius / Math.sin(halfView))));
  const scale = 270 / Math.tan(halfView) / dot(seen, ahead);
  return [480 + scale * dot(seen, right), 270 - scale * dot(seen, cross(right, ahead))];
}

test('a mine is made from one cube with the mouse, survives a reload, and is played as a campaign', async () => {
  const rigged = await open('?workshop=mine&quality=low', { state: 'workshop' });
  const { page, reach, play } = rigged;
  const { click, drag, download, saved } = atBench(rigged);
  const choose = (name) => page.getByRole('radio', { name }).check({ force: true });
  const hall = [0, 0, 30];
  async function use(tool, point, target = undefined) {
    if (tool) await click(tool);
    await play(0.1, 10);
    await page.mouse.click(...pixelOf(point, target));
  }

  await click('New');
  await click(/^One cube/);
  await page.getByText('The mine has no exit').waitFor();
  await play(0.1, 10);
  await drag(pixelOf([0, 0, 5]), pixelOf([0, 0, 31]));
  await use('Exit', [-5, 0, 0]);
  await click('Things');
  await choose('goal');
  await use('', [0, -5, 30]);
  await click('Doors');
  await page.getByLabel('Lock').selectOption('trigger');
  await use('', [0, -5, 13]);

  await click('Object 1 (reactor) in cube 3 cannot be reached');
  await use('Switches', [-5, 0, 10], hall);
  await use('', [0, 0, 15], hall);
  await page.getByText('No problems').waitFor();

  await use('Select', [0, 0, 35], hall);
  await page.getByRole('textbox', { name: 'Place' }).fill(PLACE);
  await page.getByRole('textbox', { name: 'Place' }).blur();
  // The gizmo's green arrow points up.
  await drag(pixelOf([0, 4, 35], hall), pixelOf([0, 7, 35], hall));
  await page.getByLabel('Briefing').fill('Shoot it.\nThen run.');
  await click('Add a level');
  await saved();

  await page.reload();
  await reach('workshop');
  const path = join(folder, 'made.json');
  const { levels } = JSON.parse(await download(path));
  const [{ mine, briefing }] = levels;
  expect([levels.length, briefing, mine.cubes.length]).toEqual([2, ['Shoot it.', 'Then run.'], 6]);
  expect(mine.cubes[3].place).toBe(PLACE);
  expect(
    mine.corners
      .filter(([, , z]) => z === 35)
      .map(([, y]) => y)
      .sort(),
  ).toEqual([-2, -2, 8, 8]);
  expect(mine.triggers.at(-1)).toMatchObject({ on: 'shot', open: [mine.walls[1].name] });
  expect(JSON.parse(oddflight('inspect', path, '--json').stdout)).toMatchObject({
    levels: 2,
    segments: 6,
    problems: [],
  });

  await page.keyboard.press('t');
  await reach('playing');
  expect(await play(0.1, 10)).toMatchObject({ Level: '1: My mine', Objective: 'Shoot the switch' });
  await page.keyboard.press('t');
  await reach('workshop');
  expect(await page.getByText('This level: 6 cubes').isVisible()).toBe(true);
});
