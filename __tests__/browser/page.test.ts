import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import sirv from 'sirv';
import { gzippedBytes, siteFiles } from '../../scripts/browser';
import { GAME_IDS } from '../../src/games/list';
import { colourCount, goalOf, useSite } from './fixtures';

const open = useSite();

test.each([
  ['?game=chess', 'Unknown game "chess"'],
  ['?game=asteroids&mode=drizzle', 'Unknown mode "drizzle"'],
  ['?game=viral&seed=-1', 'The seed must be a whole number'],
  ['?game=viral&difficulty=<b>x</b>', 'Unknown difficulty "<b>x</b>"'],
])('the address %s shows the title with a message', async (query, message) => {
  const { page } = await open(query, { state: 'title' });
  expect(await page.getByRole('alert').innerText()).toContain(message);
});

test('a browser with no WebGL2 is told what to do', async () => {
  const { page, reach } = await open('');
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  await reach('title');
  expect(await page.getByRole('alert').innerText()).toContain('hardware acceleration');
});

test('a game that fails to load says what to do', async () => {
  const { page, complaints } = await open('?game=viral', { state: 'intro' });
  await page.route('**/*.glb', (route) => route.abort());
  await page.reload();
  expect(await page.getByText('The game did not load').innerText()).toContain('reload');
  expect(complaints.splice(0)).not.toEqual([]);
  await page.close();
  complaints.length = 0;
});

test('losing focus pauses, and a key released elsewhere is not still held', async () => {
  const { page, tap, play } = await open('?game=viral&seed=5', { state: 'intro' });
  await tap('Space');
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await play(0.1)).toMatchObject({ state: 'paused' });
  const before = goalOf(await tap('Escape'));
  expect(Math.abs(goalOf(await play(0.5)).right - before.right)).toBeLessThan(8);
});

/** Runs in the page, and does as another tab would. */
function storeSettings(settings) {
  localStorage.setItem('oddflight.profile', JSON.stringify({ version: 1, bestScores: {}, settings }));
  dispatchEvent(new Event('storage'));
}

test.each(GAME_IDS)('%s draws a rich picture, within its budgets', async (id) => {
  const game = await open(`?game=${id}&pilot=ace&seed=1`, { state: 'playing' });
  await game.page.evaluate(storeSettings, { quality: 'high' });
  await game.play(5);
  expect(colourCount(await game.photograph())).toBeGreaterThan(300);
  expect([...game.fetched].map((path) => basename(path))).toEqual(
    expect.arrayContaining(['main.js', 'level-worker.js']),
  );
  expect(gzippedBytes(game.fetched)).toBeLessThan(1_400_000);
  const { mostCalls, midPlay } = await game.figures();
  expect(mostCalls).toBeLessThanOrEqual(150);
  expect(midPlay).toMatchObject({ links: 0, firstDraws: 0, newTextures: 0 });
  const hudTexels = midPlay.frames.reduce((sum, { canvasTexels }) => sum + canvasTexels, 0);
  expect(hudTexels / midPlay.frames.length).toBeLessThan((960 * 540) / 5);

  for (const quality of ['medium', 'low']) {
    await game.page.evaluate(storeSettings, { quality });
    await game.play(0.2);
  }
  expect(colourCount(await game.photograph())).toBeGreaterThan(300);
  expect((await game.figures()).midPlay).toMatchObject({ links: 0, firstDraws: 0 });
});

test('the whole site is under 2.9 MB, gzipped', () => {
  expect(gzippedBytes(siteFiles())).toBeLessThan(2_900_000);
});

test('the site works under a sub-path', async () => {
  const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    const { play } = await open('?game=viral', {
      url: `http://127.0.0.1:${server.address().port}/web/`,
      state: 'intro',
    });
    expect(await play(0.1)).toMatchObject({ Place: 'Femoral artery' });
  } finally {
    server.close().closeAllConnections();
  }
});

test('the wheel with Shift held does not take the browser back a page', async () => {
  const { page, tap } = await open('?game=asteroids&seed=2', {
    state: 'intro',
    viewport: { width: 480, height: 320 },
  });
  const address = page.url();
  await page.mouse.move(200, 100);
  await page.keyboard.down('Shift');
  for (const key of ['Space', 'Escape']) {
    await tap(key);
    await page.mouse.wheel(0, -300);
    // The browser goes back only once the swipe has ended.
    await page.waitForTimeout(2500);
    expect(page.url()).toBe(address);
  }
});
