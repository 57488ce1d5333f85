import { decode } from 'fast-png';
import { bakeTexture } from '../../../src/formats/texture/bake';
import { readTexture } from '../../../src/formats/texture/schema';

const [WIDTH, HEIGHT] = [128, 64];
const recipeOf = (layer) =>
  readTexture(
    JSON.stringify({ version: 1, size: [WIDTH, HEIGHT], layers: [layer], ramp: ['#000000', '#ffffff'] }),
    'x.texture.json',
  );

test.each([
  { pattern: 'clouds', frequency: [2, 2], octaves: 2 },
  { pattern: 'veins', frequency: [1, 3] },
  { pattern: 'spots', count: 40 },
  { pattern: 'walls', count: 40 },
])('$pattern has contrast, and no more of it at the seam than elsewhere', (layer) => {
  const { data } = decode(bakeTexture(recipeOf(layer)));
  const stepAfter = (column) => {
    let sum = 0;
    for (let row = 0; row < data.length; row += WIDTH) {
      sum += Math.abs(data[row + column] - data[row + ((column + 1) % WIDTH)]);
    }
    return sum;
  };
  const innerSteps = Array.from({ length: WIDTH - 1 }, (_, column) => stepAfter(column));
  expect(new Set(data).size).toBeGreaterThan(8);
  expect(stepAfter(WIDTH - 1)).toBeLessThanOrEqual(Math.max(...innerSteps));
});

test('a broken recipe is refused with its place', () => {
  expect(() => recipeOf({ pattern: 'spots', count: 0 })).toThrow(/^x\.texture\.json: layers\.0\.count: /);
});

test('a patch covers its own area and no more, over those before it', () => {
  const patches = [
    { name: 'left', area: [0, 0, 0.5, 1], ramp: ['#ff0000'] },
    { name: 'top', area: [0, 0, 0.5, 0.5], ramp: ['#0000ff'] },
  ];
  const layers = [{ pattern: 'spots', count: 2, weight: 0 }];
  const text = JSON.stringify({ version: 1, size: [2, 2], layers, ramp: ['#000000', '#ffffff'], patches });
  const { data, palette } = decode(bakeTexture(readTexture(text, 'x.texture.json')));
  expect([...data].map((shade) => palette[shade].join())).toEqual(['0,0,255', '0,0,0', '255,0,0', '0,0,0']);
});
