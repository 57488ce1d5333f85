// Writes each game's opening, a fight, its finale and its end screen to shots/, on a desktop and on a phone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { GAME_IDS, type GameId } from '../src/games/list';
import { openSite } from './browser';
import { openPage, type Panel } from './rigged-page';

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
};

/** An autopilot plays until the panel matches each step in turn, and then for some seconds more. */
type Moment = { name: string; steps: Panel[]; seconds: number };

const SCRIPTS: Record<GameId, { query: string; moments: Moment[] }> = {
  viral: {
    query: 'seed=2',
    moments: [
      { name: 'fight', steps: [{ Journey: '^[4-9].%', Nearby: '[3-9] t-cell' }], seconds: 0.9 },
      { name: 'finale', steps: [{ Alert: 'Fever' }], seconds: 1.5 },
    ],
  },
  asteroids: {
    query: 'seed=2&mode=storm',
    moments: [
      { name: 'fight', steps: [{ Wave: '^3', Time: '1:0' }, { Threats: '[2-9]' }], seconds: 0.3 },
      { name: 'finale', steps: [{ Time: '2:40' }, { Alert: 'pour' }], seconds: 1.3 },
    ],
  },
  mallard: {
    query: 'seed=2',
    moments: [
      { name: 'fight', steps: [{ Round: '^2', Bag: '^[1-9]\\d' }], seconds: 0.3 },
      { name: 'finale', steps: [{ Round: '^5', Ducks: '^9\\d{3}', Bag: '^[1-9]\\d\\d' }], seconds: 0.2 },
    ],
  },
  mine: {
    query: 'seed=2',
    moments: [
      { name: 'fight', steps: [{ Level: '^2' }, { Attackers: '[3-9]' }], seconds: 0.6 },
      { name: 'finale', steps: [{ Level: '^3' }, { Message: 'Foreman:' }], seconds: 7 },
      { name: 'getaway', steps: [{ Alert: 'Clear' }], seconds: 2.7 },
    ],
  },
  penguins: {
    query: 'seed=2',
    moments: [
      { name: 'fight', steps: [{ Place: 'Brig' }, { Threats: '0', Goal: ' [3-6] away' }], seconds: 0.2 },
      { name: 'dogfight', steps: [{ Wave: '^4' }, { Goal: ' [3-5]\\d away' }], seconds: 0.1 },
      { name: 'finale', steps: [{ Objective: 'reactor' }, { Reactor: '^\\d°.* \\d\\d away' }], seconds: 0.1 },
    ],
  },
};

const MOST_SECONDS = 900;
const wanted = process.argv.slice(2);
const site = await openSite();
mkdirSync('shots', { recursive: true });

try {
  for (const id of GAME_IDS.filter((game) => wanted.length === 0 || wanted.includes(game))) {
    for (const [screen, options] of Object.entries(SCREENS)) {
      const { query, moments } = SCRIPTS[id];
      const address = `?game=${id}&quality=high&${query}`;
      const game = await openPage(site, address, options);
      const shoot = async (name: string, seconds: number) => {
        await game.play(seconds);
        const path = `shots/${id}-${name}-${screen}.png`;
        writeFileSync(path, await game.photograph());
        console.log(path);
      };

      await game.reach('intro');
      await game.page.waitForTimeout(4000);
      await shoot('opening', 1);
      await game.page.goto(`${site.url}${address}&pilot=ace`);
      await game.reach('playing');
      for (const { name, steps, seconds } of moments) {
        for (const step of steps) await game.playUntil(step, MOST_SECONDS);
        await shoot(name, seconds);
      }
      await game.playUntil({ state: 'won|lost' }, MOST_SECONDS);
      await game.page.waitForTimeout(2300);
      await shoot('ending', 1);
      await game.page.close();
    }
  }
} finally {
  await site.close();
}
