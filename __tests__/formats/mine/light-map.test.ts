import { BRIGHTEST, paintTiles, probeOf } from '../../../src/formats/mine/light-atlas';
import { bakeLight } from '../../../src/formats/mine/light-map';
import { pointOnTile, tilesOf } from '../../../src/formats/mine/light-tiles';
import { blockFile, blockMine, corridor } from './tiny-mines';

const lamp = (at, reach = 60, circuit = undefined) => ({ at, colour: [2, 1, 0.5], reach, circuit });
const room = (width, length) =>
  Array.from({ length: width * length }, (_, at) => [at % width, 0, Math.floor(at / width)]);

/** The red light and the way to it, in each texel of the atlas that lies on a spot. */
function texelsAt(mine, spot, map = bakeLight(mine)) {
  const { span, across, atlas } = map;
  return tilesOf(mine).flatMap((tile, index) =>
    Array.from({ length: span * span }, (_, place) => [place % span, Math.floor(place / span)])
      .filter(([x, y]) => {
        const point = pointOnTile([], mine, tile, x / (span - 1), y / (span - 1));
        return spot.every((part, axis) => Math.abs(part - point[axis]) < 1e-6);
      })
      .map(([x, y]) => {
        const pixel =
          4 * ((index % across) * span + x + (Math.floor(index / across) * span + y) * across * span);
        const way = [...atlas.directions.subarray(pixel, pixel + 3)].map((part) => part / 127.5 - 1);
        return { red: BRIGHTEST * (atlas.colours[pixel] / 255) ** 4, way };
      }),
  );
}
const redAt = (...given) => texelsAt(...given)[0].red;

test('a pillar casts a shadow, which bounced light keeps from being black', () => {
  const lamps = [lamp([10, 0, 0])];
  const pillared = room(3, 3).filter(([x, , z]) => x !== 1 || z !== 1);
  const open = redAt(blockMine(room(3, 3), { lamps }), [10, -5, 20]);
  const shaded = redAt(blockMine(pillared, { lamps }), [10, -5, 20]);

  expect(shaded).toBeLessThan(open / 5);
  expect(shaded).toBeGreaterThan(0);
});

test('light fades with distance, and stops at its reach', () => {
  const mine = blockMine(corridor(4), { lamps: [lamp([0, 0, 0], 20)] });
  const [near, far, beyond] = [0, 10, 20].map((z) => redAt(mine, [0, -5, z]));

  expect(near).toBeGreaterThan(2 * far);
  expect(far).toBeGreaterThan(0);
  expect(beyond).toBe(0);
});

test('a lamp on the roof throws a pool of light, and one in mid air shines all round', () => {
  const contrast = (height) => {
    const mine = blockMine(room(5, 5), { lamps: [lamp([20, height, 20], 100)] });
    return redAt(mine, [20, -5, 20]) / redAt(mine, [20, -5, 35]);
  };

  expect(contrast(4)).toBeGreaterThan(5);
  expect(contrast(2)).toBeLessThan(2);
});

test('a lamp on a wall shines down it', () => {
  const mine = blockMine(corridor(3), { lamps: [lamp([4, 0, 10])] });

  expect(redAt(mine, [0, -5, 10])).toBeGreaterThan(5 * redAt(mine, [0, 5, 10]));
});

test('a texel knows the way to its lamp', () => {
  const [{ way }] = texelsAt(blockMine(corridor(2), { lamps: [lamp([0, 0, 0])] }), [0, -5, 10]);

  expect(way[0]).toBeCloseTo(0, 1);
  expect(way[1]).toBeGreaterThan(0.3);
  expect(way[2] / way[1]).toBeCloseTo(-2, 0);
});

test.each([
  ['door', false],
  ['illusion', false],
  ['grating', true],
  ['glass', true],
  ['field', true],
])('light passes a %s: %s', (kind, passes) => {
  const mine = blockMine(corridor(2), {
    lamps: [lamp([0, 0, 0])],
    walls: [{ cube: 0, side: 'north', kind }],
  });

  expect(redAt(mine, [0, -5, 10]) > 0.5).toBe(passes);
  expect(texelsAt(mine, [0, -5, 5]).every(({ red }) => red > 0)).toBe(passes);
});

test('a circuit that starts dark lights the walls and the probes once it is switched on', () => {
  const mine = blockMine(corridor(2), { lamps: [lamp([0, 0, 0], 60, 'hall')], dark: ['hall'] });
  const alwaysOn = bakeLight(blockMine(corridor(2), { lamps: [lamp([0, 0, 0])] }));
  const map = structuredClone(bakeLight(mine));
  expect(redAt(mine, [0, -5, 10], map)).toBe(0);
  expect([...probeOf(map, 1, () => false)]).toEqual([0, 0, 0]);

  paintTiles(map.atlas, map, map.layers[1].tiles.keys(), () => true);

  expect([...map.atlas.colours]).toEqual([...alwaysOn.atlas.colours]);
  expect(probeOf(map, 1, () => true)[0]).toBeGreaterThan(0.5);
});

test('sides of rock agree where they meet, even across the edge of a shadow', () => {
  const mine = blockMine([...corridor(2), [1, 0, 1]], { lamps: [lamp([0, 0, 0])] });
  const [lit, averted] = texelsAt(mine, [5, 0, 5]);

  expect(averted).toEqual(lit);
});

test('a glowing cube needs no lamp, and is darker in its corners', () => {
  const mine = blockMine(corridor(1), { cubes: [{ ...blockFile(corridor(1)).cubes[0], glow: 0.5 }] });

  expect(redAt(mine, [0, -5, 0])).toBeCloseTo(0.5, 1);
  expect(redAt(mine, [5, -5, 0])).toBeLessThan(0.25);
});

test('a huge mine is baked more coarsely', () => {
  expect(bakeLight(blockMine(corridor(900))).span).toBeLessThan(bakeLight(blockMine(corridor(9))).span);
});
