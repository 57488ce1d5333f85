import fc from 'fast-check';
import { blockAt, NEAR_BLOCKS, tileGround } from '../../../../src/games/mallard/view/landscape/tiling';

function trianglesSeenFrom(tiles = 3, x = 0, z = 0) {
  const grid = { tiles, tileSize: 5, heights: new Float32Array() };
  const indices = tileGround(tiles, blockAt(grid, x), blockAt(grid, z));
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const corners = [...indices.subarray(3 * triangle, 3 * triangle + 3)];
    const [a, b, c] = corners.map((corner) => [corner % (tiles + 1), Math.floor(corner / (tiles + 1))]);
    const area = ((b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1])) / 2;
    return { corners, places: [a, b, c], area };
  });
}

test('from any viewpoint the ground has no crack, gap or overlap', () => {
  const coordinate = fc.integer({ min: -400, max: 400 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 36 }), coordinate, coordinate, (blocks, x, z) => {
      const tiles = 3 * blocks;
      const triangles = trianglesSeenFrom(tiles, x, z);
      const edges = triangles.flatMap(({ corners, places }) =>
        [1, 2, 0].map((to, from) => ({
          name: `${corners[from]} ${corners[to]}`,
          twin: `${corners[to]} ${corners[from]}`,
          isOnRim: [0, 1].some(
            (axis) => places[from][axis] === places[to][axis] && places[to][axis] % tiles === 0,
          ),
        })),
      );
      const names = new Set(edges.map(({ name }) => name));

      // Triangles that share both ends of an edge meet all along it, whatever the heights.
      expect(edges.filter(({ twin, isOnRim }) => !isOnRim && !names.has(twin))).toEqual([]);
      expect(names.size).toBe(edges.length);
      expect(triangles.filter(({ area }) => area <= 0)).toEqual([]);
      expect(triangles.reduce((sum, { area }) => sum + area, 0)).toBe(tiles * tiles);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('near tiles are drawn in full, and far off one tile stands for nine', () => {
  const triangles = trianglesSeenFrom(144, 60, -30);
  const areas = (least = 0, most = 0) =>
    new Set(
      triangles
        .filter(({ places: [[x, z]] }) => {
          const tilesAway = Math.max(Math.abs(x - (72 + 60 / 5)), Math.abs(z - (72 - 30 / 5)));
          return tilesAway >= least && tilesAway < most;
        })
        .map(({ area }) => area),
    );
  expect(areas(0, 3 * NEAR_BLOCKS)).toEqual(new Set([0.5]));
  expect(areas(3 * (NEAR_BLOCKS + 2), Infinity)).toEqual(new Set([4.5]));
});
