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
