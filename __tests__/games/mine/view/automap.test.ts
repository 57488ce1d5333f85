import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { createAutomap } from '../../../../src/games/mine/view/automap';
import { chartMine } from '../../../../src/games/mine/view/chart';
import { UNTURNED } from '../../../../src/math/rotation';
import { blockMine, corridor } from '../../../formats/mine/tiny-mines';

jest.mock('../../../../src/games/mine/view/shaders/hologram.fragment.glsl', () => '');
jest.mock('../../../../src/games/mine/view/shaders/hologram.vertex.glsl', () => '');
Logger.LogLevels = Logger.WarningLogLevel;

const chart = (mine, explored, openness = [0]) => chartMine(mine, Uint8Array.from(explored), openness);
const fittings = ({ faces }) => faces.map(({ feature }) => feature).filter((feature) => feature !== 'wall');
const withSideRoom = (wall) =>
  blockMine([...corridor(3), [1, 0, 1]], { walls: [{ cube: 1, side: 'east', ...wall }] });

test('a straight corridor has edges along its corners and round its ends, and no others', () => {
  const { faces, edges } = chart(blockMine(corridor(3)), [1, 1, 1]);
  expect(faces).toHaveLength(3 * 4 + 2);
  expect(edges).toHaveLength(3 * 4 + 2 * 4);
});

test('only explored cubes are charted, and the way on is marked', () => {
  const known = chart(blockMine(corridor(3)), [1, 0, 0]);
  expect(known.faces).toHaveLength(6);
  expect(fittings(known)).toEqual(['frontier']);
});

test.each([
  ['red', 'red'],
  ['trigger', 'sealed'],
  [undefined, 'door'],
])('a door with the lock %s is charted once, as %s', (lock, feature) => {
  const mine = withSideRoom({ kind: 'door', lock });
  expect(fittings(chart(mine, [1, 1, 1, 0]))).toEqual([feature]);
  expect(fittings(chart(mine, [1, 1, 1, 1]))).toEqual([feature]);
});

test.each(['secret', 'illusion', 'cracked', 'solid'])('a shut %s wall is charted just as rock is', (kind) => {
  expect(chart(withSideRoom({ kind }), [1, 1, 1, 0])).toEqual(chart(blockMine(corridor(3)), [1, 1, 1]));
});

test('an open secret door is a way on', () => {
  expect(fittings(chart(withSideRoom({ kind: 'secret' }), [1, 1, 1, 0], [1]))).toEqual(['frontier']);
});

test('the map grows as cubes are explored, and keeps to two meshes from mine to mine', () => {
  const engine = new NullEngine();
  const overlay = new Scene(engine);
  const map = createAutomap({ overlay });
  const figuresFor = (...explored) => {
    map.draw({
      explored: Uint8Array.from(explored),
      openness: [],
      position: [0, 0, 0],
      facing: UNTURNED,
      marks: [],
      clock: 0,
    });
    expect(overlay.meshes).toHaveLength(2);
    return overlay.meshes[1].forcedInstanceCount;
  };

  map.show(blockMine(corridor(2)));
  const oneCube = figuresFor(1, 0);
  expect(figuresFor(1, 1)).toBeGreaterThan(oneCube);
  map.show(blockMine(corridor(3)));
  expect(figuresFor(1, 0, 0)).toBe(oneCube);
  engine.dispose();
});
