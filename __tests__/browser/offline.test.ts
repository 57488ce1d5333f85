import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { GAME_IDS } from '../../src/games/list';
import { scratchFolder, useSite } from './fixtures';

const open = useSite();
const root = scratchFolder();

/** Serves a copy of the site under a sub-path, until `stop`. */
async function host(name) {
  const folder = join(root, name);
  cpSync('dist/web', folder, { recursive: true });
  const asked = [];
  const serve = sirv(root, { dev: true });
  const server = createServer((request, response) => asked.push(request.url) && serve(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/${name}/`;
  return { folder, asked, url, stop: () => server.close().closeAllConnections() };
}

const editionIn = (folder) => readFileSync(join(folder, 'index.html'), 'utf8').match(/<base href="(\w+)/)[1];

async function waitUntilStored({ page, play }, words = 'All five games') {
  while (!(await page.locator('#offline').textContent()).includes(words)) {
    await play(0.1);
    await page.waitForTimeout(200);
  }
}

test('after one visit every game plays with the server gone, and the Workshop was not fetched', async () => {
  const { url, folder, asked, stop } = await host('offline');
  const game = await open('?game=asteroids&quality=low', { url, keepsOffline: true, state: 'intro' });
  try {
    expect(asked.filter((path) => /service-worker|files\.json/.test(path))).toEqual([]);
    await waitUntilStored(game);
    const devtools = await game.page.context().newCDPSession(game.page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  } finally {
    stop();
  }
  const { workshop } = JSON.parse(readFileSync(join(folder, editionIn(folder), 'files.json'), 'utf8'));
  expect(workshop).toContain('workshop.css');
  expect(asked.filter((path) => workshop.includes(path.split('/').at(-1)))).toEqual([]);

  for (const id of GAME_IDS) {
    await game.page.goto(`${url}?game=${id}&pilot=ace&quality=low`);
    await game.reach('playing');
    expect(await game.play(1.5, 10)).toMatchObject({ Time: '0:01' });
  }
}, 400_000);

test('an update leaves an open page its own edition, shows on a reload, and brings the Workshop with it', async () => {
  const { url, folder, stop } = await host('update');
  const game = await open('?workshop=terrain&quality=low', { url, keepsOffline: true, state: 'workshop' });
  const { page, reach } = game;
  const caches = () => page.evaluate(() => window.caches.keys());
  try {
    await waitUntilStored(game, 'Workshop');
    const old = editionIn(folder);
    renameSync(join(folder, old), join(folder, 'next'));
    writeFileSync(
      join(folder, 'index.html'),
      readFileSync(join(folder, 'index.html'), 'utf8').replace(old, 'next'),
    );
    expect(await page.evaluate(async () => (await fetch('level-worker.js')).url)).toBe(
      `${url}${old}/level-worker.js`,
    );

    await page.reload();
    await reach('workshop');
    await waitUntilStored(game, 'Workshop');
    expect(await caches()).toEqual([`${url}next/`]);
  } finally {
    stop();
  }
  await page.reload();
  await reach('workshop');
  expect(await page.evaluate(() => document.baseURI)).toBe(`${url}next/`);
}, 240_000);

test("the policy stops a script that is not the site's own", async () => {
  const { page, complaints } = await open('?game=asteroids', { state: 'intro' });
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('the notices give the licence of each package in the build, and of no tool', () => {
  const notices = readFileSync('dist/web/third-party-notices.txt', 'utf8');
  for (const text of [
    'bitecs 0.4.0 (MPL-2.0)',
    'Mozilla Public License',
    '@babylonjs/core',
    'SIL OPEN FONT LICENSE',
  ])
    expect(notices).toContain(text);
  expect(notices).not.toMatch(/^(jest|yuka|esbuild) /m);
});
