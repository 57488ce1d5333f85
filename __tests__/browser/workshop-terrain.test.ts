import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTerrain } from '../../src/formats/terrain/read';
import { oddflight, scratchFolder, useSite } from './fixtures';
import { atBench } from './workshop-bench';

const open = useSite();
const folder = scratchFolder();
const NAME = '<img src=x> & "Pond"';

test('a terrain is made with the mouse, survives a reload, is played, and is still there afterwards', async () => {
  const rigged = await open('?workshop=terrain', { state: 'workshop' });
  const { page, reach, play } = rigged;
  const { click, drag, download, saved } = atBench(rigged);
  const terrain = async () => readTerrain(Buffer.from(await download()), 'made');

  await click('New');
  await click(/^Flat /);
  await page.getByText('0 trees').waitFor();
  await page.getByLabel('Name').fill(NAME);
  await drag([400, 250], [520, 250]);
  await click('Paint');
  await drag([400, 300], [440, 300]);
  await click('Trees');
  await page.mouse.click(560, 330);
  await click('Flocks');
  await page.mouse.click(480, 270);
  // The gizmo's red arrow points along +X, to the left.
  await click('Select');
  await drag([444, 260], [400, 230]);

  const made = await terrain();
  expect(Math.max(...made.heights)).toBeGreaterThan(3);
  expect(made.cover).toContain('#');
  expect(made).toMatchObject({ name: NAME, trees: { length: 1 }, flocks: { length: 1 } });
  await page.keyboard.press('Control+z');
  const [[x, z]] = (await terrain()).flocks;
  expect([made.flocks[0][0] - x > 10, made.flocks[0][1]]).toEqual([true, z]);
  await click('Redo');

  await saved();
  await page.reload();
  await reach('workshop');
  expect(await terrain()).toEqual(made);

  await click('Hunter');
  await play(0.1, 10);
  await page.mouse.click(400, 350);
  const { hunter } = await terrain();
  await page.keyboard.press('t');
  await reach('playing');
  expect(await play(0.1, 10)).toMatchObject({ Place: NAME, Position: hunter.map(Math.round).join(', ') });
  expect(await page.getByRole('button', { name: 'Back to the Workshop' }).isVisible()).toBe(true);

  await page.keyboard.press('t');
  await reach('workshop');
  expect(await page.getByRole('heading', { name: 'The hunter' }).isVisible()).toBe(true);
  await page.keyboard.press('Control+z');
  const path = join(folder, 'made.terrain.json');
  const text = await download(path);
  expect(readTerrain(Buffer.from(text), 'made')).toEqual(made);

  const schema = await (await page.request.get(JSON.parse(text).$schema)).json();
  expect(Object.keys(schema.properties)).toEqual(Object.keys(JSON.parse(text)));
  expect(JSON.parse(oddflight('inspect', path, '--json').stdout)).toMatchObject({ flocks: 1, problems: [] });
  const run = oddflight('sim', 'mallard', '--level', path, '--ticks', '120', '--json');
  expect(JSON.parse(run.stdout)).toMatchObject({ ticks: 120, escapes: 0 });
});

test('the title fetches none of the Workshop; once in it, files are dropped, refused and given back whole', async () => {
  const rigged = await open('', { state: 'title' });
  const { page, reach, fetched } = rigged;
  const { click, drop, download } = atBench(rigged);
  const signs = [/Edge of the hunt/, /Another tab changed/, /\.bench/, /gizmoRootNode/];
  const signsFetched = () => {
    const files = [...fetched].filter((name) => /\.(js|css)$/.test(name));
    const code = files.map((name) => readFileSync(join('dist/web', name), 'utf8')).join();
    return signs.filter((sign) => sign.test(code));
  };
  await page.waitForLoadState('networkidle');
  expect(signsFetched()).toEqual([]);
  await click('Terrain editor');
  await reach('workshop');
  expect(signsFetched()).toEqual(signs);

  const loch = readFileSync('assets/mallard/loch.terrain.json', 'utf8');
  await drop('loch.json', `\ufeff${loch.replaceAll('\n', '\r\n')}`);
  await page.getByText(`${JSON.parse(loch).trees.length} trees, `).waitFor();
  await drop('broken.json', loch.replace('"version": 1,', '"version": 1'));
  await page.getByText('broken.json: line 3, column 3').waitFor();
  expect(await download()).toBe(loch);
});
