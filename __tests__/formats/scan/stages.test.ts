import fc from 'fast-check';
import { measureDepths } from '../../../src/formats/scan/depth-field';
import { findGroups, largestGroup } from '../../../src/formats/scan/groups';
import { isolateLumen } from '../../../src/formats/scan/lumen';
import { flawedVertices, withoutFins } from '../../../src/formats/scan/manifold';
import { smoothSurface } from '../../../src/formats/scan/smooth';
import { extractSurface } from '../../../src/formats/scan/surface';
import { vec3 } from '../../../src/math/vector';
import { BRIGHT, blurred, countFlaws, enclosedVolume, pointOf, volumeOf } from './shapes';

const SIDE = 5;
const speckled = fc
  .array(fc.constantFrom(0, 200), { minLength: SIDE ** 3, maxLength: SIDE ** 3 })
  .filter((values) => values.includes(200))
  .map((values) => ({ dims: [SIDE, SIDE, SIDE], spacing: [1, 1, 1], origin: [0, 0, 0], values }));

function wallsOf(volume) {
  const groups = findGroups(volume, BRIGHT);
  const lumen = isolateLumen(volume, groups, largestGroup(groups));
  return { lumen, mesh: smoothSurface(extractSurface(lumen, volume, BRIGHT)) };
}

function sizesByFlooding({ values }) {
  const left = new Set([...values.keys()].filter((voxel) => values[voxel]));
  const placeOf = (voxel) => [voxel % SIDE, Math.floor(voxel / SIDE) % SIDE, Math.floor(voxel / SIDE ** 2)];
  const sizes = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const voxel of group) {
      for (const other of left) {
        if (vec3.distance(placeOf(voxel), placeOf(other)) === 1 && left.delete(other)) group.push(other);
      }
    }
    sizes.push(group.length);
  }
  return sizes;
}

describe('grouping', () => {
  test('agrees with flooding across faces', () => {
    fc.assert(
      fc.property(speckled, (volume) => {
        const groups = findGroups(volume, BRIGHT);
        const expected = sizesByFlooding(volume);
        expect([...groups.sizes].filter(Boolean)).toEqual(expected);
        expect(groups.sizes[largestGroup(groups)]).toBe(Math.max(...expected));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('keeps both ends of the range, and nothing beyond them', () => {
    const row = volumeOf([6, 1, 1], ([x]) => [99, 100, 1000, 1001, Number.NaN, 500][x]);
    expect([...findGroups(row, BRIGHT).sizes]).toEqual([2, 1]);
  });

  test('says so when the range holds nothing', () => {
    expect(() => wallsOf(volumeOf([3, 3, 3], () => 0))).toThrow('No voxel');
  });
});

describe('the surface', () => {
  test('of any voxels is closed, manifold and faces inward, even at the edge of the scan', () => {
    fc.assert(
      fc.property(speckled, (volume) => {
        const { mesh } = wallsOf(volume);
        expect(countFlaws(mesh)).toBe(0);
        expect(flawedVertices(mesh.indices)).toEqual([]);
        expect(enclosedVolume(mesh)).toBeGreaterThan(0);
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  const centre = [14.2, 14.5, 15.1];
  const ball = (intensityAt) =>
    volumeOf([30, 24, 20], (at) => intensityAt(10 - vec3.distance(at, centre)), [1, 1.25, 1.5]);

  function worstErrors({ positions, normals }) {
    let [radius, agreement] = [0, 1];
    for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
      const inward = vec3.subtract([], centre, pointOf(positions, vertex));
      radius = Math.max(radius, Math.abs(vec3.length(inward) - 10));
      agreement = Math.min(agreement, vec3.dot(vec3.normalize(inward, inward), pointOf(normals, vertex)));
    }
    return { radius, degrees: (Math.acos(agreement) * 180) / Math.PI };
  }

  test('of a blurred ball in unequal voxels is round to a tenth of a voxel', () => {
    const { radius, degrees } = worstErrors(wallsOf(ball(blurred)).mesh);
    expect(radius).toBeLessThan(0.1);
    expect(degrees).toBeLessThan(4);
  });

  test('of a mask loses its steps', () => {
    expect(worstErrors(wallsOf(ball((depth) => (depth > 0 ? 200 : 0))).mesh).degrees).toBeLessThan(20);
  });

  test('leaves out specks, both in the tissue and in the lumen', () => {
    const volume = ball((depth) => (depth > 8 ? 0 : blurred(depth)));
    volume.values[0] = 200;
    expect(worstErrors(wallsOf(volume).mesh).radius).toBeLessThan(0.1);
  });

  test('gives depths on both sides of the wall', () => {
    const { lumen, mesh } = wallsOf(ball(blurred));
    const { depthAt } = measureDepths(lumen, mesh);
    for (const depth of [-2, -0.5, 0, 0.5, 3, 7]) {
      const measured = depthAt(centre[0] + 0.6 * (10 - depth), centre[1], centre[2] - 0.8 * (10 - depth));
      expect(Math.abs(measured - depth)).toBeLessThan(0.25);
    }
    expect(depthAt(500, 0, 0)).toBeLessThan(-2);
  });
});

describe('checking a simplified surface', () => {
  const tetrahedron = (a, b, c, d) => [a, b, c, a, c, d, a, d, b, b, d, c];
  const whole = tetrahedron(0, 1, 2, 3);

  test.each([
    ['a hole', whole.slice(3)],
    ['a shared vertex', [...whole, ...tetrahedron(0, 4, 5, 6)]],
    ['a shared edge', [...whole, ...tetrahedron(0, 1, 4, 5)]],
  ])('refuses %s', (_, indices) => {
    expect(flawedVertices(Uint32Array.from(indices))).not.toEqual([]);
  });

  test('drops triangles that lie back to back', () => {
    expect([...withoutFins(Uint32Array.of(0, 1, 4, ...whole, 4, 1, 0))]).toEqual(whole);
  });
});
