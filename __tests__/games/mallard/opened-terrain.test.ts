import { buildArena, simulate } from '../../../src/cli/headless';
import { writeTerrain } from '../../../src/formats/terrain/write';
import { game } from '../../../src/games/mallard/game';
import { ROUNDS } from '../../../src/games/mallard/rounds';
import { beginRound } from '../../../src/games/mallard/rules/clock';
import { ducksIn } from '../../../src/games/mallard/rules/ducks';
import { withLevel } from '../../../src/sim/opened-level';
import { raise } from '../../../src/workshop/terrain/brushes';
import { flatTerrain, noisyTerrain } from '../../../src/workshop/terrain/starters';
import { positionOf } from '../../sim/tiny-worlds';

const setup = { game: 'mallard', stage: 0, seed: 1, mode: 'rounds', difficulty: 'normal' };
const meadow = flatTerrain(72);
const gameIn = (terrain) =>
  withLevel(game, { files: [{ name: 'a.json', bytes: Buffer.from(writeTerrain(terrain)) }] });

async function worldIn(terrain) {
  const [stage] = gameIn(terrain).stages;
  return stage.populate(await stage.build(), setup);
}

test("a round's ducks start at the terrain's flocks, shared by their sizes", async () => {
  const world = await worldIn({
    ...meadow,
    flocks: [
      [-80, 0, 1],
      [60, 50, 3],
    ],
  });
  const places = [...ducksIn(world)].map((duck) => positionOf(world, duck));
  const near = (x, z) => places.filter((at) => Math.hypot(at[0] - x, at[2] - z) < 20).length;
  expect([near(-80, 0), near(60, 50)]).toEqual([ROUNDS[0].ducks / 4, (3 * ROUNDS[0].ducks) / 4]);
});

test('every round is played on the one terrain', async () => {
  const world = await worldIn(meadow);
  beginRound(world, 2);
  expect(world.level.landscapes[world.state.landscape].name).toBe(meadow.name);
});

test('the largest free hunt starts over the terrain, even from one flock at its edge', async () => {
  const [stage] = gameIn({ ...meadow, flocks: [[180, 0, 1]] }).stages;
  const world = stage.populate(await stage.build(), { ...setup, mode: 'free', ducks: 50_000 });
  expect([...ducksIn(world)].filter((duck) => positionOf(world, duck)[0] > 130)).toEqual([]);
});

test.each([
  ['noise', noisyTerrain(1, 72)],
  ['a tiny terrain, with the hunter in the very middle', { ...flatTerrain(3), hunter: [0, 0] }],
  [
    'a hunter and flocks in the corners',
    {
      ...meadow,
      hunter: [180, 180],
      flocks: [
        [-180, 180, 1],
        [180, -180, 9],
      ],
    },
  ],
  ['a hunter on a peak', raise(meadow, { x: 0, z: -60, radius: 50 }, 200)],
  ['a deep flood', { ...meadow, waterLevel: 500 }],
  ['land far above its water', { ...meadow, waterLevel: -500 }],
])('nothing escapes from %s', async (_, terrain) => {
  const { report } = simulate(await buildArena(gameIn(terrain), setup), setup, 'ace', 600);
  expect(report).toMatchObject({ ticks: 600, escapes: 0 });
});
