// Prints the whole-game figures of docs/performance.md, from the ace's run of each game in Chromium.
import { GAME_IDS, type GameId } from '../src/games/list';
import { gzippedBytes, openSite, siteFiles } from './browser';
import { openPage } from './rigged-page';

/** The heaviest way to play each game to its end. */
const QUERIES: Record<GameId, string> = {
  viral: 'seed=1',
  asteroids: 'seed=1&mode=storm',
  mallard: 'seed=1',
  mine: 'seed=1',
  penguins: 'seed=1',
};

const site = await openSite();
const rows: Record<string, Record<string, number>> = {};
try {
  for (const id of GAME_IDS) {
    const game = await openPage(site, `?game=${id}&pilot=ace&quality=high&${QUERIES[id]}`);
    await game.reach('playing');
    const msToPlaying = Math.round(await game.page.evaluate(() => performance.now()));
    while (!['won', 'lost'].includes((await game.play(10, 60)).state));
    const { mostCalls, mostTriangles, scriptMs } = await game.figures();
    const sorted = scriptMs.sort((a, b) => a - b);
    const script = (share: number) => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
    rows[id] = {
      'kB to playing': Math.round(gzippedBytes(game.fetched) / 1000),
      'ms to playing': msToPlaying,
      'draw calls': mostCalls,
      triangles: Math.round(mostTriangles),
      'script ms': script(0.5),
      '99th': script(0.99),
      worst: script(1),
    };
    await game.page.close();
  }
} finally {
  await site.close();
}
console.table(rows);
console.log(`Whole site: ${Math.round(gzippedBytes(siteFiles()) / 1000)} kB`);
