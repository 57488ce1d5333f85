import { findGroups } from '../../../src/formats/scan/groups';
import { traceCentreLine } from '../../../src/games/viral/anatomy/parts';
import { BLOOD_RANGE, synthesiseScan } from '../../../src/games/viral/anatomy/synthetic-scan';
import { BONES, VEINS } from '../../../src/games/viral/anatomy/table';
import { type Body, bodyCells, buildBody, SIGHT, visibleRuns } from '../../../src/games/viral/level';
import { pick, randomDirection, seededRandom } from '../../../src/math/random';
import { directionTo, type Vec3, vec3, vector } from '../../../src/math/vector';
import { createContainment } from '../../../src/space/containment';
import { indexMesh, meshSpace } from '../../../src/space/mesh-space';
import { createHit, type Space } from '../../../src/space/space';
import { countFlaws, enclosedVolume, pointOf, pointsByWalls } from '../../formats/scan/shapes';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const progress = [];
const hit = createHit();
let body: Body;
let space: Space;
let centres: Vec3[];
let byWalls: Vec3[];

beforeAll(async () => {
  body = await buildBody((share) => progress.push(share));
  space = meshSpace(body.walls);
  centres = Array.from(body.graph.clearances, (_, cell) => pointOf(body.graph.centres, cell));
  byWalls = pointsByWalls(body.levels[0], space);
});

const triangleCount = (level) => body.levels[level].indices.length / 3;
const linksOf = (cell) =>
  body.graph.links.subarray(body.graph.firstLink[cell], body.graph.firstLink[cell + 1]);
const placeAt = (point) =>
  body.places.reduce((best, place) =>
    vec3.distance(place.at, point) < vec3.distance(best.at, point) ? place : best,
  ).name;

