import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '../../src/games/list';
import { FIRE_BUTTON } from '../../src/sim/command';
import { commandsIn } from '../../src/sim/recording';
import { fingersOn, middleOf, PHONE, plugIn, tapOn } from '../browser/devices';
import { scratchFolder, useSite } from '../browser/fixtures';

const open = useSite();
const folder = scratchFolder();

/** The paused run's recording shows what reached the rules. Teapot Storm's gun has no thrust. */
async function expectPlayed(game, id) {
  await game.replayInNode(folder);
  const commands = [...commandsIn(JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')).commands)];
  expect({
    turned: commands.some(({ yaw }) => yaw > 0),
    fired: commands.some(({ buttons }) => buttons & FIRE_BUTTON),
    thrust: commands.some(({ surge }) => surge > 0),
  }).toEqual({ turned: true, fired: true, thrust: id !== 'asteroids' });
}

test.each(GAME_IDS)('a gamepad starts, steers, fires and pauses %s', async (id) => {
  const game = await open(`?game=${id}&seed=1&quality=low`, { state: 'intro' });
  const { press, lean } = await plugIn(game);
  await press('A');
  if ((await game.play(0.1)).state === 'intro') await press('A');
  await lean([0, -1, 0.7, 0], 0.5);
  await press('RT');
  await lean([0, 0, 0, 0], 0.1);
  expect(await press('Start')).toMatchObject({ state: 'paused' });
  await expectPlayed(game, id);
});

test.each(GAME_IDS)('touch starts, steers, fires and pauses %s', async (id) => {
  const game = await open(`?game=${id}&seed=1&quality=low`, { state: 'intro', ...PHONE });
  const { page, play } = game;
  const touch = await fingersOn(page);
  await tapOn(page, page.getByRole('button', { name: 'Start' }));
  await play(0.1);
  if (id === 'asteroids') await touch('Start', [600, 150]);
  else {
    const [x, y] = await middleOf(page.getByRole('img', { name: 'Stick' }));
    const fire = await middleOf(page.getByRole('button', { name: 'Fire', exact: true }));
    await touch('Start', [x, y - 50]);
    await touch('Start', [x, y - 50], fire);
    await touch('Move', [x, y - 50], [fire[0] + 30, fire[1]]);
  }
  await play(0.5);
  await touch('End');
  await tapOn(page, page.getByRole('button', { name: 'Pause' }));
  await expectPlayed(game, id);
});
