import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebIO } from '@gltf-transform/core';
import { mat4, vec3 } from 'gl-matrix';
import { validateBytes } from 'gltf-validator';
import { inspect } from '../../../src/cli/inspect';
import { exportModel } from '../../../src/formats/model/export';
import { createFigure } from '../../../src/formats/model/figure';
import { checkModel } from '../../../src/formats/model/schema';
import { movePoint } from '../../../src/workshop/model/mesh-edits';
import { wearImage } from '../../../src/workshop/model/paint-edits';
import { bathDuck, imageOf, pngOf, shipped } from '../../workshop/model/samples';

const exported = (doc) => exportModel(checkModel(doc, 'doc'), 'doc');
const faultsOf = async (glb) =>
  (await validateBytes(glb)).issues.messages.filter(({ severity }) => severity <= 1);

test.each(['viral/leaflet', 'viral/aciclovir', 'mine/sapper', 'asteroids/spoon'])(
  '%s exports as valid glTF',
  async (name) => {
    expect(await faultsOf(await exported(shipped(name)))).toEqual([]);
  },
);

test('an edited model exports as valid glTF, with its own image', async () => {
  const glb = await exported(
    wearImage(movePoint(bathDuck(), [0, 0], 40, [0, 1, 0]), 'rubber', imageOf(4, 4)),
  );
  expect(await faultsOf(glb)).toEqual([]);
  const [texture] = (await new WebIO().readBinary(glb)).getRoot().listTextures();
  expect(Buffer.from(texture.getImage())).toEqual(pngOf(4, 4));
});

test('inspect --out writes the duck, whose skeleton moves it as the game does', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'oddflight-'));
  const out = join(folder, 'duck.glb');
  expect(await inspect('assets/models/mallard/duck.model.json', { out })).toContain('Joints: 4.');
  const glb = new Uint8Array(readFileSync(out));
  rmSync(folder, { recursive: true });
  expect(await faultsOf(glb)).toEqual([]);

  const root = (await new WebIO().readBinary(glb)).getRoot();
  const figure = createFigure(checkModel(shipped('mallard/duck'), 'duck'), 'duck');
  const key = 7;
  for (const channel of root.listAnimations()[0].listChannels())
    channel.getTargetNode().setRotation(channel.getSampler().getOutput().getElement(key, []));
  figure.pose(root.listAnimations()[0].listSamplers()[0].getInput().getScalar(key));
  const [skin] = root.listSkins();
  const posed = root
    .listMeshes()[0]
    .listPrimitives()
    .flatMap((primitive) =>
      [...primitive.getIndices().getArray()].flatMap((index) => {
        const [bone] = primitive.getAttribute('JOINTS_0').getElement(index, []);
        const matrix = mat4.multiply(
          [],
          skin.listJoints()[bone].getWorldMatrix(),
          skin.getInverseBindMatrices().getElement(bone, []),
        );
        return vec3.transformMat4([], primitive.getAttribute('POSITION').getElement(index, []), matrix);
      }),
    );
  expect(posed.length).toBe(figure.corners.length);
  expect(Math.max(...posed.map((value, at) => Math.abs(value - figure.corners[at])))).toBeLessThan(0.003);
});