test('progress only rises', () => {
  expect(new Set(progress).size).toBeGreaterThan(3);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

describe('segmentation', () => {
  test('removes the vein, the spine and the specks, though they are within the range', () => {
    const scan = synthesiseScan();
    const contains = createContainment(body.levels[0]);
    expect(findGroups(scan, BLOOD_RANGE).sizes.filter(Boolean).length).toBeGreaterThan(1000);
    for (const { at } of [...VEINS, ...BONES].flatMap(traceCentreLine)) {
      const [x, y, z] = at.map((value, axis) => Math.round((value - scan.origin[axis]) / scan.spacing[axis]));
      expect(scan.values[x + scan.dims[0] * (y + scan.dims[1] * z)]).toBeGreaterThan(BLOOD_RANGE.least);
      expect(contains(at)).toBe(false);
    }
  });

  test('leaves one surface, with no island and no shortcut between vessels', () => {
    // Euler's formula for a sphere.
    expect(body.levels[0].positions.length / 3 - triangleCount(0) / 2).toBe(2);
  });

  test('keeps every named vessel and chamber, with cells along it', () => {
    const { cellAt } = bodyCells(body);
    const contains = createContainment(body.levels[0]);
    const missing = body.places.filter(
      ({ at }) => !contains(at) || vec3.distance(at, centres[cellAt(at)]) > 14,
    );
    expect(missing).toEqual([]);
  });
});

describe('levels of detail', () => {
  test('there are ten, from about 240,000 triangles, each half the last', () => {
    expect(body.levels).toHaveLength(10);
    expect(triangleCount(0) / 240_000).toBeCloseTo(1, 1);
    for (const level of LEVELS.slice(1))
      expect(triangleCount(level) / triangleCount(level - 1)).toBeCloseTo(0.5, 2);
  });

  test.each(LEVELS)('level %i is closed, manifold and faces the lumen', (level) => {
    expect(countFlaws(body.levels[level])).toBe(0);
    expect(enclosedVolume(body.levels[level])).toBeGreaterThan(0);
  });

  test.each(LEVELS)('level %i holds every camera point', (level) => {
    const contains = createContainment(body.levels[level]);
    expect(byWalls.length).toBeGreaterThan(100_000);
    expect([...byWalls, ...centres].filter((eye) => !contains(eye))).toHaveLength(0);
  });

  test.each([
    [3, 1.1],
    [6, 1.35],
    [9, 3],
  ])('level %i swells to less than %d times the true volume', (level, limit) => {
    expect(enclosedVolume(body.levels[level]) / enclosedVolume(body.levels[0])).toBeLessThan(limit);
  });
});

describe('cells', () => {
  test('are roomy, joined, and have true clearances', () => {
    expect(centres.length).toBeGreaterThan(800);
    expect(centres.length).toBeLessThan(2500);
    expect(Math.min(...body.graph.clearances)).toBeGreaterThan(2.5);
    expect(Math.max(...bodyCells(body).pathsTo(body.heart).distances)).toBeLessThan(Infinity);
    for (const [cell, centre] of centres.entries()) {
      expect(body.graph.clearances[cell]).toBeCloseTo(space.clearance(centre, 100), 4);
    }
  });

  test('every link runs both ways and lets a sphere of radius 1.3 through', () => {
    const isBad = (cell, other) =>
      !linksOf(other).includes(cell) ||
      space.sweep(centres[cell], vec3.subtract(vector(), centres[other], centres[cell]), 1.3, hit);
    expect(centres.filter((_, cell) => linksOf(cell).some((other) => isBad(cell, other)))).toEqual([]);
  });

  test('each centre is in its own cell, and a point by a wall is in one close by', () => {
    const { cellAt } = bodyCells(body);
    expect(centres.map(cellAt)).toEqual([...centres.keys()]);
    expect(byWalls.filter((point) => vec3.distance(point, centres[cellAt(point)]) > 20)).toHaveLength(0);
  });
});

describe('the survey', () => {
  test('leads from a femoral artery to the left ventricle, through the parts between in order', () => {
    const names = [...body.route].map((cell) => placeAt(centres[cell]));
    expect([body.route[0], body.route.at(-1)]).toEqual([body.start, body.heart]);
    expect([...new Set(names)]).toEqual([
      'Femoral artery',
      'External iliac artery',
      'Common iliac artery',
      'Aortic bifurcation',
      'Abdominal aorta',
      'Thoracic aorta',
      'Aortic arch',
      'Ascending aorta',
      'Aortic root',
      'Aortic valve',
      'Left ventricle',
    ]);
  });

  test('gives a route of 1,400 to 1,600 units, along links and well clear of the walls', () => {
    let length = 0;
    for (const [step, cell] of body.route.subarray(1).entries()) {
      expect(linksOf(body.route[step])).toContain(cell);
      expect(body.graph.clearances[cell]).toBeGreaterThan(6);
      length += vec3.distance(centres[body.route[step]], centres[cell]);
    }
    expect(length).toBeGreaterThan(1400);
    expect(length).toBeLessThan(1600);
  });

  test('finds the aortic valve, facing the heart', () => {
    const { centre, axis, radius } = body.valve;
    expect(placeAt(centre)).toBe('Aortic valve');
    expect(Math.abs(radius - 13)).toBeLessThan(1.5);
    expect(vec3.dot(axis, directionTo(vector(), centre, centres[body.heart]))).toBeGreaterThan(0.9);
  });
});

describe('culling', () => {
  test('along the route, the median share of triangles drawn is under 20%', () => {
    const shares = [...body.route]
      .map((cell) => visibleRuns(body, 0, centres[cell]))
      .map((runs) => runs.reduce((sum, run) => sum + run.indexCount / 3, 0) / triangleCount(0))
      .sort((a, b) => a - b);
    expect(shares[Math.floor(shares.length / 2)]).toBeLessThan(0.2);
  });

  test('gives at most 12 runs, in one array for as long as the camera keeps to a region', () => {
    for (const level of LEVELS) {
      expect(Math.max(...centres.map((eye) => visibleRuns(body, level, eye).length))).toBeLessThanOrEqual(12);
    }
    const eye = centres[body.start];
    expect(visibleRuns(body, 0, vec3.add(vector(), eye, [0, 0.5, 0]))).toBe(visibleRuns(body, 0, eye));
  });

  test.each(LEVELS)('level %i hides no wall that a ray reaches', (level) => {
    const drawn = meshSpace(indexMesh(body.levels[level]));
    const random = seededRandom(level);
    const direction = vector();
    let hidden = 0;
    for (let ray = 0; ray < 20_000; ray++) {
      const eye = pick(random, ray % 3 ? byWalls : centres);
      // Rays in random directions mostly stop close by, so half aim at other cells.
      if (ray % 2) randomDirection(direction, random);
      else
        directionTo(
          direction,
          eye,
          vec3.add(direction, pick(random, centres), randomDirection(direction, random)),
        );
      if (!drawn.ray(eye, direction, SIGHT, hit)) continue;
      const holds = ({ firstIndex, indexCount }) =>
        3 * hit.triangle >= firstIndex && 3 * hit.triangle < firstIndex + indexCount;
      if (!visibleRuns(body, level, eye).some(holds)) hidden++;
    }
    expect(hidden).toBe(0);
  });
});
