import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { createPanes } from '../../../../src/games/mine/view/panes';
import { createLighting } from '../../../../src/view/lighting';
import { createSprites } from '../../../../src/view/sprites';
import { blockMine, corridor } from '../../../formats/mine/tiny-mines';

jest.mock('../../../../src/games/mine/view/shaders/pane.glsl', () => '');
jest.mock('../../../../src/view/shaders/lighting.glsl', () => '');
jest.mock('../../../../src/view/shaders/sprite.fragment.glsl', () => '');
jest.mock('../../../../src/view/shaders/sprite.vertex.glsl', () => '');
Logger.LogLevels = Logger.WarningLogLevel;

const walls = ['glass', 'field', 'door'].map((kind, cube) => ({ cube, side: 'north', kind }));
const mine = blockMine(corridor(4), { walls });

/** Where along the corridor each thing sent to the GPU is, in order. The walls are at 5, 15 and 25. */
function drawn({ eye = 0, smoke = [], visible = [1, 1, 1, 1], openness = [0, 0, 0] }) {
  const engine = new NullEngine();
  const scene = new Scene(engine);
  const upload = jest.spyOn(engine, 'updateDynamicVertexBuffer');
  const sprites = createSprites(createLighting(scene, {}), [0, 0, eye]);
  for (const z of smoke) sprites.add('smoke', [3, 3, z], 1, [1, 1, 1], 1);
  createPanes({ sprites }, mine).draw(Uint8Array.from(visible), openness);
  sprites.flush();
  expect(scene.meshes).toHaveLength(1);
  const [mesh] = scene.meshes;
  const stride = mesh.getVertexBuffer('placeAndSize').byteStride / 4;
  const places = Array.from(
    { length: mesh.isVisible ? mesh.forcedInstanceCount : 0 },
    (_, index) => upload.mock.lastCall[1][stride * index + 2],
  );
  engine.dispose();
  return places;
}

test('glass, fields and smoke go in one batch, from back to front, from either side', () => {
  const smoke = [14, 4, 16, 6];
  expect(drawn({ eye: 0, smoke })).toEqual([16, 15, 15, 14, 6, 5, 5, 4]);
  expect(drawn({ eye: 20, smoke })).toEqual([4, 5, 5, 6, 14, 15, 15, 16]);
});

test('a pane is drawn while either of its cubes is visible', () => {
  expect(drawn({ visible: [1, 0, 0, 0] })).toEqual([5, 5]);
  expect(drawn({ visible: [0, 0, 1, 0] })).toEqual([15, 15]);
  expect(drawn({ visible: [0, 0, 0, 1] })).toEqual([]);
});

test('a pane is drawn until it is quite gone', () => {
  expect(drawn({ openness: [1, 0.9, 0] })).toEqual([15, 15]);
});

test('a flood of sprites leaves room for the panes', () => {
  expect(drawn({ smoke: new Array(10_000).fill(4) }).slice(0, 5)).toEqual([15, 15, 5, 5, 4]);
});
