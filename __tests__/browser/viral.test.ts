import { goalOf, scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();

async function start(query = '') {
  const game = await open(`?game=viral&seed=5&quality=high${query}`, { state: 'intro' });
  await game.tap('Space');
  return game;
}

/** Holds whichever keys bring the goal to the middle of the screen, with the trigger down, until the game ends. */
async function fightWithKeys({ page, play }, onPanel) {
  const down = new Set();
  let panel = await play(0.1);
  for (let step = 0; step < 6000 && panel.state === 'playing'; step++) {
    const { right, up, distance } = goalOf(panel);
    const facing = Math.hypot(right, up) < 40;
    const wanted = {
      s: true,
      ArrowRight: right > 4,
      ArrowLeft: right < -4,
      ArrowUp: up > 4,
      ArrowDown: up < -4,
      e: facing && distance > 21,
      d: facing && distance < 15,
    };
    for (const [key, held] of Object.entries(wanted)) {
      if (held === down.has(key)) continue;
      await page.keyboard[held ? 'down' : 'up'](key);
      down[held ? 'add' : 'delete'](key);
    }
    panel = await play(0.1, 10);
    onPanel(panel);
  }
  for (const key of down) await page.keyboard.up(key);
  return panel;
}

test('real keys play from the title through each cheat and the boss to victory, a new game and defeat', async () => {
  const game = await open('?seed=5&quality=high', { state: 'title' });
  const { page, tap, hold, play, playUntil } = game;
  await page.getByText('Easy').click();
  await page.getByRole('button', { name: 'Play Viral Assault' }).click();
  await game.reach('intro');
  expect(await page.locator('#intro').innerText()).toMatch(/femoral artery[\s\S]*forward[\s\S]*shoot/);
  expect(await play(1)).toMatchObject({ state: 'intro', Time: '0:00' });

  const first = {
    state: 'playing',
    BP: '180',
    Virii: '5',
    Injct: '1',
    Score: '0',
    Detail: '10',
    Cheats: 'off',
  };
  expect(await tap('Space')).toMatchObject({ ...first, Place: 'Femoral artery' });

  for (const key of 'hapgc') await tap(key);
  expect(await play(0.1)).toMatchObject({ ...first, Place: 'Femoral artery', Nearby: 'nothing' });
  expect(await tap('*')).toMatchObject({ Cheats: 'on', 'Cheat keys': expect.stringContaining('warp') });
  expect((await tap('g')).Nearby).toMatch(/^1 [\w-]+$/);
  expect((await tap('c')).Nearby).toMatch(/[56] t-cell/);
  expect(await tap('a')).toMatchObject({ Virii: '6' });
  expect(await tap('p')).toMatchObject({ Injct: '2' });

  const afterShooting = await hold('s', 8);
  expect(Number(afterShooting.Score)).toBeGreaterThan(0);
  expect(Number(afterShooting.BP)).toBeLessThan(180);

  for (const key of `ppp${'a'.repeat(15)}h`) await tap(key);
  const inHeart = await play(0.5);
  expect(inHeart).toMatchObject({ Injct: '5', Objective: 'Shoot off the amber atoms' });
  expect(Number(inHeart.Detail)).toBeLessThan(10);

  const objectives = new Set();
  const end = await fightWithKeys(game, ({ Objective }) => objectives.add(Objective));
  expect(end).toMatchObject({ state: 'won', BP: '0' });
  expect([...objectives].join()).toMatch(/atoms.*charge.*bubble/);
  expect(await page.locator('#ending').textContent()).toMatch(/Blood pressure: zero[\s\S]*with cheats/);
  expect(await play(3)).toMatchObject({ Detail: '10' });
  expect(await game.replayInNode(folder)).toMatchObject({
    outcome: 'won',
    score: Number(end.Score),
    escapes: 0,
  });

  expect(await tap('n')).toMatchObject(first);
  expect(await playUntil({ state: 'lost' }, 600)).toMatchObject({ Virii: '0' });
  expect(await page.locator('#ending-text').textContent()).toContain('A helpful note');
  expect(await tap('n')).toMatchObject(first);
}, 400_000);

test('play starts by itself when the story ends', async () => {
  const { page, reach } = await open('?game=viral', { state: 'intro' });
  const top = () => page.locator('#story').evaluate((story) => story.getBoundingClientRect().top);
  const before = await top();
  await page.waitForTimeout(300);
  expect(await top()).toBeLessThan(before);
  await page.evaluate(() => document.getElementById('story').getAnimations()[0].finish());
  await reach('playing');
});

test('each key turns or thrusts its own way', async () => {
  const { hold, play } = await start();
  for (const [key, axis, sign] of [
    ['ArrowRight', 'right', -1],
    ['ArrowLeft', 'right', 1],
    ['ArrowUp', 'up', -1],
    ['ArrowDown', 'up', 1],
  ]) {
    const before = goalOf(await play(0.1));
    expect(sign * (goalOf(await hold(key, 0.3))[axis] - before[axis])).toBeGreaterThan(10);
  }
  const travelled = async (key) => Number.parseInt((await hold(key, 3)).Journey, 10);
  const ahead = await travelled('e');
  expect(ahead).toBeGreaterThan(0);
  expect(await travelled('d')).toBeLessThan(ahead);
});

test('the mouse steers and fires, and losing it pauses', async () => {
  const game = await start();
  const { page, play } = game;
  await page.waitForFunction(() => document.pointerLockElement, null, { polling: 20 });
  await page.mouse.move(900, 270);
  const before = goalOf(await play(0.1));
  expect(Math.abs(before.right)).toBeLessThan(15);
  await page.mouse.move(700, 270);
  expect(goalOf(await play(0.1)).right - before.right).toBeGreaterThan(18);
  await page.mouse.move(900, 270);
  await page.mouse.down();
  expect(Number((await play(15)).Score)).toBeGreaterThan(0);

  await page.evaluate(() => document.exitPointerLock());
  await game.reach('paused');

  // For a moment after Esc, a browser refuses the lock.
  await page.mouse.up();
  await page.evaluate(() => {
    document.querySelector('canvas').requestPointerLock = () => Promise.reject(new Error('Too soon'));
  });
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await play(0.1)).toMatchObject({ state: 'paused' });
  await page.evaluate(() => delete document.querySelector('canvas').requestPointerLock);
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.reach('playing');
  expect(await page.evaluate(() => document.pointerLockElement?.id)).toBe('game');
});

