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
