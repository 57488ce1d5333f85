import type { Site } from '../scripts/browser';
import { openPage } from '../scripts/rigged-page';

const SCREEN = { width: 1920, height: 1080 };
/** Seconds of play before each frame that is drawn. */
const GAPS = [12, 20];

/** What some frames cost to draw in software: the processor time of Chromium's GPU process, in seconds. */
async function costAt(site: Site, query: string, quality: string): Promise<number> {
  const session = await site.browser.newBrowserCDPSession();
  const game = await openPage(site, `${query}&quality=${quality}`, { viewport: SCREEN });
  async function spent(): Promise<number> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.find(({ type }) => type === 'GPU')?.cpuTime ?? Number.NaN;
  }

  await game.reach('playing');
  let sum = 0;
  for (const seconds of GAPS) {
    await game.play(seconds, 10);
    // The first real frame pays for whatever the stubbed ones left undone.
    await game.draw();
    const before = await spent();
    await game.draw();
    sum += (await spent()) - before;
  }
  await game.page.close();
  return sum / GAPS.length;
}

/** The same moments at the highest quality and at the lowest. Only the ratio says anything of a real GPU. */
export async function measurePicture(site: Site, query: string): Promise<Record<string, string>> {
  const high = await costAt(site, query, 'high');
  const low = await costAt(site, query, 'low');
  return {
    'A frame in software, s (highest, lowest quality)': `${high.toFixed(2)}, ${low.toFixed(2)}`,
    'Lowest as a share of highest': (low / high).toFixed(2),
  };
}
