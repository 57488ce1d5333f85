import { GAME_IDS } from '../../src/games/list';
import { expectJumpsToMatchPlay } from '../app/reel-laws';

test.each(GAME_IDS)('a replay of the whole of %s jumps either way to just what was played', (id) =>
  expectJumpsToMatchPlay(id, { mode: id === 'asteroids' ? 'storm' : undefined, seconds: 600, jumps: 90 }),
);
