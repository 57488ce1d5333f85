import fc from 'fast-check';
import { assemble } from '../../../src/formats/model/assemble';
import { compileModel } from '../../../src/formats/model/compile';
import { merge } from '../../../src/formats/model/merge';
import { readModel } from '../../../src/formats/model/schema';
import { vec3, vector } from '../../../src/math/vector';

const FILE = 'x.model.json';
const materials = {
  red: { colour: '#ff0000' },
  blue: { colour: '#0000ff', glow: 2 },
  glaze: { colour: '#ffffff', glazed: true },
  gold: { colour: '#ffcc00', metal: 0.75 },
  glass: { colour: '#ffffff', opacity: 0.5 },
  leaf: { colour: '#ffffff', twoSided: true },
  film: { colour: '#ffffff', opacity: 0.5, twoSided: true },
};
const ball = { name: 'ball', material: 'red', shape: { kind: 'ball', radius: 1 } };
const textOf = (parts) => JSON.stringify({ version: 1, materials, parts });
const modelOf = (...parts) => readModel(textOf(parts), FILE);
const paintedOf = (...parts) => assemble(modelOf(...parts), FILE);
const surfacesOf = (...parts) => paintedOf(...parts).map(({ surface }) => surface);

function centreOf({ vertices }) {
  const sum = vertices.reduce((total, { position }) => vec3.add(total, total, position), vector());
  return [...sum].map((value) => Math.round(value / vertices.length) + 0);
}

/** Negative when the triangles face inward. */
function volumeOf({ vertices, triangles }) {
  return triangles.reduce((sum, corners) => {
    const [a, b, c] = corners.map((corner) => vertices[corner].position);
    return sum + vec3.dot(a, vec3.cross(vector(), b, c)) / 6;
  }, 0);
}

const BALL_VOLUME = (4 / 3) * Math.PI;

