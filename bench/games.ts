import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { findChromium, gzippedBytes, openSite, type Site, siteFiles } from '../scripts/browser';
import { openPage } from '../scripts/rigged-page';
import type { GameId } from '../src/games/list';
import { measurePicture } from './picture';

/** Figures by their labels. */
export type Figures = Record<string, string>;

/** The heaviest way to play each game to its end. */
const OPTIONS: Record<GameId, Record<string, string>> = {
  viral: { seed: '1' },
  asteroids: { seed: '1', mode: 'storm' },
  mallard: { seed: '1' },
  mine: { seed: '1' },
  penguins: { seed: '1' },
};
/** Seconds of each stretch that are played at 60 frames a second, and then at 10 to get through the game sooner. */
const STRETCH = { fine: 2, coarse: 10 };

const queryOf = (id: GameId) => `?${new URLSearchParams({ game: id, pilot: 'ace', ...OPTIONS[id] })}`;
const whole = (count: number) => Math.round(count).toLocaleString('en');
const kilobytes = (names: Iterable<string>) => `${whole(gzippedBytes(names) / 1000)} kB`;
const spread = (ms: number[]) => ms.map((each) => Number(each.toPrecision(2))).join(', ');

function percentile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

function tickTimes(id: GameId): number[] {
  const flags = Object.entries(OPTIONS[id]).flatMap(([name, value]) => [`--${name}`, value]);
  const report = execFileSync(process.execPath, ['dist/cli/oddflight.js', 'sim', id, '--json', ...flags]);
  const { p50, p99, max } = JSON.parse(String(report)).tickMs;
  return [p50, p99, max];
}

/** Gives what reads the processor time of a page's own thread, which a busy machine hardly disturbs. */
async function threadClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
  };
}

/** Lets the ace play to the end, with drawing stubbed out. */
async function measureGame(site: Site, id: GameId): Promise<Figures> {
  const game = await openPage(site, `${queryOf(id)}&quality=high`);
  await game.reach('playing');
  const msToPlaying = await game.page.evaluate(() => performance.now());
  const download = kilobytes(game.fetched);
  const threadMs = await threadClock(game.page);
  let fineMs = 0;
  for (let state = ''; state !== 'won' && state !== 'lost'; ) {
    const before = await threadMs();
    await game.play(STRETCH.fine, 60);
    fineMs += (await threadMs()) - before;
    ({ state } = await game.play(STRETCH.coarse, 10));
  }
  const { mostCalls, mostTriangles, midPlay } = await game.figures();
  await game.page.close();
  if (game.complaints.length > 0) throw new Error(`${id}: ${game.complaints[0]}`);

  const { frames, links, firstDraws, newTextures } = midPlay;
  const fine = frames.filter(({ milliseconds }) => milliseconds < 20);
  const ofFrames = (field: keyof (typeof frames)[number]) => [
    ...[0.5, 0.99].map((share) =>
      percentile(
        fine.map((frame) => frame[field]),
        share,
      ),
    ),
    percentile(
      frames.map((frame) => frame[field]),
      1,
    ),
  ];
  return {
    'Gzipped, to playing': download,
    'Gzipped, to the end': kilobytes(game.fetched),
    'Time to playing': `${(msToPlaying / 1000).toFixed(1)} s`,
    'Most draw calls': whole(mostCalls),
    'Most triangles': whole(mostTriangles),
    "A frame's script, ms (median, 99th, worst)": spread(ofFrames('scriptMs')),
    "A frame's processor time, ms (mean)": spread([fineMs / fine.length]),
    'A tick, ms (median, 99th, worst)': spread(tickTimes(id)),
    'In play: shaders linked, first drawn; new textures': `${links}, ${firstDraws}; ${newTextures}`,
    'Data texels sent a frame (median, 99th, worst)': ofFrames('dataTexels').map(whole).join('; '),
    'HUD texels sent a frame (median, 99th, worst)': ofFrames('canvasTexels').map(whole).join('; '),
  };
}

let isBuilt = false;

function build(): void {
  if (!isBuilt) execFileSync(process.execPath, ['build.mjs'], { stdio: 'inherit' });
  isBuilt = true;
}

async function inChromium(measure: (site: Site) => Promise<Figures>): Promise<Figures> {
  if (!findChromium()) return { Skipped: 'it needs chromium on PATH, or its path in CHROMIUM' };
  build();
  const site = await openSite();
  return measure(site).finally(site.close);
}

/** Rows that have no peer, by name. */
export const gameMeasures: Record<string, () => Promise<Figures>> = {
  async site() {
    build();
    return { 'Gzipped, the whole site': kilobytes(siteFiles()) };
  },
};
for (const id of Object.keys(OPTIONS) as GameId[]) {
  gameMeasures[`game-${id}`] = () => inChromium((site) => measureGame(site, id));
  gameMeasures[`picture-${id}`] = () => inChromium((site) => measurePicture(site, queryOf(id)));
}
