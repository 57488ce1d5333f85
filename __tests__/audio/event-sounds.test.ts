import { playEvents } from '../../src/audio/event-sounds';
import { cue } from '../../src/sim/entities';
import { addPlayer, tinyWorld } from '../sim/tiny-worlds';

test("each sound plays once a tick, from its place unless it is the player's own or heard everywhere", () => {
  const world = tinyWorld();
  const player = addPlayer(world);
  cue(world, 'step', player);
  for (const name of ['door', 'door', 'siren', 'hush']) cue(world, name, player, [0, 0, 20]);
  const played = [];
  const bank = { play: (name, { at }) => played.push([name, at?.[2]]) };
  playEvents(bank, world, (event) => (event.cue === 'hush' ? undefined : event.cue), ['siren']);
  expect(played).toEqual([
    ['step', undefined],
    ['door', 20],
    ['siren', undefined],
  ]);
});