test.each([
  [{ kind: 'ball', radius: 1, detail: 8 }, BALL_VOLUME],
  [{ kind: 'globe', radius: 1, sides: 40 }, BALL_VOLUME],
  [{ kind: 'polyhedron', detail: 8, dual: true, seam: 0.1 }, BALL_VOLUME],
  [{ kind: 'box', size: [1, 2, 3], bevel: 0.05 }, 6],
  [{ kind: 'box', size: [2, 2, 2], bevel: 5, steps: 10 }, BALL_VOLUME],
  [{ kind: 'torus', radius: 2, thickness: 0.5, sides: 40, steps: 40 }, Math.PI * Math.PI],
  [
    {
      kind: 'lathe',
      profile: [
        [0, 0],
        [1, 0],
        [0, 3],
      ],
      sides: 40,
    },
    Math.PI,
  ],
  [
    {
      kind: 'tube',
      path: [
        [0, 0, 0],
        [0, 3, 0],
      ],
      radii: [0, 1, 0],
      sides: 40,
      steps: 2,
    },
    Math.PI,
  ],
])('%j faces outward and holds its volume, however it is stretched or mirrored', (shape, volume) => {
  const stretch = fc.constantFrom(-2, -1, 0.5, 1, 3);
  const angle = fc.integer({ min: -180, max: 180 });
  fc.assert(
    fc.property(fc.tuple(stretch, stretch, stretch), fc.tuple(angle, angle, angle), (scale, rotation) => {
      const [surface] = surfacesOf({ ...ball, shape, scale, rotation });
      expect(volumeOf(surface) / Math.abs(scale[0] * scale[1] * scale[2]) / volume).toBeCloseTo(1, 1);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('a part is scaled, turned and moved by its parent', () => {
  const child = { ...ball, position: [1, 0, 0] };
  const [surface] = surfacesOf({
    name: 'arm',
    scale: 2,
    rotation: [0, 0, 90],
    position: [0, 0, 5],
    parts: [child],
  });
  expect(centreOf(surface)).toEqual([0, 2, 5]);
});

test('a ring repeats a part round the Z axis, and a mirror across X', () => {
  const copies = (repeat) => surfacesOf({ ...ball, position: [3, 0, 1], repeat }).map(centreOf);
  expect(copies({ kind: 'ring', count: 4 })).toEqual([
    [3, 0, 1],
    [0, 3, 1],
    [-3, 0, 1],
    [0, -3, 1],
  ]);
  expect(copies({ kind: 'mirror' })).toEqual([
    [3, 0, 1],
    [-3, 0, 1],
  ]);
});

test('a molecule bonds only the atoms within its bond length', () => {
  const elements = [
    {
      material: 'red',
      radius: 0.2,
      at: [
        [0, 0, 0],
        [2, 0, 0],
        [5, 0, 0],
      ],
    },
  ];
  const shape = { kind: 'molecule', elements, bondLength: 2.5, bonds: { radius: 0.1, material: 'blue' } };
  const bonds = surfacesOf({ name: 'molecule', shape }).filter(({ material }) => material === 'blue');
  expect(bonds.map(centreOf)).toEqual([[1, 0, 0]]);
});

test('a lumpy globe is shaded alike on both sides of its UV seam', () => {
  const sculpt = [{ kind: 'lumps', height: 0.2, frequency: 2 }];
  const [{ vertices }] = surfacesOf({ ...ball, shape: { kind: 'globe', radius: 1, sides: 12 }, sculpt });
  const normalsAt = (u) => vertices.filter(({ uv }) => uv[0] === u).map(({ normal }) => normal);
  expect(normalsAt(0)).toHaveLength(7);
  expect(normalsAt(0)).toEqual(normalsAt(1));
});

test('colour and glow cost no draw call, but translucency does', () => {
  expect(merge(paintedOf(ball, { ...ball, material: 'blue' }))).toHaveLength(1);
  expect(merge(paintedOf(ball, { ...ball, material: 'glass' }))).toHaveLength(2);
});

test('glazed, plain and metal parts share a draw call, and each keeps its coat', () => {
  const [{ wobbleAndCoat }] = merge(
    paintedOf(...['glaze', 'red', 'gold'].map((material) => ({ ...ball, material }))),
  );
  expect([...new Set(wobbleAndCoat.filter((_, index) => index % 2 === 1))]).toEqual([-1, 0, 0.75]);
});

test('a knot ends exactly where it began', () => {
  const knot = { laps: 2, turns: 3, radius: 0.4 };
  const shape = { kind: 'torus', radius: 1, thickness: 0.2, knot, sides: 6, steps: 60 };
  const [{ vertices }] = surfacesOf({ ...ball, shape });
  const [first, last] = [0, 1].map((v) => vertices.filter(({ uv }) => uv[1] === v));
  expect(first).toHaveLength(7);
  for (const [index, { position }] of first.entries())
    expect(vec3.distance(position, last[index].position)).toBeCloseTo(0, 5);
});

test('a file with a byte order mark opens the same', () => {
  expect(readModel(`\uFEFF${textOf([ball])}`, FILE)).toEqual(modelOf(ball));
});

test.each([
  ['{', /^x\.model\.json: .*JSON/],
  [textOf([ball]).replace('"version":1', '"version":2'), /^x\.model\.json: version: /],
  [textOf([ball]).replace('#ff0000', 'red'), /materials\.red\.colour: Expected a colour/],
  [
    textOf([{ name: 'body', parts: [{ ...ball, shape: { kind: 'ball', radius: -1 } }] }]),
    /parts\.0\.parts\.0\.shape\.radius: /,
  ],
  [textOf([{ ...ball, postion: [0, 0, 0] }]), /parts\.0\.postion: /],
  [
    textOf([{ name: 'body', parts: [{ ...ball, material: 'toString' }] }]),
    /parts\/body\/ball: there is no material named "toString"/,
  ],
  [textOf([{ ...ball, material: undefined }]), /parts\/ball: a shape needs a material/],
  [textOf(['red', 'glass', 'leaf', 'film'].map((material) => ({ ...ball, material }))), /4 draw calls/],
])('broken model %# is refused with the place and the cause', async (text, message) => {
  await expect(async () => compileModel(readModel(text, FILE), FILE)).rejects.toThrow(message);
});
