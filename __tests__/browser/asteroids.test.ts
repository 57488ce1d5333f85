import { goalOf, scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();
const [WIDTH, HEIGHT] = [960, 540];
const PIXELS_TO_UNIT_SLOPE = HEIGHT / 2 / Math.tan(Math.PI / 6);

async function start(query = '') {
  const game = await open(`?game=asteroids&seed=4&quality=high${query}`, { state: 'intro' });
  await game.tap('Space');
  return game;
}

/** Waits for an asteroid on course to hit, and moves the real mouse until the gun is on it. */
async function aimAtThreat({ page, play, playUntil }) {
  await playUntil({ Threats: '[1-9]' }, 20);
  let [x, y] = [WIDTH / 2, HEIGHT / 2];
  for (let move = 0; move < 4; move++) {
    await page.mouse.move(x, y);
    const { right, up } = goalOf(await play(0.1));
    x += PIXELS_TO_UNIT_SLOPE * Math.tan((right * Math.PI) / 180);
    y -= PIXELS_TO_UNIT_SLOPE * Math.tan((up * Math.PI) / 180);
  }
  await page.mouse.move(x, y);
  await play(1.5);
  return { x, y };
}

test('the mouse aims, Space and a click both score, a hit ends the game, and the best score is kept', async () => {
  const game = await start();
  const { page, tap, play, playUntil } = game;
  await aimAtThreat(game);
  expect(await play(0.1)).toMatchObject({ Score: '0', Threats: '1' });
  const first = await tap('Space');
  expect(first).toMatchObject({ Threats: '0' });
  expect(Number(first.Score)).toBeGreaterThan(0);

  const { x, y } = await aimAtThreat(game);
  await page.mouse.click(x, y);
  const second = await play(0.1);
  expect(second).toMatchObject({ Threats: '0' });
  expect(Number(second.Score)).toBeGreaterThan(Number(first.Score));

  await playUntil({ state: 'lost' }, 120);
  expect(await page.locator('#ending-figures').textContent()).toContain(`Best${second.Score}, new!`);
  expect(await game.replayInNode(folder)).toMatchObject({ outcome: 'lost', score: Number(second.Score) });

  await page.goto(new URL('/', page.url()).href);
  const card = page.getByRole('article', { name: 'Teapot Storm' });
  expect(await card.innerText()).toContain(`Best score: ${second.Score}`);
  await card.getByText('Storm: 3 minutes').click();
  expect(await card.innerText()).toContain('Best score: none yet');
});

test('the gun points exactly through the pixel under the mouse', async () => {
  const { page, play, playUntil } = await start();
  await page.mouse.move(WIDTH / 2, HEIGHT / 2);
  const { right, up } = goalOf(await playUntil({ Threats: '1' }, 20));
  // The bearing is the axis and angle of one turn, so its slope is shared out in the same proportion.
  const angle = Math.hypot(right, up);
  const pixels = (PIXELS_TO_UNIT_SLOPE * Math.tan((angle * Math.PI) / 180)) / angle;
  await page.mouse.move(WIDTH / 2 + right * pixels, HEIGHT / 2 - up * pixels);
  const left = goalOf(await play(0.1));
  expect(angle).toBeGreaterThan(8);
  expect(Math.hypot(left.right, left.up)).toBeLessThan(1.5);

  await page.keyboard.press('r');
  const afterRestart = goalOf(await playUntil({ Threats: '1' }, 20));
  expect(Math.hypot(afterRestart.right, afterRestart.up)).toBeLessThan(1.5);
});

test.each([
  ['keys', ({ tap }, name) => tap(name[0].toLowerCase())],
  [
    'buttons',
    async ({ page, play }, name) => {
      await page.getByRole('toolbar').getByRole('button', { name }).click();
      return play(0.1);
    },
  ],
])('the four %s pause, continue, restart and terminate', async (_, use) => {
  const game = await start();
  await game.play(2.2);
  expect(await use(game, 'Pause')).toMatchObject({ state: 'paused' });
  expect(await game.play(3)).toMatchObject({ Time: '0:02' });
  expect(await use(game, 'Continue')).toMatchObject({ state: 'playing' });
  expect(await game.play(1)).toMatchObject({ Time: '0:03' });
  expect(await use(game, 'Restart')).toMatchObject({ state: 'playing', Time: '0:00' });
  await game.play(1);
  await game.tap('Space');
  expect(await game.play(1)).toMatchObject({ Time: '0:02' });
  expect(await use(game, 'Terminate')).toMatchObject({ state: 'lost' });
  expect(await game.page.locator('#ending').innerText()).toMatch(/Terminated[\s\S]*Score/i);
  expect(await use(game, 'Continue')).toMatchObject({ state: 'lost' });
  expect(await use(game, 'Terminate')).toMatchObject({ state: 'title' });
  expect(await game.page.getByRole('button', { name: 'Resume' }).count()).toBe(0);
});

test('each cheat works in Storm, p and c keep their meanings, and no record is set', async () => {
  const { page, tap, playUntil } = await start('&mode=storm');
  expect(await tap('*')).toMatchObject({ Cheats: 'on', Shields: '3', Wave: '1/7', Threats: '0' });
  expect(await tap('a')).toMatchObject({ Lives: '2' });
  expect((await tap('o')).Objective).toContain('Overdrive');
  expect(await tap('g')).toMatchObject({ Threats: '1' });
  expect(await tap('x')).toMatchObject({ Threats: '6' });
  expect(await tap('p')).toMatchObject({ state: 'paused' });
  expect(await tap('c')).toMatchObject({ state: 'playing', Threats: '6' });
  expect(await tap('h')).toMatchObject({ Wave: '7/7' });
  await page.keyboard.down('Space');
  await playUntil({ Heat: 'jammed' }, 5);
  await page.keyboard.up('Space');
  expect(Number((await playUntil({ state: 'lost' }, 60)).Score)).toBeGreaterThan(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the ace's Storm in Chromium gives the same hashes in Node, within the floor for draw calls", async () => {
  const game = await open('?game=asteroids&mode=storm&seed=1&pilot=ace&quality=high', { state: 'playing' });
  const end = await game.playUntil({ state: 'won|lost' }, 300);
  expect(await game.replayInNode(folder)).toMatchObject({
    outcome: 'won',
    score: Number(end.Score),
    escapes: 0,
  });
  expect((await game.figures()).mostCalls).toBeLessThanOrEqual(150);
});
