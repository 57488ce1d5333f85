import fc from 'fast-check';
import { fromAxisAngle, rotation } from '../../../src/math/rotation';
import { UP, vec3, vector } from '../../../src/math/vector';
import { boxOf, middleOf } from '../../../src/workshop/model/bounds';
import { partAt, readDoc, setFields, writeDoc } from '../../../src/workshop/model/document';
import { addPart, duplicatePart, removePart, reparent } from '../../../src/workshop/model/hierarchy';
import { addJoint, removeJoint, renameJoint } from '../../../src/workshop/model/joint-edits';
import { layOut, placedAt, through } from '../../../src/workshop/model/layout';
import {
  meshAt,
  movePoint,
  placeUvs,
  projectUvs,
  transformUvs,
} from '../../../src/workshop/model/mesh-edits';
import { addMaterial, editMaterial, wearImage } from '../../../src/workshop/model/paint-edits';
import { partUnder } from '../../../src/workshop/model/picking';
import { SHAPES } from '../../../src/workshop/model/shapes';
import { flipPart, movePart, scalePart, turnPart } from '../../../src/workshop/model/transforms';
import { weave } from '../../../src/workshop/model/weave';
import { testEditorLaws } from '../editor-laws';
import { bathDuck, compiled, cornersOf, greatestGap, imageOf, shipped } from './samples';

const [BODY, HEAD, BILL, EYE, WING] = [
  [0, 0],
  [0, 1],
  [0, 1, 0],
  [0, 1, 1],
  [0, 2],
];
const REFUSALS = /at least one shape|inside itself|already|at most/;
const share = fc.integer({ min: -100, max: 100 }).map((whole) => whole / 100);
const triple = fc.tuple(share, share, share);
const among = (items, number) => items[number % items.length];
const turnOf = ([x, y, z]) => fromAxisAngle(rotation(), vec3.normalize(vector(), [x, y, 0.5]), 3 * z);

const EDITS = [
  (doc, path, by) => movePart(doc, { path, copy: 1 }, by),
  (doc, path, by) => turnPart(doc, { path }, turnOf(by)),
  (doc, path, by) => scalePart(doc, path, by),
  (doc, path, _, number) => flipPart(doc, path, number % 3),
  (doc, path) => duplicatePart(doc, path)[0],
  (doc, path) => removePart(doc, path),
  (doc, path, _, number) => reparent(doc, path, among(layOut(doc).levels[path[0]], number).path)[0],
  (doc, path, _, number) => {
    const [painted, material] = addMaterial(doc, 'constructor', { colour: '#123456' });
    return addPart(painted, path, { name: 'new', material, shape: among(Object.values(SHAPES), number) })[0];
  },
  (doc, path, by, number) =>
    movePoint(doc, path, number % (meshAt(doc, path)?.points.length ?? 1), by, number % 2),
  (doc, path, [across, down]) => placeUvs(doc, path, [0], ([u, v]) => [u + across, v + down]),
  (doc, path) => (meshAt(doc, path) ? projectUvs(doc, path, [0], ([x, y]) => [x, y]) : doc),
  (doc, path) => addJoint(doc, path)[0],
  (doc, _, __, number) => (doc.joints?.length ? removeJoint(doc, among(doc.joints, number).name) : doc),
  (doc, _, __, number) =>
    doc.joints?.length ? renameJoint(doc, among(doc.joints, number).name, 'hinge') : doc,
  (doc, _, [gloss], number) =>
    editMaterial(doc, among(Object.keys(doc.materials), number), { gloss: Math.abs(gloss) }),
  (doc, _, __, number) =>
    wearImage(doc, among(Object.keys(doc.materials), number), imageOf(2, 2), doc.skins?.[0]),
];

describe('the modelling tool', () =>
  testEditorLaws({
    documents: fc.constantFrom(bathDuck(), shipped('mallard/duck'), shipped('mine/drone-part')),
    edits: fc
      .tuple(fc.constantFrom(...EDITS), fc.nat(), triple, fc.nat())
      .map(([edit, which, by, number]) => (doc) => {
        const paths = layOut(doc).levels.flatMap((level) => level.slice(1).map(({ path }) => path));
        try {
          const edited = edit(doc, among(paths, which), by, number);
          layOut(edited);
          return edited;
        } catch (error) {
          expect(error.message).toMatch(REFUSALS);
          return doc;
        }
      }),
    read: readDoc,
    write: writeDoc,
    numRuns: 25,
  }));

