import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { pngOf } from '../workshop/model/samples';
import { oddflight, scratchFolder, useSite } from './fixtures';
import { atBench } from './workshop-bench';

const open = useSite();
const folder = scratchFolder();

test('a model is made with the mouse, survives a reload, is exported, and flies as the duck', async () => {
  const rigged = await open('?workshop=model', { state: 'workshop' });
  const { page, reach, play, fetched } = rigged;
  const { click, drag, download, saved } = atBench(rigged);
  const model = async () => JSON.parse(await download());
  const row = (name) => page.getByRole('treeitem', { name });
  const hasSources = () => [...fetched].some((name) => name.includes('models-texts'));

  await click('New');
  await click(/^Lump of clay/);
  await row('head').waitFor({ state: 'detached' });
  await play(0.1, 10);
  await click('Add');
  await page.mouse.click(480, 270);
  const [, cone] = (await model()).parts;
  expect(Math.hypot(...cone.position)).toBeCloseTo(0.5, 1);

  // The cone points at the eye. Its gizmo's middle resizes it, and the green ring and arrow are those of Y.
  await click('Scale');
  await play(0.5, 10);
  await drag([467, 271], [500, 240]);
  await click('Turn');
  // A gizmo takes a few frames to appear for the first time.
  await play(0.5, 10);
  await drag([480, 303], [520, 298]);
  const [, turned] = (await model()).parts;
  expect(turned.scale).toEqual(expect.any(Number));
  expect(Math.abs(turned.scale - 1)).toBeGreaterThan(0.05);
  expect(Math.abs(turned.rotation[1] - cone.rotation[1])).toBeGreaterThan(10);
  await click('Move');
  await drag([467, 225], [467, 130]);
  const [x, y, z] = (await model()).parts[1].position;
  expect([x, y - turned.position[1] > 0.1, z]).toEqual([turned.position[0], true, turned.position[2]]);

  await click('Joints');
  await click('Add joint');
  await row('cone').dragTo(row('body'), { force: true });
  await row('body').click({ force: true });
  await click('Vertices');
  await drag([495, 333], [640, 400]);
  const [pulled] = (await model()).parts;
  expect(pulled.shape.points.filter((point) => Math.hypot(...point.slice(0, 3)) > 0.51)).toHaveLength(1);

  await click('Texture');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click('Load image…')]);
  await chooser.setFiles({ name: 'mine.png', mimeType: 'image/png', buffer: pngOf(16, 16) });
  await page.locator('.uv-pane').getByText('picture').waitFor();
  await play(0.1, 10);
  await page.mouse.click(520, 350);
  await page.getByText('1 of 224 faces').waitFor();
  await drag([200, 150], [230, 160]);

  const made = await model();
  const [{ shape, parts }] = made.parts;
  expect(shape.faces.filter(({ uv }, face) => `${uv}` !== `${pulled.shape.faces[face].uv}`)).toHaveLength(1);
  expect(parts).toMatchObject([{ name: 'cone', joint: 'cone' }]);
  expect(made).toMatchObject({
    materials: { clay: { texture: 'picture' } },
    images: { picture: expect.stringMatching(/^data:/) },
  });

  await saved();
  await page.reload();
  await reach('workshop');
  const path = join(folder, 'made.model.json');
  expect(JSON.parse(await download(path))).toEqual(made);
  expect(JSON.parse(oddflight('inspect', path, '--json').stdout)).toMatchObject({
    parts: 2,
    joints: 1,
    problems: [],
  });
  const [glb] = await Promise.all([page.waitForEvent('download'), click('Export GLB')]);
  const { issues, info } = await validateBytes(new Uint8Array(readFileSync(await glb.path())));
  expect([issues.numErrors, issues.numWarnings, info.animationCount]).toEqual([0, 0, 1]);

  await page.keyboard.press('t');
  await reach('playing');
  expect(Number((await play(0.2, 10)).Ducks)).toBeGreaterThan(0);
  await page.keyboard.press('t');
  await reach('workshop');
  expect(await model()).toEqual(made);

  expect(hasSources()).toBe(false);
  await click('Open');
  await page.getByLabel('Search').fill('teacup');
  await click(/^teacup/);
  await row('cone').waitFor({ state: 'detached' });
  expect(await download()).toBe(readFileSync('assets/models/asteroids/teacup.model.json', 'utf8'));
  expect(hasSources()).toBe(true);
});
