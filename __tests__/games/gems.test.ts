import { readdirSync, readFileSync } from 'node:fs';
import { buildArena, simulate } from '../../src/cli/headless';
import { GEMS_TO_WIN, game } from '../../src/games/gems/game';
import { GAME_IDS } from '../../src/games/list';

const SETUP = { game: 'gems', stage: 0, seed: 1, difficulty: 'normal' };

test.each([
  ['ace', { outcome: 'won', score: GEMS_TO_WIN, escapes: 0 }],
  ['idle', { outcome: 'lost', score: 0 }],
])("the tutorial's game is played to its end by %s", async (pilot, result) => {
  expect(simulate(await buildArena(game, SETUP), SETUP, pilot, 9000).report).toMatchObject(result);
});

test('the tutorial quotes the game as it is, and the arcade does not list it', () => {
  const squeezed = (text) => text.replaceAll(/\s+/g, '');
  const files = readdirSync('src/games/gems', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const source = squeezed(files.map((name) => readFileSync(`src/games/gems/${name}`, 'utf8')).join());
  const quotes = [...readFileSync('docs/adding-a-game.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)];
  expect(quotes).toHaveLength(5);
  for (const [, quote] of quotes) expect(source).toContain(squeezed(quote));
  expect(GAME_IDS).not.toContain('gems');
});
