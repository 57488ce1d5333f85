import { readdirSync, readFileSync } from 'node:fs';
import { inspect } from '../../../src/cli/inspect';
import { mostTrianglesOf } from '../../../src/formats/model/limits';
import { countTriangles } from '../../../src/formats/model/merge';
import { SHIPPED_TEXTURES } from '../../../src/formats/texture/shipped';
import { readDoc, writeDoc } from '../../../src/workshop/model/document';
import { layOut } from '../../../src/workshop/model/layout';
import { bytesOf } from '../editor-laws';
import { bathDuck, imageOf, SHIPPED } from './samples';

test.each(SHIPPED)('%s opens, saves back unchanged and passes inspect', async (path) => {
  const text = readFileSync(path, 'utf8');
  const doc = readDoc(bytesOf(text), path);
  expect(writeDoc(doc)).toBe(text);
  expect(JSON.stringify(JSON.parse(writeDoc({ ...doc })))).toBe(JSON.stringify(JSON.parse(text)));
  expect(JSON.parse(await inspect(path, { json: true }))).toMatchObject({ kind: 'model', problems: [] });
  for (const { part, body } of layOut(doc).levels.flat())
    if (body) expect(countTriangles(body.primitives)).toBeLessThanOrEqual(mostTrianglesOf(part.shape));
});

test('src/formats/texture/shipped.ts lists every texture of the games, and no two share a name', () => {
  const files = readdirSync('assets/textures').flatMap((group) => readdirSync(`assets/textures/${group}`));
  const names = files.filter((file) => file.endsWith('.texture.json')).map((file) => file.split('.')[0]);
  expect(SHIPPED_TEXTURES).toEqual(names.sort());
});

const ball = { name: 'ball', material: 'eye', shape: { kind: 'ball', radius: 1 } };
const ringOf = (part) => ({ name: 'ring', repeat: { kind: 'ring', count: 256 }, parts: [part] });
const mesh = {
  kind: 'mesh',
  points: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
  ],
  faces: [{ at: [0, 1, 3] }],
};

test.each([
  [{ version: 2 }, 'version: '],
  [{ parts: [{ ...ball, material: 'fur' }] }, 'parts/ball: there is no material named "fur"'],
  [{ parts: [{ ...ball, shape: mesh }] }, 'parts.0.shape: A face uses a point that is not in the list'],
  [{ parts: [{ name: 'empty' }] }, 'parts: no part has a shape'],
  [{ parts: [ringOf(ringOf(ringOf(ringOf(ball))))] }, 'parts: they may make 100000 triangles at most'],
  [{ parts: [{ ...ball, scale: 1e-30 }] }, 'parts: "ball" may be scaled'],
  [{ skins: ['constructor'] }, 'skins.0: there is no texture or image named "constructor"'],
  [{ images: { face: 'https://example.invalid/face.png' } }, 'images.face: Expected a picture that begins'],
  [{ images: { face: imageOf(8, 8).slice(0, -40) } }, 'images.face: Expected a whole PNG'],
  [{ images: { face: imageOf(1025, 1) } }, 'images.face: Expected a whole PNG, at most 1024 pixels'],
])('a broken model is refused with the place and the cause (%#)', (fields, message) => {
  const bytes = bytesOf(JSON.stringify({ ...bathDuck(), ...fields }));
  expect(() => readDoc(bytes, 'my.model.json')).toThrow(`my.model.json: ${message}`);
});

test('an endless chain of parts is refused', () => {
  const text = `{"version":1,"materials":{},"parts":[${'{"name":"a","parts":['.repeat(9000)}${']}'.repeat(9000)}]}`;
  expect(() => readDoc(bytesOf(text), 'deep')).toThrow('deep: parts: they may be 32 deep at most');
});