test('Esc pauses, q quits to the title, and the run can be resumed from both', async () => {
  const { page, tap, play } = await start();
  await play(2.5);
  expect(await tap('Escape')).toMatchObject({ state: 'paused' });
  expect(await play(3)).toMatchObject({ Time: '0:02' });
  expect(await tap('Escape')).toMatchObject({ state: 'playing' });
  expect(await tap('q')).toMatchObject({ state: 'title' });
  await play(3);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Resume');
  expect(await tap('Enter')).toMatchObject({ state: 'playing', Time: '0:02' });
});

test('- and + step through ten levels, each with fewer triangles than the last', async () => {
  const { tap, figures, page } = await start();
  const finest = (await figures()).triangles;
  for (const detail of [9, 8, 7, 6, 5, 4, 3, 2, 1, 1]) expect((await tap('-')).Detail).toBe(String(detail));
  expect(finest - (await figures()).triangles).toBeGreaterThan(5000);
  await page.keyboard.press('NumpadAdd');
  for (const detail of [3, 4, 5, 6, 7, 8, 9, 10, 10]) expect((await tap('+')).Detail).toBe(String(detail));
});

test('there is sound after the first key, and v mutes it', async () => {
  const { page, tap, play, reach } = await open('', { state: 'title' });
  // The rig's own calls count as gestures, so the output may open while the game loads.
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        window.meter ??= new AnalyserNode(this.context);
        connect.call(this, window.meter);
      }
      return connect.call(this, target, ...rest);
    };
    window.loudness = () => {
      const samples = new Float32Array(2048);
      window.meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };
  });
  await page.goto(new URL('?game=viral', page.url()).href);
  await reach('intro');
  await tap('Space');
  await page.waitForFunction(() => window.meter?.context.state === 'running', null, { polling: 20 });
  await play(1);
  await page.waitForFunction(() => window.loudness() > 0.02, null, { polling: 20 });
  await tap('v');
  await page.waitForFunction(() => window.loudness() < 0.001, null, { polling: 20 });
});

test("the ace's whole run in Chromium gives the same hashes in Node, within the floor for draw calls", async () => {
  const game = await open('?game=viral&seed=1&pilot=ace&quality=high', { state: 'playing' });
  const end = await game.playUntil({ state: 'won|lost' }, 900);
  expect(await game.replayInNode(folder)).toMatchObject({
    outcome: 'won',
    score: Number(end.Score),
    escapes: 0,
  });
  expect((await game.figures()).mostCalls).toBeLessThanOrEqual(150);
}, 400_000);
