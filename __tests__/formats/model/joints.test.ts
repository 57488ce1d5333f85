import { createFigure } from '../../../src/formats/model/figure';
import { createSkeleton, jointsOf } from '../../../src/formats/model/joints';
import { checkModel } from '../../../src/formats/model/schema';
import { vector } from '../../../src/math/vector';

const FILE = 'x.model.json';
const shoulder = { name: 'shoulder', pivot: [1, 0, 0], swing: [0, 0, 90] };
const elbow = { name: 'elbow', parent: 'shoulder', pivot: [2, 0, 0], swing: [0, 0, 90], lag: [0, 0, 0.25] };
const hand = { name: 'hand', material: 'red', shape: { kind: 'ball', radius: 0.1 }, position: [3, 0, 0] };
const modelOf = (joints, part = hand) =>
  checkModel({ version: 1, materials: { red: { colour: '#ff0000' } }, joints, parts: [part] }, FILE);
const rounded = (point) => [...point].map((value) => Math.round(value) + 0);

test.each([
  ['its own joint alone', [shoulder, elbow], 0.5, [2, 1, 0]],
  ['its parent alone', [shoulder, elbow], 0.25, [1, 2, 0]],
  ['its own joint and then its parent', [shoulder, { ...elbow, rest: [0, 90, 0] }], 0.25, [1, 1, -1]],
])('a point is carried by %s', (_, joints, phase, expected) => {
  const skeleton = createSkeleton(jointsOf(modelOf(joints), FILE));
  skeleton.pose(phase);
  expect(rounded(skeleton.carry(vector(), [3, 0, 0], 1, 1))).toEqual(expected);
});

test('a mirrored part moves as a reflection', () => {
  const figure = createFigure(
    modelOf([shoulder, elbow], { ...hand, joint: 'elbow', repeat: { kind: 'mirror' } }),
    FILE,
  );
  figure.pose(0.25);
  const corners = rounded(figure.corners)
    .join()
    .match(/[^,]+,[^,]+,[^,]+/g);
  expect(new Set(corners)).toEqual(new Set(['1,2,0', '-1,2,0']));
});

test.each([
  [[elbow, shoulder], hand, /joints\/elbow: there is no earlier joint named "shoulder"/],
  [[shoulder], { ...hand, joint: 'knee' }, /parts\/hand: .* named "knee"/],
])('broken joints %# are refused with the place and the cause', (joints, part, message) => {
  expect(() => createFigure(modelOf(joints, part), FILE)).toThrow(message);
});
