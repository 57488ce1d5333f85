import { GAME_IDS } from '../../src/games/list';
import { useSite } from '../browser/fixtures';

const open = useSite();

test.each(GAME_IDS)(
  'half an hour of %s leaves the heap level',
  async (id) => {
    const { page, play, tap } = await open(`?game=${id}&pilot=ace`, { state: 'playing' });
    const devtools = await page.context().newCDPSession(page);
    async function heapAfter(minutes) {
      for (let minute = 0; minute < minutes; minute++) {
        if ((await play(60, 10)).state !== 'playing') await tap('Enter');
      }
      await page.evaluate(() => window.rig.midPlay.frames.splice(0).length);
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize;
    }
    const warm = await heapAfter(10);
    const late = await heapAfter(20);
    process.stdout.write(`${id}: heap ${warm} bytes after 10 minutes, ${late} after 30\n`);
    expect(late).toBeLessThan(1.15 * warm);
  },
  900_000,
);
