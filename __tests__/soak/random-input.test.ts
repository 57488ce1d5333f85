import { randomInt } from 'node:crypto';
import { GAME_IDS, loadCard, loadGame } from '../../src/games/list';
import { between, seededRandom } from '../../src/math/random';
import { useSite } from '../browser/fixtures';
import { randomHands } from './random-hands';

const SEED = Number(process.env.SEED ?? randomInt(1e9));
const GAME_SECONDS = 600;
/** The longest frames that the page plays at full speed. */
const FRAMES_A_SECOND = 10;
/** The page is checked after this many deeds, or this many in a row outside play. */
const DEEDS_BETWEEN_CHECKS = { all: 100, inMenus: 16 };
const CHECKS_BETWEEN_REPORTS = 5;
const MOST_STEPS_BACK = 80;
const PATIENCE_MS = 90_000;
const DEEDS_TO_SHOW = 25;

const open = useSite();

const secondsOn = ({ Time = '0:00' }) => Time.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);

/** Gets back to a game whose clock advances, with the keys that anyone would try. */
async function findWayBack({ page, play }, title, note) {
  let triedEnter = false;
  for (let step = 0; step < MOST_STEPS_BACK; step++) {
    await page.waitForFunction(() => document.body.dataset.state !== 'loading', undefined, {
      polling: 50,
      timeout: PATIENCE_MS,
    });
    const panel = await play(0.1, FRAMES_A_SECOND);
    const { isCovered, focus, name } = await page.evaluate(() => ({
      isCovered: document.querySelector('dialog[open]') !== null,
      name: document.querySelector('.game-name').textContent,
      focus: document.activeElement.ariaLabel,
    }));
    const { state } = panel;
    let key = 'Escape';
    if (isCovered) key = 'Escape';
    else if (state === 'paused' && name !== title) {
      await page.locator('#pause [data-does=quit]').press('Enter');
      continue;
    } else if (state === 'playing' && name === title) {
      // Even the slowest game speed shows a second in this time.
      const later = await play(3, FRAMES_A_SECOND);
      if (later.state === 'playing' && secondsOn(later) > secondsOn(panel)) return later;
      note(`wait at ${later.Time}`);
      continue;
    } else if (state === 'workshop') {
      await page.getByRole('button', { name: 'Arcade' }).press('Enter');
      continue;
    } else if (state === 'intro') key = 'Space';
    else if (state === 'title') key = focus === `Play ${title}` ? 'Enter' : 'Tab';
    else if (state !== 'paused' && !triedEnter) [key, triedEnter] = ['Enter', true];
    note(`${state}: try ${key}`);
    await page.keyboard.press(key);
  }
  throw new Error('The page is stuck: ordinary keys do not lead back to a game whose clock advances.');
}

test.each(GAME_IDS)(
  `%s takes ten minutes of random input without a complaint, and never sticks (SEED=${SEED})`,
  async (id) => {
    const [game, { title }] = await Promise.all([loadGame(id), loadCard(id)]);
    const viewport = { width: 480, height: 320 };
    const rigged = await open(`?game=${id}&seed=${SEED}`, { state: 'intro', viewport });
    const { page, play, complaints } = rigged;
    // Choosers are held open, and the one link to another page leads nowhere.
    page.on('filechooser', () => {});
    await page.route('**/third-party-notices.txt', (route) => route.fulfill({ status: 204 }));

    const random = seededRandom(SEED);
    const hands = randomHands(rigged, random, game, title);
    const log = [];
    const states = new Set();
    let [played, deeds, checks] = [0, 0, 0];

    async function check() {
      await hands.letGo();
      const panel = await findWayBack(rigged, title, (line) => log.push(line));
      expect(complaints).toEqual([]);
      checks += 1;
      return panel;
    }

    try {
      let panel = await check();
      while (played < GAME_SECONDS) {
        const { all, inMenus } = DEEDS_BETWEEN_CHECKS;
        let gainedInAll = 0;
        for (let done = 0, away = 0; done < all && away < inMenus && panel.state !== 'workshop'; done++) {
          log.push(`${panel.state}: ${await hands.act(panel)}`);
          deeds += 1;
          // Some deeds fall in the same frame as the next.
          const seconds = panel.state === 'playing' ? Math.max(0, between(random, -0.3, 1.6)) : 0.2;
          const before = panel;
          panel = await play(seconds, FRAMES_A_SECOND);
          const wasPlaying = before.state === 'playing' && panel.state === 'playing';
          const gained = secondsOn(panel) - secondsOn(before);
          if (wasPlaying && gained > 0 && gained <= Math.ceil(seconds)) gainedInAll += gained;
          away = panel.state === 'playing' ? 0 : away + 1;
          states.add(panel.state);
          expect(complaints).toEqual([]);
        }
        // A stray click may have opened another game, whose time does not count.
        if ((await page.locator('.game-name').first().textContent()) === title) played += gainedInAll;
        panel = await check();
        if (checks % CHECKS_BETWEEN_REPORTS === 0) process.stdout.write(`${id}: ${played} s so far\n`);
      }
    } catch (error) {
      // Jest holds its own report until every game has had its turn.
      const lines = [`${id}, after ${played} s:`, ...log.slice(-DEEDS_TO_SHOW), error.message];
      process.stdout.write(`${lines.join('\n')}\n`);
      throw error;
    }
    process.stdout.write(`${id}: ${played} s, ${deeds} deeds, ${checks} checks, through ${[...states]}\n`);
  },
  3_600_000,
);
