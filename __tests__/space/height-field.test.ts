import fc from 'fast-check';
import { between, seededRandom } from '../../src/math/random';
import { addTile, cornerPositions, heightField } from '../../src/space/height-field';
import { isAboveGround } from '../../src/space/height-field-containment';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { createHit } from '../../src/space/space';

const random = seededRandom(1);
// Low ground with a few spikes, which a careless height bound would overlook.
const heights = Float32Array.from({ length: 13 * 13 }, () =>
  between(random, 0, between(random, 0, 1) < 0.1 ? 20 : 2),
);
const grid = { tiles: 12, tileSize: 4, heights };
const field = heightField(grid);
const runs = { seed: 1, numRuns: 3000 };
const upTo = (most = 1) => fc.integer({ min: -1000, max: 1000 }).map((step) => (step * most) / 1000);

test('the height at a place is where a falling ray lands', () => {
  fc.assert(
    fc.property(upTo(23.9), upTo(23.9), (x, z) => {
      const hit = createHit();
      expect(field.ray([x, 400, z], [0, -1, 0], 400.1, hit)).toBe(true);
      expect(400 - hit.distance).toBeCloseTo(field.heightAt(x, z), 6);
    }),
    runs,
  );
});

test('beyond the grid, the height is that of the nearest edge', () => {
  expect(field.heightAt(-99, -99)).toBe(heights[0]);
  expect(field.heightAt(99, 99)).toBeCloseTo(heights[heights.length - 1], 9);
});

test('the shortcut through open air never changes an answer', () => {
  const triangles: number[] = [];
  for (let tile = 0; tile < 12 * 12; tile++) addTile(triangles, tile + Math.floor(tile / 12), 1, 13);
  const plain = meshSpace(
    indexMesh({ positions: cornerPositions(grid), indices: new Uint32Array(triangles) }),
  );
  const move = fc.tuple(upTo(7), upTo(7), upTo(7));
  fc.assert(
    fc.property(upTo(30), upTo(8), upTo(30), move, upTo(5), (x, y, z, by, size) => {
      const from = [x, y + 9, z] as const;
      const radius = Math.abs(size) + 0.1;
      expect(field.sweep(from, by, radius, createHit())).toBe(plain.sweep(from, by, radius, createHit()));
      expect(field.clearance(from, radius)).toBe(plain.clearance(from, radius));
    }),
    runs,
  );
});

test('a point just over the triangles is above the ground, and one just under them is not', () => {
  const isAbove = isAboveGround(grid);
  fc.assert(
    fc.property(upTo(23.9), upTo(23.9), (x, z) => {
      expect(isAbove([x, field.heightAt(x, z) + 1e-4, z])).toBe(true);
      expect(isAbove([x, field.heightAt(x, z) - 1e-4, z])).toBe(false);
    }),
    runs,
  );
  expect(isAbove([25, 99, 0])).toBe(false);
  expect(isAbove([0, Number.NaN, 0])).toBe(false);
});
