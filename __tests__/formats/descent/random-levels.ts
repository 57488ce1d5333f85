import { between, chance, pick } from '../../../src/math/random';
import { digBlocks } from '../mine/tiny-mines';
import { blockLevel, FLAG_OF_ACTION, TAILS, VERSIONS } from './level-writer';

export const below = (random, count) => Math.floor(between(random, 0, count));

/** A sound level of any version, with every sort of fitting strewn through it. */
export function randomLevel(random, cubeCount = 10, span = 4) {
  const blocks = digBlocks(random, cubeCount, span);
  const versions = pick(random, VERSIONS);
  const some = (most, make) => Array.from({ length: below(random, most + 1) }, make);
  const anySide = () => [below(random, cubeCount), below(random, 6)];
  const sides = [
    ...new Map(some(Math.min(cubeCount, 250), anySide).map((side) => [String(side), side])).values(),
  ];
  const targets = () => some(10, () => pick(random, [...sides, anySide()]));
  const actions = versions[0] === 1 ? Object.keys(FLAG_OF_ACTION).map(Number) : [...Array(14).keys()];
  const triggers = some(Math.min(cubeCount / 2, 100), () => ({
    action: pick(random, actions),
    isOnce: chance(random, 0.5),
    targets: targets(),
  }));
  const level = blockLevel(blocks, {
    versions,
    triggers,
    reactorTargets: targets(),
    walls: sides.map(([segment, side]) => ({
      segment,
      side,
      type: below(random, 8),
      flags: pick(random, [0, 0, 1, 2, 8, 16, 32]),
      key: pick(random, [0, 1, 1, 2, 4, 8]),
      trigger: pick(random, [255, ...triggers.keys()]),
      overlay: pick(random, [0, 416]),
    })),
    matcens: some(2, () => ({
      segment: below(random, cubeCount),
      robots: [below(random, 31), versions[1] > 25 ? 63 : 31],
    })),
    objects: some(Math.min(cubeCount, 350), () => {
      const segment = below(random, cubeCount);
      return {
        type: pick(random, [2, 2, 3, 5, 7, 7, 9, 11, 14, 18]),
        id: below(random, 48),
        segment,
        position: blocks[segment].map((part) => 20 * part + below(random, 19) - 9),
        drop: [pick(random, [255, 2, 7]), below(random, 48), 1],
        movement: pick(random, TAILS.movement),
        control: pick(random, TAILS.control),
        render: pick(random, TAILS.render),
      };
    }),
  });
  const hasTypes = versions[0] === 1 || versions[0] >= 5;
  for (const segment of level.segments)
    Object.assign(segment, {
      type: hasTypes ? pick(random, [0, 0, 0, 0, 0, 0, 0, 1, 3, 4]) : 0,
      texture: below(random, 8) * 50,
      light: below(random, 5) / 4,
    });
  return level;
}

/** Flattens, folds, mirrors, twists and copies some of a level's cubes, and throws some objects into the rock. */
export function mangle(random, level) {
  const { vertices, segments, objects } = level;
  const harms = [
    ({ corners }) =>
      [0, 1, 2, 3].map((corner) => vertices[corners[corner + 4]].splice(0, 3, ...vertices[corners[corner]])),
    ({ corners }) =>
      corners.slice(4).map((corner) => vertices[corner].splice(2, 1, vertices[corner][2] - 30)),
    ({ corners }) =>
      vertices[corners[0]].splice(0, 3, ...vertices[corners[0]].map((part) => part + below(random, 60) - 30)),
    ({ corners }) => corners.push(...corners.splice(0, 4)),
    ({ corners }) => corners.splice(0, 2, corners[1], corners[0]),
    ({ corners }) => corners.fill(corners[0], 0, 1 + below(random, 8)),
    (segment) => segments.push({ ...segment, corners: [...segment.corners], children: Array(6).fill(-1) }),
    (segment) => {
      const corners = segment.corners.map(
        (corner) => vertices.push(vertices[corner].map((part) => part + 7)) - 1,
      );
      segments.push({ ...segment, corners, children: Array(6).fill(-1) });
    },
    ({ children }) => children.splice(below(random, 6), 1, below(random, segments.length + 4) - 2),
    ({ corners }) => Object.assign(pick(random, objects), { position: [...vertices[corners[0]]] }),
    () => Object.assign(pick(random, objects), { position: [500, 0, 0], segment: 9999 }),
  ];
  for (let count = 1 + below(random, 4); count > 0; count--) pick(random, harms)(pick(random, segments));
  return level;
}
