import { parseMine } from '../../../src/formats/mine/mine';
import { meshOf, solidSides } from '../../../src/formats/mine/triangles';
import { between, chance, pick } from '../../../src/math/random';
import { indexMesh, meshSpace } from '../../../src/space/mesh-space';
import { cross, dot, minus, plus, times, trianglesOf } from '../../space/brute-force';

/** Units along the side of a block. Block 0, 0, 0 is centred on the origin. */
export const CUBE = 10;

/** The JSON of a mine with a cube for each block, in order. It has a start in the first, unless `extras` lists objects. */
export function blockFile(blocks, extras = {}) {
  const corners = [];
  const numbers = new Map();
  const cubes = blocks.map((block) => ({
    texture: 'rock',
    corners: [0, 1, 2, 3, 4, 5, 6, 7].map((place) => {
      const corner = block.map((part, axis) => CUBE * (part + ((place >> axis) & 1) - 0.5));
      if (!numbers.has(String(corner))) numbers.set(String(corner), corners.push(corner) - 1);
      return numbers.get(String(corner));
    }),
  }));
  const objects = [{ kind: 'start', at: times(blocks[0], CUBE) }];
  return { version: 1, name: 'Tiny', corners, cubes, objects, ...extras };
}

export const blockMine = (blocks, extras = {}) => parseMine(blockFile(blocks, extras), 'tiny.mine.json');

/** Blocks along +Z, which is north. */
export const corridor = (length) => Array.from({ length }, (_, z) => [0, 0, z]);

export const spaceOf = (mine) => meshSpace(indexMesh(meshOf(mine, solidSides(mine))));

/** A cube's twelve triangles, for the brute-force queries. */
export function hullOf(mine, cube) {
  return trianglesOf(
    meshOf(
      mine,
      [0, 1, 2, 3, 4, 5].map((side) => 6 * cube + side),
    ),
  );
}

/** Tunnels, loops and rooms, dug by a random walk in a box that is `span` blocks wide. */
export function digBlocks(random, count, span) {
  const dug = new Map([['0,0,0', [0, 0, 0]]]);
  let [block, axis, step] = [[0, 0, 0], 0, 1];
  while (dug.size < count) {
    if (chance(random, 0.5)) [axis, step] = [pick(random, [0, 1, 2]), pick(random, [-1, 1])];
    block = block.with(axis, Math.max(0, Math.min(span - 1, block[axis] + step)));
    dug.set(String(block), block);
  }
  return [...dug.values()];
}

const AXIS_PAIRS = [
  [0, 1],
  [1, 2],
  [2, 0],
];

/** Whether no way of folding a block's sides can make it cross itself: they all face its middle. */
function isSound(corners) {
  const middle = times(
    corners.reduce((sum, corner) => plus(sum, corner)),
    1 / 8,
  );
  return corners.every((corner, place) =>
    AXIS_PAIRS.every(([a, b]) => {
      const flips = ((place ^ (place >> 1) ^ (place >> 2)) & 1) === 0 ? 1 : -1;
      const normal = cross(
        minus(corners[place ^ (1 << a)], corner),
        minus(corners[place ^ (1 << b)], corner),
      );
      return flips * dot(normal, minus(middle, corner)) > 5;
    }),
  );
}

/**
 * Drags the corners of a mine of blocks about, by up to `drag` units a time, as far as they go without any block
 * of rock or air turning inside out. That leaves twisted and concave cubes, with sharp edges.
 */
export function deformedMine(random, blocks, drag = 4, extras = {}) {
  const file = blockFile(blocks, extras);
  const homes = file.corners.map((corner) => [...corner]);
  const moved = new Map(homes.map((home, index) => [String(home), file.corners[index]]));
  const offsets = [0, 1, 2, 3, 4, 5, 6, 7].map((place) =>
    [0, 1, 2].map((axis) => CUBE * ((place >> axis) & 1)),
  );
  const cornersFrom = (least) =>
    offsets.map((offset) => plus(least, offset)).map((home) => moved.get(String(home)) ?? home);
  for (const home of [...homes, ...homes, ...homes]) {
    const corner = moved.get(String(home));
    const before = [...corner];
    for (const axis of [0, 1, 2]) corner[axis] += between(random, -drag, drag);
    if (!offsets.every((offset) => isSound(cornersFrom(minus(home, offset))))) corner.splice(0, 3, ...before);
  }
  return parseMine(file, 'deformed.mine.json');
}

/** A point somewhere in one of a mine's cubes, or now and then just outside a bent one. */
export function pointNear(random, mine, cube = Math.floor(between(random, 0, mine.cubes.length))) {
  let points = mine.cubes[cube].corners.map((corner) => mine.corners[corner]);
  while (points.length > 1) {
    const [share, half] = [between(random, 0, 1), points.length / 2];
    points = points
      .slice(0, half)
      .map((point, at) => plus(times(point, share), points[at + half], 1 - share));
  }
  return points[0];
}
