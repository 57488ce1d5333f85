import { parseTerrain } from '../../../../src/formats/terrain/schema';
import { chartCorners, SHADE_SIZE } from '../../../../src/games/mallard/view/landscape/charts';
import { createShadows } from '../../../../src/games/mallard/view/landscape/shadows';

const meadow = {
  version: 1,
  name: 'Meadow',
  tileSize: 50,
  waterLevel: 0,
  hunter: [0, 0],
  trees: [['oak', 0, 0, 10]],
  heights: Array(4).fill('1 1 1 1'),
  cover: Array(4).fill('....'),
};

test('a tree casts its shadow away from the sun, as far as its height dictates', () => {
  const shade = createShadows([1, 0.5, 2]).workOn(parseTerrain(meadow), Infinity);
  const pixelAt = (coordinate = 0) => Math.floor((coordinate / 150 + 0.5) * SHADE_SIZE);
  const sunlight = (x = 0, z = 0) => shade[4 * (pixelAt(z) * SHADE_SIZE + pixelAt(x))];
  expect(sunlight(-10, -20)).toBe(0);
  expect([sunlight(10, -20), sunlight(10, 20), sunlight(-25, -50)]).toEqual([255, 255, 255]);
});

test('a slope is shaded by its angle', () => {
  const chart = chartCorners(parseTerrain({ ...meadow, heights: Array(4).fill('0 50 100 150') }));
  const [x, z] = [...chart.subarray(4 * 5)].map((byte) => byte / 127.5 - 1);
  expect(x).toBeCloseTo(-Math.SQRT1_2, 1);
  expect(z).toBeCloseTo(0, 1);
});
