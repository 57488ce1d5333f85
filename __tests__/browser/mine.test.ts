import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { goalOf, oddflight, scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();
const ADIT = 'assets/mine/adit.mine.json';

const placeOf = ({ Position }) => Position.split(', ').map(Number);

test('every key does its job, a door opens, the map shows, and the next level keeps the weapons', async () => {
  const game = await open('?game=mine&seed=3&quality=high', { state: 'intro' });
  const { page, tap, hold, play, reach } = game;
  await expect(page.getByRole('heading', { name: 'The Adit' }).isVisible()).resolves.toBe(true);
  await tap('Space');
  await page.waitForFunction(() => document.pointerLockElement, null, { polling: 20 });

  for (const [axis, keys] of ['ad', 'rf', 'ws'].entries()) {
    const before = placeOf(await play(0.1));
    await hold(keys[0], 0.2);
    const after = placeOf(await play(1.5));
    expect(after[axis] - before[axis]).toBeGreaterThan(3);
    await hold(keys[1], 0.2);
    expect(Math.abs(placeOf(await play(1.5))[axis] - before[axis])).toBeLessThanOrEqual(1);
  }
  expect(Number.parseInt((await hold('e', 0.5)).Roll, 10)).toBeGreaterThan(20);
  expect(await play(3)).toMatchObject({ Roll: '0°' });
  await tap('l');
  await hold('q', 0.5);
  expect(Number.parseInt((await play(2)).Roll, 10)).toBeLessThan(-20);
  await tap('l');
  await play(3);

  await page.mouse.move(480, 270);
  await page.mouse.move(481, 270);
  await page.mouse.move(681, 270);
  expect(goalOf(await play(0.1)).right).toBeLessThan(-15);
  await page.mouse.move(481, 270);

  await tap('Tab');
  const explored = (panel) => Number.parseInt(panel.Map, 10);
  const outside = explored(await play(0.1));
  await page.keyboard.down('Shift');
  const inside = await hold('w', 2.2);
  await page.keyboard.up('Shift');
  expect(inside.Place).not.toBe('Pithead');
  expect(explored(inside)).toBeGreaterThan(outside);
  const { data, channels } = decode(await game.photograph());
  // The veil alone is almost black, and the hologram's faces are teal.
  const isTeal = (at) =>
    at % channels === 0 && data[at + 1] > 40 && data[at + 2] > 40 && data[at] < 0.6 * data[at + 1];
  expect(data.filter((_, at) => isTeal(at)).length).toBeGreaterThan(20_000);
  expect(await tap('Tab')).toMatchObject({ Map: 'off' });

  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  expect(await play(0.1)).toMatchObject({ Energy: '99', Missiles: '2 rockets' });
  await page.mouse.up();
  await page.mouse.up({ button: 'right' });
  expect(await tap('g')).toMatchObject({ Flares: '9' });

  await tap('*');
  await tap('p');
  for (const [key, Gun] of Object.entries({ 2: 'Riveter', 1: 'Laser', 3: 'Plasma' }))
    expect(await tap(key)).toMatchObject({ Gun });
  expect(await tap('5')).toMatchObject({ Missiles: '20 seekers' });
  for (const turn of [-100, 100]) {
    await page.mouse.wheel(0, turn);
    await page.waitForTimeout(300);
    await play(0.1);
  }
  expect(await play(0.1)).toMatchObject({ Gun: 'Laser', Missiles: '20 rockets' });
  await tap('3');
  expect(await tap('h')).toMatchObject({ Objective: 'Destroy the reactor', Keys: 'blue, yellow, red' });

  await tap('k');
  await play(2.2, 10);
  await reach('intro');
  expect(await tap('Space')).toMatchObject({
    state: 'playing',
    Level: '2: The Smelter',
    Gun: 'Plasma',
    Keys: 'none',
  });
  expect((await game.figures()).mostCalls).toBeLessThanOrEqual(60);
  await tap('Escape');
  expect(await game.replayInNode(folder)).toMatchObject({ outcome: 'running', escapes: 0 });
  expect(await tap('n')).toMatchObject({ state: 'playing', Level: '1: The Adit', Gun: 'Laser' });
  expect(
    await page.evaluate(() => JSON.parse(localStorage['oddflight.profile']).checkpoints.mine.setup.stage),
  ).toBe(1);
});

test('inspect describes a mine, and names the cube at fault in a broken one', () => {
  const mine = JSON.parse(readFileSync(ADIT, 'utf8'));
  const report = JSON.parse(oddflight('inspect', ADIT, '--json').stdout);
  expect(report).toMatchObject({ vertices: mine.corners.length, segments: mine.cubes.length, problems: [] });

  const path = join(folder, 'broken.mine.json');
  const corners = mine.cubes[7].corners.map(
    (corner) => mine.corners.push(mine.corners[corner].map((part) => part + 1)) - 1,
  );
  writeFileSync(path, JSON.stringify({ ...mine, cubes: [...mine.cubes, { corners, texture: 'rock' }] }));
  const { status, stderr } = oddflight('inspect', path);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`^oddflight: .*ube.* ${mine.cubes.length}\\b.*\\n$`)),
  ]);
});

test('--level plays one mine, and its recording needs that very file', () => {
  const path = join(folder, 'level.json');
  const played = JSON.parse(oddflight('sim', 'mine', '--level', ADIT, '--record', path, '--json').stdout);
  expect(played).toMatchObject({ outcome: 'won', escapes: 0 });
  expect(JSON.parse(oddflight('replay', path, '--level', ADIT, '--json').stdout).hash).toBe(played.hash);
  expect(oddflight('replay', path, '--level', 'assets/mine/core.mine.json').stderr).toMatch(/that very file/);
});
