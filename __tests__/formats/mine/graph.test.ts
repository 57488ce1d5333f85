import { graphOf, surveyMine } from '../../../src/formats/mine/graph';
import { parseMine } from '../../../src/formats/mine/mine';
import { seededRandom } from '../../../src/math/random';
import { vector } from '../../../src/math/vector';
import { centreOf, findPaths } from '../../../src/space/cells';
import { createHit } from '../../../src/space/space';
import { bruteContains, minus } from '../../space/brute-force';
import { blockFile, blockMine, corridor, deformedMine, digBlocks, hullOf, spaceOf } from './tiny-mines';

const SHIP_RADIUS = 1.9;
const surveyOf = (mine) => surveyMine(mine, spaceOf(mine));
const nothing = () => false;

test('a blocked wall cuts the way through it, and the long way round is left', () => {
  const ring = [
    [0, 0, 0],
    [0, 0, 1],
    [1, 0, 1],
    [1, 0, 0],
  ];
  const walls = [
    { cube: 0, side: 'north', kind: 'door' },
    { cube: 3, side: 'west', kind: 'door' },
  ];
  const survey = structuredClone(surveyOf(blockMine(ring, { walls })));
  const distance = (isBlocked) => findPaths(graphOf(survey, isBlocked), 1).distances[0];
  expect(distance(nothing)).toBe(10);
  expect(distance((wall) => wall === 0)).toBe(30);
  expect(distance(() => true)).toBe(Infinity);
});

test('an opening too narrow for a sphere is left out of its graph', () => {
  const file = blockFile(corridor(2));
  for (const corner of file.corners) if (corner[2] === 5) corner[0] /= 5;
  const survey = surveyOf(parseMine(file, 'slit'));
  expect(findPaths(graphOf(survey, nothing, 0.5), 1).distances[0]).toBeLessThan(Infinity);
  expect(findPaths(graphOf(survey, nothing, SHIP_RADIUS), 1).distances[0]).toBe(Infinity);
});

test.each([1, 2, 3, 4])('cells lie in their cubes, and a sphere can follow each link (mine %i)', (seed) => {
  const random = seededRandom(seed);
  const mine = deformedMine(random, digBlocks(random, 40, 6));
  const space = spaceOf(mine);
  const survey = surveyMine(mine, space);
  const { clearances, firstLink, links, widthOfLink } = survey;
  const centre = (cell) => centreOf(vector(), survey, cell);
  for (const cube of mine.cubes.keys()) expect(bruteContains(hullOf(mine, cube), centre(cube))).toBe(true);
  for (const [cell, clearance] of clearances.entries()) {
    expect(clearance).toBeCloseTo(space.clearance(centre(cell), Infinity), 4);
    for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) {
      const move = minus(centre(links[link]), centre(cell));
      expect(space.sweep(centre(cell), move, widthOfLink[link] - 1e-4, createHit())).toBe(false);
      expect(widthOfLink[link]).toBeGreaterThan(
        0.7 * Math.min(clearance, clearances[links[link]], SHIP_RADIUS),
      );
    }
  }
  expect(Math.max(...findPaths(graphOf(survey, nothing), 0).distances)).toBeLessThan(Infinity);
});
