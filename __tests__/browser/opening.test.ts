import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { blockLevel, writeLevel } from '../formats/descent/level-writer';
import { scanFiles } from '../formats/nifti/tiny-scans';
import { scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** Drags files in from outside the browser. */
async function drop(page, ...files) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type) =>
    devtools.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await send('dragEnter');
  await send('dragOver');
  await page.getByText('Drop it to fly in it').waitFor();
  await send('drop');
}

/** In the patient's right, a bright ball of 4.2 mL. In the left, a dimmer one of 11.5 mL. */
function twoBalls(options) {
  const dims = [64, 36, 36];
  const values = Array.from({ length: 64 * 36 * 36 }, (_, voxel) => {
    const [x, y, z] = [voxel % 64, Math.floor(voxel / 64) % 36, Math.floor(voxel / 64 / 36)];
    const from = (middle) => Math.hypot(x - middle, y - 17.5, z - 17.5);
    return from(49.5) < 10 ? 900 : from(17.5) < 14 ? 500 : 0;
  });
  return scanFiles({ dims, values, forms: [0, 1], sform: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0], ...options });
}

const settled = (page) => page.locator('[aria-label="Scan preview"][aria-busy="false"]').waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function millilitresKept(page) {
  await settled(page);
  return Number(/([\d.]+) mL/.exec(await page.getByText(/^Red is/).innerText())[1]);
}

/** A point of an element, given as shares of its width and height. */
async function within(locator, across, down) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + down * height];
}

test('a dropped scan is previewed, its range is moved, and it is played', async () => {
  const { page, reach, tap, hold } = await open('?game=asteroids&seed=1', { state: 'intro' });
  await drop(page, saved('<b>balls.nii.gz', gzipSync(twoBalls()[0].bytes)));
  expect(await millilitresKept(page)).toBeCloseTo(11.5, 0);
  expect(await page.getByRole('dialog').innerText()).toMatch(/<b>balls\.nii\.gz.*no tool for diagnosis/s);

  // The patient's right is on the left of the picture.
  await page.mouse.click(
    ...(await within(page.getByRole('application', { name: 'Axial slice' }), 0.22, 0.5)),
  );
  await page.getByText('Red is your group').waitFor();
  expect(await millilitresKept(page)).toBeCloseTo(4.2, 0);
  await press(page, 'First guess');
  expect(await millilitresKept(page)).toBeCloseTo(11.5, 0);

  const lowest = page.getByRole('spinbutton', { name: 'Lowest intensity' });
  await lowest.fill('1000');
  await lowest.press('Enter');
  await settled(page);
  expect(await page.getByRole('button', { name: 'Play', exact: true }).isDisabled()).toBe(true);
  await press(page, 'First guess');

  await page.mouse.move(...(await within(page.locator('.plot'), 0.28, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await within(page.locator('.plot'), 0.75, 0.5)), { steps: 5 });
  await page.mouse.up();
  const dragged = Number(await lowest.inputValue());
  expect(dragged).toBeCloseTo(0.75 * 900, -1);
  await page.keyboard.press('ArrowRight');
  const chosen = await lowest.inputValue();
  expect(Number(chosen)).toBeGreaterThan(dragged);
  expect(await millilitresKept(page)).toBeCloseTo(4.2, 0);

  const surface = await page.getByRole('application', { name: 'The surface in 3D' }).elementHandle();
  const saving = page.waitForEvent('download');
  await press(page, 'Export surface');
  expect(readFileSync(await (await saving).path(), 'latin1')).toMatch(/^glTF/);

  await press(page, 'Play');
  await page.getByRole('heading', { name: 'Viral Assault' }).waitFor();
  await reach('intro');
  await tap('Space');
  expect(await hold('e', 1.2, 10)).toMatchObject({ state: 'playing', Time: '0:01' });

  await tap('Escape');
  const recording = page.waitForEvent('download');
  await press(page, 'Report a problem');
  const { setup } = JSON.parse(readFileSync(await (await recording).path(), 'utf8'));
  expect(setup.level.range).toEqual({ least: Number(chosen), most: 900 });
  await press(page, 'Back to the preview');
  expect(await lowest.inputValue()).toBe(chosen);
  // A new WebGL context for each preview would in time cost the game its own.
  expect(await surface.isVisible()).toBe(true);
}, 240_000);

test('a dropped Descent level has its problems listed, and is played', async () => {
  const { page, reach, tap, hold } = await open('?game=asteroids&seed=1', { state: 'intro' });
  await drop(page, saved('TUNNEL.DAT', writeLevel(blockLevel([0, 1, 2, 3].map((z) => [0, 0, z])))));
  await page.getByText('no reactor').waitFor();
  expect(await page.getByRole('dialog').innerText()).toContain('no exit');
  await press(page, 'Play');
  await page.waitForFunction(() => document.querySelector('.game-name').textContent === 'Deep Mine', null, {
    polling: 20,
  });
  await reach('intro');
  await tap('Space');
  expect(await hold('w', 1.2, 10)).toMatchObject({ state: 'playing', Shields: '100', Time: '0:01' });
}, 240_000);

test('bad files dropped in the middle of a game are refused by cause, and the game resumes', async () => {
  const { page, tap, play, fetched } = await open('?game=asteroids&seed=1', { state: 'intro' });
  await tap('Space');
  const before = await play(2, 10);
  expect([...fetched].filter((name) => /open|preview|file-worker/.test(name))).toEqual([]);

  const [{ bytes }] = twoBalls();
  const huge = saved('huge.nii', bytes);
  truncateSync(huge, 2200e6);
  for (const [path, cause] of [
    [saved('slice.nii', Buffer.concat([Buffer.alloc(128), Buffer.from('DICM')])), 'dcm2niix'],
    [saved('cut.nii', bytes.subarray(0, 5000)), 'cut off'],
    [huge, '2,100 MB at most'],
  ]) {
    await drop(page, path);
    expect(await page.getByRole('alert').innerText()).toContain(cause);
    await tap('Escape');
  }

  // A scan that reads well but cannot be played, as a pair that comes one half at a time.
  const [header, voxels] = scanFiles({ dims: [9, 9, 2], paired: true });
  await drop(page, saved(voxels.name, voxels.bytes));
  expect(await page.getByRole('alert').innerText()).toContain('scan.hdr');
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Choose it');
  await (await choosing).setFiles(saved(header.name, header.bytes));
  await press(page, 'Play');
  expect(await page.getByRole('alert').innerText()).toContain('too thin');
  await press(page, 'Close');
  await press(page, 'Cancel');

  expect(await play(1, 10)).toEqual({ ...before, state: 'paused' });
  expect(await tap('Escape')).toMatchObject({ state: 'playing', Score: before.Score });
  expect((await play(1, 10)).Time).not.toBe(before.Time);
}, 240_000);

test('cancelling a game that is loading stops its worker', async () => {
  const { page, reach, tap } = await open('?game=viral');
  const worker = page.workers()[0] ?? (await page.waitForEvent('worker'));
  const stopped = worker.waitForEvent('close');
  await press(page, 'Esc Cancel');
  await stopped;
  await reach('title');
  expect(await tap('Tab')).toEqual({ state: 'title' });
  expect(page.workers()).toEqual([]);
});
