import { tilesOf } from '../../../src/formats/mine/light-tiles';
import { cubeOf } from '../../../src/formats/mine/mine';
import { createLightLists } from '../../../src/games/mine/view/walls/light-lists';
import { createLightList, LIGHT_SIZE } from '../../../src/view/point-lights';
import { blockMine, corridor } from '../../formats/mine/tiny-mines';

/** For each cube, the lights that reach its sides. Each light's red is its number. */
function lightsByCube(mine, places, reach, openness = []) {
  const tiles = tilesOf(mine);
  const lights = createLightList();
  for (const [number, at] of places.entries()) lights.add(at, [number, 0, 0], reach);
  const lists = createLightLists(mine, tiles);
  lists.gather(lights, new Uint8Array(mine.cubes.length).fill(1), openness);
  const found = mine.cubes.map(() => new Set());
  for (const [tile, { side }] of tiles.entries()) {
    for (let entry = 0; entry < lists.counts[tile]; entry++)
      found[cubeOf(side)].add(lists.table[LIGHT_SIZE * (lists.firsts[tile] + entry) + 4]);
  }
  return found.map((numbers) => [...numbers].sort((a, b) => a - b));
}

test('each of 200 lights is listed on the cubes in its reach, and on no others', () => {
  const places = corridor(200).map(([, , z]) => [0, 0, 10 * z]);
  const expected = places.map((_, cube) => [cube - 1, cube, cube + 1].filter((near) => near in places));

  expect(lightsByCube(blockMine(corridor(200)), places, 12)).toEqual(expected);
});

test('a light does not pass through rock', () => {
  const mine = blockMine([...corridor(1), [2, 0, 0]]);

  expect(lightsByCube(mine, [[0, 0, 0]], 50)).toEqual([[0], []]);
});

test('a light passes a door only once it starts to open', () => {
  const mine = blockMine(corridor(2), { walls: [{ cube: 0, side: 'north', kind: 'door' }] });

  expect(lightsByCube(mine, [[0, 0, 0]], 50, [0])).toEqual([[0], []]);
  expect(lightsByCube(mine, [[0, 0, 0]], 50, [0.2])).toEqual([[0], [0]]);
});
