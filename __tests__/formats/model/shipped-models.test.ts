import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { WebIO } from '@gltf-transform/core';
import { EXTMeshoptCompression } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { compileModelFile } from '../../../scripts/model-plugin';
import { compressModel } from '../../../src/formats/model/compress';

const files = readdirSync('assets/models').flatMap((group) =>
  readdirSync(`assets/models/${group}`).map((file) => `${group}/${file}`),
);
const io = new WebIO()
  .registerExtensions([EXTMeshoptCompression])
  .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
const built = {};

beforeAll(async () => {
  await MeshoptDecoder.ready;
  for (const file of files) {
    const plain = await compileModelFile(`assets/models/${file}`);
    built[file] = { plain, packed: await compressModel(plain) };
  }
});

async function primitivesOf(glb) {
  const meshes = (await io.readBinary(glb)).getRoot().listMeshes();
  return meshes.flatMap((mesh) => mesh.listPrimitives());
}

test.each(files)('%s is valid glTF, plain and compressed', async (file) => {
  for (const glb of Object.values(built[file])) {
    const { issues } = await validateBytes(glb);
    expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  }
});

test.each(files)('%s keeps every vertex through compression', async (file) => {
  const attributesOf = async (glb) =>
    (await primitivesOf(glb)).flatMap((primitive) =>
      primitive.listAttributes().map((attribute) => attribute.getArray().join()),
    );
  expect(await attributesOf(built[file].packed)).toEqual(await attributesOf(built[file].plain));
});

test.each([
  ['viral/red-cell', 220],
  ['viral/platelet', 90],
  ['viral/interferon', 25_000],
  ['asteroids/teapot', 8000],
  ['asteroids/giant-teapot', 25_000],
  ...['cylinder', 'cone', 'dodecahedron', 'teacup', 'torus-knot', 'sugar-cube', 'spoon'].map((name) => [
    `asteroids/${name}`,
    3000,
  ]),
])('%s has at most %i triangles', async (name, most) => {
  const primitives = await primitivesOf(built[`${name}.model.json`].plain);
  const corners = primitives.reduce((sum, primitive) => sum + primitive.getIndices().getCount(), 0);
  expect(corners / 3).toBeLessThanOrEqual(most);
});

test.each([
  ['viral', 310_000],
  ['asteroids', 250_000],
  ['mine', 230_000],
  ['penguins', 170_000],
])('the %s models download in under %i bytes', (group, most) => {
  const own = files.filter((file) => file.startsWith(`${group}/`));
  expect(own.reduce((sum, file) => sum + gzipSync(built[file].packed).length, 0)).toBeLessThan(most);
});
