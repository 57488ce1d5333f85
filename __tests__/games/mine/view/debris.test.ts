import { meshOf, solidSides } from '../../../../src/formats/mine/triangles';
import { createWreckage } from '../../../../src/games/mine/view/debris';
import { seededRandom } from '../../../../src/math/random';
import { createContainment } from '../../../../src/space/containment';
import { openSpace } from '../../../../src/space/space';
import { blockMine, corridor, deformedMine, spaceOf } from '../../../formats/mine/tiny-mines';

const FAR_EYE = [999, 0, 0];

function wreckIn(space, seed = 1) {
  const shapes = new Set();
  let shown = [];
  const painter = {
    random: seededRandom(seed),
    sprites: { add() {} },
    particles: { emit: (effect) => effect.map(({ shape }) => shapes.add(shape)) },
  };
  const debris = createWreckage(
    painter,
    space,
    {
      add: (at, facing, radius, _flash, fade) =>
        shown.push({ at: [...at], facing: [...facing], radius, fade }),
    },
    FAR_EYE,
  );
  const play = (frames, seconds = 1 / 60) =>
    Array.from({ length: frames }, () => {
      shown = [];
      debris.draw(seconds);
      return shown;
    });
  return { debris, play, shapes };
}

test('shards thrown at the floor bounce off it, and rise more slowly than they fell', () => {
  const { debris, play } = wreckIn(spaceOf(blockMine(corridor(1))));
  debris.scatter([0, 0, 0], [1, 1, 1], 2, [0, -60, 0]);
  const frames = play(30);
  expect(frames[0].length).toBeGreaterThan(3);
  for (const shard of frames[0].keys()) {
    const heights = frames.map((frame) => frame[shard].at[1]);
    const climbs = heights.slice(1).map((height, frame) => height - heights[frame]);
    expect(Math.min(...heights)).toBeLessThan(-3.5);
    expect(Math.max(...climbs)).toBeGreaterThan(0.1);
    expect(Math.max(...climbs)).toBeLessThan(-climbs[0]);
  }
});

test.each([1 / 60, 0.25])('no shard leaves a twisted mine, however fast, in frames of %f s', (seconds) => {
  for (let seed = 0; seed < 6; seed++) {
    const mine = deformedMine(seededRandom(seed), corridor(3), 3);
    const contains = createContainment(meshOf(mine, solidSides(mine)));
    const { debris, play } = wreckIn(spaceOf(mine), seed);
    debris.scatter([0, 0, 10], [1, 1, 1], 1 + seed, [300 * seed, 0, 100 * seed]);
    const shards = play(200, seconds).flat();
    expect(shards.length).toBeGreaterThan(30);
    expect(shards.filter(({ at }) => !contains(at))).toEqual([]);
  }
});

test('shards tumble, fall, trail sparks and smoke, and fade away', () => {
  const { debris, play, shapes } = wreckIn(openSpace);
  debris.scatter([0, 0, 0], [1, 1, 1], 1);
  const frames = play(300);
  const [first, second] = frames.map(([shard]) => shard);
  expect(second.facing).not.toEqual(first.facing);
  expect(frames[150].reduce((sum, { at }) => sum + at[1], 0)).toBeLessThan(0);
  expect(shapes).toEqual(new Set(['smoke', 'glow']));
  expect(first.fade).toBe(0);
  expect(frames.flat().at(-1).fade).toBeGreaterThan(0.95);
  expect(frames.at(-1)).toEqual([]);
});

test('clearing leaves no shard', () => {
  const { debris, play } = wreckIn(openSpace);
  debris.scatter([0, 0, 0], [1, 1, 1], 3);
  debris.clear();
  expect(play(1)).toEqual([[]]);
});
