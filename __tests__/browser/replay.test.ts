import { readFileSync } from 'node:fs';
import { scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();

const WEBM_HEADER = '1a45dfa3';

test('a run replays to its score, with pause, speed, a free camera and a video, and then goes on', async () => {
  const game = await open('?game=asteroids&seed=1&pilot=ace&quality=low', {
    state: 'playing',
    viewport: { width: 480, height: 360 },
  });
  const { page } = game;
  const press = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  const slide = (name, value) => page.getByRole('slider', { name }).fill(String(value));
  const doing = () => page.evaluate(() => document.body.dataset.replay);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const picture = () =>
    page.evaluate(() => {
      rig.drawing = true;
      rig.frame(1);
      rig.drawing = false;
      return document.querySelector('canvas').toDataURL();
    });

  await game.play(20, 10);
  const left = await game.tap('Escape');
  const profile = await stored();
  expect(Number(left.Score)).toBeGreaterThan(0);

  await press('Watch the replay');
  await page.getByRole('dialog', { name: 'Replay' }).waitFor();
  expect(await game.play(2.5, 10)).toMatchObject({ state: 'paused', Time: '0:02' });
  await press('Pause');
  expect(await game.play(2, 10)).toMatchObject({ Time: '0:02' });
  await slide('Speed', 4);
  await press('Play');
  expect(await game.play(2, 20)).toMatchObject({ Time: '0:06' });
  await slide('Speed', 3);
  await slide('Position', 17);
  expect(await game.play(0.5, 10)).toMatchObject({ Time: '0:17' });
  expect(await game.play(4, 10)).toEqual(left);
  expect(await doing()).toBe('paused');

  await press('Last 15 seconds');
  await game.play(0.2, 10);
  await press('Pause');
  await press('Free camera');
  expect(await game.play(0.2, 10)).toMatchObject({ Time: '0:05' });
  const still = await picture();
  expect(await picture()).toBe(still);
  await page.mouse.move(100, 190);
  await page.mouse.down();
  await page.mouse.move(200, 190);
  await page.mouse.up();
  const turned = await picture();
  await game.hold('s', 0.5, 10);
  expect(new Set([still, turned, await picture()]).size).toBe(3);

  await press('Save as video');
  for (let frame = 0; frame < 8; frame++) {
    await game.play(0.1, 10);
    await picture();
    await page.waitForTimeout(150);
  }
  const saving = page.waitForEvent('download');
  await press('Stop and save');
  const download = await saving;
  const video = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe('asteroids-1.webm');
  expect(video.toString('hex', 0, 4)).toBe(WEBM_HEADER);
  expect(video.toString('latin1', 0, 1000)).toMatch(/A_OPUS/);
  expect(video.toString('latin1', 0, 1000)).toMatch(/V_(VP|AV)/);
  expect(video.length).toBeGreaterThan(10_000);

  await game.play(0.1, 10);
  await page.evaluate(() => Reflect.deleteProperty(window, 'MediaRecorder'));
  await press('Save as video');
  await page.getByText('This browser cannot save a video').waitFor();

  expect(await game.tap('Escape')).toEqual(left);
  expect([await doing(), await stored()]).toEqual([undefined, profile]);
  await game.tap('Escape');
  expect(await game.play(2, 10)).toMatchObject({ state: 'playing', Time: '0:22' });
  const later = await game.tap('Escape');
  expect(await game.replayInNode(folder)).toMatchObject({ score: Number(later.Score) });
});