const sorted = (rows) => rows.map((row) => row.map((value) => Math.round(value * 50) + 0).join()).sort();
const cornersIn = (doc, path, copy = 0) => {
  const { body, copies } = placedAt(doc, path);
  return body.primitives.flatMap((primitive) =>
    cornersOf([primitive]).map((point) => [...through(copies[copy].matrix, point)]),
  );
};

test('the viewport draws what the compiler makes', () => {
  const doc = flipPart(setFields(bathDuck(), HEAD, { rotation: [20, 30, 40], scale: [1, 2, 0.5] }), HEAD, 0);
  const [drawn, made] = [weave(layOut(doc).levels[0]), compiled(doc)];
  expect(greatestGap(cornersOf(drawn), cornersOf(made))).toBeLessThan(1e-4);
  expect(greatestGap(cornersOf(drawn, 'normals'), cornersOf(made, 'normals'))).toBeLessThan(0.02);
  expect(cornersOf(drawn, 'jointAndSide', 2)).toEqual(cornersOf(made, 'jointAndSide', 2));
});

test.each(['mallard/duck', 'viral/aciclovir', 'viral/gem', 'mallard/dog-head'])(
  '%s looks the same once its parts are meshes',
  (name) => {
    const before = shipped(name);
    const paths = layOut(before).levels[0].flatMap(({ path, body }) => (body ? [path] : []));
    const after = paths.reduce((doc, path) => movePoint(doc, path, 0, [0, 0, 0]), before);
    expect(paths.map((path) => partAt(after, path).shape.kind)).toEqual(paths.map(() => 'mesh'));
    const [was, now] = [compiled(before), compiled(after)];
    expect(greatestGap(cornersOf(now), cornersOf(was))).toBeLessThan(1e-3);
    expect(greatestGap(cornersOf(now, 'uvs', 2), cornersOf(was, 'uvs', 2))).toBeLessThan(2e-3);
    for (const [attribute, width] of [
      ['colours', 4],
      ['jointAndSide', 2],
    ])
      expect(cornersOf(now, attribute, width)).toEqual(cornersOf(was, attribute, width));
  },
);

