import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { openSite } from '../../scripts/browser';
import { openPage } from '../../scripts/rigged-page';

/** Runs the built command line. */
export const oddflight = (...args) =>
  spawnSync(process.execPath, ['dist/cli/oddflight.js', ...args], { encoding: 'utf8', timeout: 300_000 });

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'oddflight-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Gives a function that opens pages. A test fails if any of its pages warns, throws or calls another host. */
export function useSite() {
  const site = openSite();
  const opened = [];
  afterEach(async () => {
    const pages = opened.splice(0);
    for (const { page } of pages) await page.close();
    expect(pages.flatMap(({ complaints }) => complaints)).toEqual([]);
  });
  afterAll(async () => (await site).close());

  return async (query, { state = '', url = '', ...options } = {}) => {
    const rigged = await openPage({ ...(await site), ...(url && { url }) }, query, options);
    opened.push(rigged);
    if (state) await rigged.reach(state);
    const { keyboard } = rigged.page;
    return {
      ...rigged,
      async tap(key) {
        await keyboard.press(key);
        return rigged.play(0.1);
      },
      async hold(key, seconds, framesASecond = 30) {
        await keyboard.down(key);
        const panel = await rigged.play(seconds, framesASecond);
        await keyboard.up(key);
        return panel;
      },
      /** Saves the run with the menu's own button, and replays it in Node. */
      async replayInNode(folder) {
        const saving = rigged.page.waitForEvent('download');
        await rigged.page.getByRole('button', { name: 'Report a problem' }).click();
        const path = join(folder, 'run.json');
        await (await saving).saveAs(path);
        const { stdout, stderr } = oddflight('replay', path, '--json');
        expect(stderr).toBe('');
        return JSON.parse(stdout);
      },
    };
  };
}

/** The panel's `Goal` as degrees to the right, degrees up, and a distance. */
export function goalOf({ Goal }) {
  const [, yaw, side, pitch, way, distance] = Goal.match(/(\d+)° (\w+), (\d+)° (\w+), (\d+) away/);
  return { right: side === 'right' ? +yaw : -yaw, up: way === 'up' ? +pitch : -pitch, distance: +distance };
}

/** How many clearly different colours a picture has. A blank or flat one has a handful. */
export function colourCount(png) {
  const { data, channels } = decode(png);
  const colours = new Set();
  for (let at = 0; at < data.length; at += channels) {
    colours.add(((data[at] >> 4) << 8) | ((data[at + 1] >> 4) << 4) | (data[at + 2] >> 4));
  }
  return colours.size;
}
