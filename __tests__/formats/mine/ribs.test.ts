import { tilesOf } from '../../../src/formats/mine/light-tiles';
import { findRibs } from '../../../src/formats/mine/surfaces/ribs';
import { blocks } from '../../sim/tiny-worlds';
import { blockMine, corridor } from './tiny-mines';

/** The middle of each edge that has a rib, in order. */
function ribsOf(mine) {
  const tiles = tilesOf(mine);
  const ribs = findRibs(mine, tiles);
  const middles = tiles.flatMap(({ corners }, tile) =>
    corners.flatMap((corner, edge) => {
      const [from, to] = [corner, corners[(edge + 1) % 4]].map((each) => mine.corners[each]);
      return ribs[tile] & (1 << edge) ? String(from.map((part, axis) => (part + to[axis]) / 2)) : [];
    }),
  );
  return middles.sort();
}
const archAt = (z) => [`-5,0,${z}`, `0,5,${z}`, `5,0,${z}`];

test('each joint of a rock tunnel has one arch, with no sill', () => {
  expect(ribsOf(blockMine(corridor(4)))).toEqual([5, 15, 25].flatMap(archAt).sort());
});

test('a doorway has none, and nor has a cavern', () => {
  const walls = [{ cube: 1, side: 'north', kind: 'door' }];
  expect(ribsOf(blockMine(corridor(4), { walls }))).toEqual([5, 25].flatMap(archAt).sort());
  expect(ribsOf(blockMine(blocks([0, 0, 0], [2, 0, 3])))).toEqual([]);
  const tunnel = blockMine(corridor(4));
  const corners = tunnel.corners.map((corner) => corner.map((part) => 3 * part));
  expect(ribsOf({ ...tunnel, corners })).toEqual([]);
});
