import type { BrowserContextOptions, Page } from 'playwright-core';
import type { Site } from './browser';

/** The labels and values of `#panel`, and `state` from the body. */
export type Panel = Record<string, string>;

/** See page-rig.js. */
interface Rig {
  drawing: boolean;
  calls: number;
  triangles: number;
  mostCalls: number;
  mostTriangles: number;
  midPlay: {
    links: number;
    firstDraws: number;
    newTextures: number;
    /** The texels are those uploaded from arrays, and from canvases. */
    frames: Record<'milliseconds' | 'scriptMs' | 'dataTexels' | 'canvasTexels', number>[];
  };
  frame(milliseconds: number): void;
  draw(): Promise<void>;
  read(): Panel;
  play(seconds: number, framesASecond: number, until?: Panel): Promise<Panel>;
}
declare const rig: Rig;

const PATIENCE_MS = 90_000;

/** A page whose time moves only when it is told to. */
export interface RiggedPage {
  page: Page;
  /** Every warning, error and request to another host. */
  complaints: string[];
  /** The files of the site that it has asked for. */
  fetched: Set<string>;
  reach(state: string): Promise<void>;
  play(seconds: number, framesASecond?: number): Promise<Panel>;
  /** Plays in long frames until each label matches its pattern, and fails if they never do. */
  playUntil(patterns: Panel, mostSeconds: number): Promise<Panel>;
  figures(): Promise<Pick<Rig, 'calls' | 'triangles' | 'mostCalls' | 'mostTriangles' | 'midPlay'>>;
  /** Draws one frame of a game for real, and waits for the GPU to finish it. */
  draw(): Promise<void>;
  /** Draws one frame for real, and gives a PNG of the page. */
  photograph(): Promise<Buffer>;
}

export async function openPage(
  site: Site,
  query: string,
  { keepsOffline = false, ...options }: BrowserContextOptions & { keepsOffline?: boolean } = {},
): Promise<RiggedPage> {
  const page = await site.browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
  const complaints: string[] = [];
  const fetched = new Set<string>();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
  });
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith(site.url)) fetched.add(url.slice(site.url.length).split('?')[0] || 'index.html');
    else if (!/^(blob|data):/.test(url)) complaints.push(`Requested ${url}`);
  });
  await page.addInitScript({ path: 'scripts/page-rig.js' });
  // Storing the whole site would spoil the count of what a game needs.
  if (!keepsOffline)
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await page.goto(site.url + query);

  const run = (...args: Parameters<Rig['play']>) => page.evaluate((given) => rig.play(...given), args);
  return {
    page,
    complaints,
    fetched,
    async reach(state) {
      await page.waitForFunction((wanted) => rig.read().state === wanted, state, { polling: 20 });
    },
    play: (seconds, framesASecond = 30) => run(seconds, framesASecond),
    async playUntil(patterns, mostSeconds) {
      const panel = await run(mostSeconds, 10, patterns);
      if (Object.entries(patterns).every(([label, pattern]) => new RegExp(pattern).test(panel[label])))
        return panel;
      throw new Error(`The panel never showed ${JSON.stringify(patterns)}: ${JSON.stringify(panel)}`);
    },
    figures: () =>
      page.evaluate(() => ({
        calls: rig.calls,
        triangles: rig.triangles,
        mostCalls: rig.mostCalls,
        mostTriangles: rig.mostTriangles,
        midPlay: rig.midPlay,
      })),
    draw: () => page.evaluate(() => rig.draw()),
    async photograph() {
      await page.evaluate(() => {
        rig.drawing = true;
        rig.frame(1);
        rig.drawing = false;
      });
      return page.screenshot();
    },
  };
}
