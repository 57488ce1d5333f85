import type { Page } from 'playwright-core';
import { GAME_IDS, loadGame } from '../../src/games/list';
import { openPage } from '../rigged-page';
import { frame, POLLING, playedTo, press, shown, timeOf, timeOpening } from './stopwatch';
import type { Setting, Waits } from './table';

const PLAYING = '[data-state=playing]';
/** Seconds that are played before a replay is tried. In a game of several stages, they are of the second. */
const SECONDS = { usual: 120, secondStage: 30, crowd: 20 };
const MOST_SECONDS_IN_A_STAGE = 900;
const FRAMES_A_SECOND = 10;

async function title({ site, report }: Setting): Promise<void> {
  const opening = async () => {
    const { page } = await openPage(site, '');
    await shown(page, '[data-state=title]');
    return page;
  };
  const [times, page] = await timeOpening(site, opening);
  report('The title, from a cold cache', times);
  await frame(page);
  report(
    'Then the scenery behind it',
    await timeOf(site, () => playedTo(page, '#game:not(.empty)', POLLING)),
  );
}

/** Plays until a stage is left, and gives the milliseconds from then until the next is drawn. */
function changeOfStage(page: Page): Promise<number> {
  return page.evaluate(`(async () => {
    const rest = () => new Promise((resolve) => setTimeout(resolve));
    const state = () => document.body.dataset.state;
    for (let frame = 0; frame < ${MOST_SECONDS_IN_A_STAGE * FRAMES_A_SECOND} && state() === 'playing'; frame++) {
      if (frame % 20 === 0) await rest();
      rig.frame(${1000 / FRAMES_A_SECOND});
    }
    if (state() !== 'loading') throw new Error('The first stage was not won');
    const began = performance.now();
    while (state() === 'loading') await rest();
    rig.frame(1);
    return performance.now() - began;
  })()`);
}

async function replay({ site, report }: Setting, page: Page): Promise<void> {
  const wound = (action: () => Promise<unknown>) =>
    timeOf(site, async () => {
      await action();
      await playedTo(page, '[data-replay=playing]');
    });
  report('Starting a replay', await wound(() => press(page, 'Watch the replay')));
  const position = page.getByRole('slider', { name: 'Position' });
  const seconds = Number(await position.getAttribute('max'));
  report(`Its last 15 seconds, of ${seconds}`, await wound(() => press(page, 'Last 15 seconds')));
  report('A second back from there', await wound(() => position.fill(String(seconds - 16))));
  await press(page, 'Leave');
  await frame(page);
}

async function game(setting: Setting, query: string, seconds: number, hasStages = false): Promise<void> {
  const { site, report } = setting;
  const [starting, { page, play }] = await timeOpening(site, async () => {
    const opened = await openPage(site, `?${query}&pilot=ace`);
    await shown(opened.page, PLAYING);
    return opened;
  });
  report('Starting, from a cold cache', starting);
  if (hasStages) report('A change of stage', { clock: await changeOfStage(page) });
  const { state } = await play(seconds, FRAMES_A_SECOND);
  if (state === 'playing') await page.keyboard.press('Escape');
  await replay(setting, page);
  report(
    'A retry',
    await timeOf(site, () =>
      page.dispatchEvent('#pause [data-does=newGame]', 'click').then(() => shown(page, PLAYING)),
    ),
  );
  report(
    'Starting on a later visit',
    await timeOf(site, () => page.reload().then(() => shown(page, PLAYING))),
  );
}

export const gameWaits: Waits = { title };
for (const id of GAME_IDS) {
  gameWaits[id] = async (setting) => {
    const hasStages = (await loadGame(id)).stages.length > 1;
    // In the ship of seed 7, ace walks into a nook and never backs out.
    await game(
      setting,
      `game=${id}&seed=${id === 'penguins' ? 1 : 7}`,
      hasStages ? SECONDS.secondStage : SECONDS.usual,
      hasStages,
    );
  };
}
gameWaits['10000-ducks'] = (setting) =>
  game(setting, 'game=mallard&mode=free&ducks=10000&seed=7', SECONDS.crowd);