test('a gizmo moves and turns the copy that it is on as it is dragged, whatever its parents do', () => {
  fc.assert(
    fc.property(triple, triple, fc.constantFrom(0, 1), (angles, by, copy) => {
      const doc = setFields(bathDuck(), HEAD, { rotation: angles.map((angle) => 170 * angle), scale: 1.5 });
      const before = cornersIn(doc, EYE, copy);
      const moved = before.map((point) => [...vec3.add(vector(), point, by)]);
      expect(greatestGap(cornersIn(movePart(doc, { path: EYE, copy }, by), EYE, copy), moved)).toBeLessThan(
        1e-3,
      );
      const middle = through(placedAt(doc, EYE).copies[copy].matrix, middleOf(boxOf(doc, EYE)));
      const turned = before.map((point) => {
        const arm = vec3.transformQuat(vector(), vec3.subtract(vector(), point, middle), turnOf(by));
        return [...vec3.add(arm, arm, middle)];
      });
      expect(
        greatestGap(cornersIn(turnPart(doc, { path: EYE, copy }, turnOf(by)), EYE, copy), turned),
      ).toBeLessThan(1e-3);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a quarter turn about Y, where the angles lock, is exact', () => {
  const doc = turnPart(bathDuck(), { path: BILL }, fromAxisAngle(rotation(), UP, Math.PI / 2));
  expect(partAt(doc, BILL).rotation).toEqual([0, 90, 0]);
});

test('a part stays where it stands when it is given another parent, and cannot hold itself', () => {
  const doc = setFields(bathDuck(), HEAD, { rotation: [10, 50, -30], scale: [-2, 2, 2] });
  const [after, { path }] = reparent(doc, BODY, HEAD);
  expect(path).toEqual([0, 0, 2]);
  expect(greatestGap(cornersIn(after, path), cornersIn(doc, BODY))).toBeLessThan(2e-3);
  expect(() => reparent(doc, HEAD, BILL)).toThrow('inside itself');
});

test.each([0, 1, 2])('flipping along axis %i reflects a part', (axis) => {
  const doc = setFields(bathDuck(), WING, { rotation: [10, 20, 30] });
  const reflected = cornersIn(doc, WING).map((point) => point.with(axis, -point[axis]));
  expect(greatestGap(cornersIn(flipPart(doc, WING, axis), WING), reflected)).toBeLessThan(1e-6);
});

test('a vertex moves alone, or with its twin, and leaves no tear at a seam', () => {
  const doc = bathDuck();
  const { points } = meshAt(doc, BODY);
  const onSeam = points.findIndex(([x, y]) => x > 0.4 && y === 0);
  const placesMoved = (withTwin) => {
    const before = cornersIn(doc, BODY);
    const after = cornersIn(movePoint(doc, BODY, onSeam, [0.5, 0, 0], withTwin), BODY);
    const moved = after.filter((point, at) => vec3.distance(point, before[at]) > 0.01);
    return [moved.length, new Set(sorted(moved)).size];
  };
  expect([placesMoved(false), placesMoved(true)]).toEqual([
    [6, 1],
    [12, 2],
  ]);
});

test('one face’s UVs move without its neighbours’', () => {
  const doc = editMaterial(bathDuck(), 'rubber', { texture: 'rust' });
  const [before, after] = [doc, transformUvs(doc, BODY, [30], [3, 0, 0, 3])].map((each) =>
    cornersOf(compiled(each), 'uvs', 2),
  );
  const moved = after.flatMap((uv, corner) => (greatestGap([uv], [before[corner]]) > 0.002 ? corner : []));
  expect(moved).toEqual([90, 91, 92]);
});

test('a ray picks the nearest part, and the copy that it meets', () => {
  const [level] = layOut(bathDuck()).levels;
  const from = (x, z) => partUnder(level, { from: [x, 5, z], direction: [0, -1, 0] });
  expect(from(0, 0.3).placed.path).toEqual(HEAD);
  expect(from(-0.7, 0)).toMatchObject({ placed: { path: WING }, copy: 1 });
  expect(from(2, 0)).toBeUndefined();
});

test('an edit remakes only the part that it changed', () => {
  const doc = bathDuck();
  const bodies = (each) => layOut(each).levels[0].map(({ body }) => body);
  const before = bodies(doc);
  const after = bodies(movePoint(movePart(doc, { path: HEAD }, UP), WING, 3, UP));
  expect(after.map((body, index) => body === before[index])).toEqual([true, true, true, true, true, false]);
});

test('weaving over the last edit gives just what weaving afresh does', () => {
  const pulled = movePoint(bathDuck(), HEAD, 3, [0.1, 0, 0]);
  const docs = [
    pulled,
    movePoint(pulled, HEAD, 3, [0, 0.2, 0]),
    movePart(pulled, { path: WING }, [0.1, 0, 0]),
    flipPart(pulled, BODY, 0),
    removePart(pulled, EYE),
  ];
  const numbersIn = (calls) => calls.map(({ pieces: _, ...lists }) => JSON.stringify(lists));
  let last = [];
  for (const level of docs.map((doc) => layOut(doc).levels[0])) {
    last = weave(level, last);
    expect(numbersIn(last)).toEqual(numbersIn(weave(level)));
  }
});

test('a mesh whose faces were sound is refused once it loses a point that they use', () => {
  const doc = movePoint(bathDuck(), HEAD, 3, [0.1, 0, 0]);
  const { shape } = partAt(doc, HEAD);
  layOut(doc);
  const cut = setFields(doc, HEAD, { shape: { ...shape, points: shape.points.slice(0, -1) } });
  expect(() => layOut(cut)).toThrow('not in the list');
});
