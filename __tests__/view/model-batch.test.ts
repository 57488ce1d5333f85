import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { UNTURNED } from '../../src/math/rotation';
import { createModelBatch } from '../../src/view/model-batch';

Logger.LogLevels = Logger.WarningLogLevel;

test('a batch grows without losing instances, and is hidden once empty', () => {
  const engine = new NullEngine();
  const mesh = new Mesh('model', new Scene(engine));
  const batch = createModelBatch([mesh]);
  const places = Array.from({ length: 100 }, (_, index) => index);

  batch.begin();
  for (const x of places) batch.add([x, 0, 0], UNTURNED, 1);
  batch.end();
  expect(mesh.isVisible).toBe(true);
  expect(mesh.thinInstanceGetWorldMatrices().map((matrix) => matrix.getTranslation().x)).toEqual(places);

  batch.begin();
  batch.end();
  expect(mesh.isVisible).toBe(false);
  engine.dispose();
});

test('each copy keeps its own glaze as the batch grows, and one without is white', () => {
  const engine = new NullEngine();
  const mesh = new Mesh('model', new Scene(engine));
  const batch = createModelBatch([mesh]);
  const reds = Array.from({ length: 40 }, (_, index) => index / 64);

  batch.begin();
  for (const red of reds)
    batch.add([0, 0, 0], UNTURNED, 1, 0, 0, { colour: [red, 0, 1], metal: 0.5, gloss: 1 });
  batch.add([0, 0, 0], UNTURNED, 1);
  batch.end();
  const expected = [...reds.flatMap((red) => [red, 0, 1, 0.5]), 1, 1, 1, 0];
  expect([...mesh.getVertexBuffer('glaze').getData()].slice(0, expected.length)).toEqual(expected);
  engine.dispose();
});
