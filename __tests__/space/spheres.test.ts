import { vec3, vector } from '../../src/math/vector';
import { leadPoint, timeToReach } from '../../src/space/spheres';
import { always, anyDirection, anyPoint, within } from '../sim/tiny-worlds';

test.each([
  ['head on', [0, 0, 0], [0, 0, 4], 2],
  ['just grazing', [2, 0, 0], [0, 0, 4], 2.5],
  ['just wide', [2.001, 0, 0], [0, 0, 4], Infinity],
  ['heading away', [0, 0, 0], [0, 0, -4], Infinity],
  ['at rest outside', [0, 0, 0], [0, 0, 0], Infinity],
  ['already inside, and leaving', [0, 0, 9], [0, 0, -4], 0],
])('the time to reach a sphere, %s', (_, from, move, time) => {
  expect(timeToReach(from, move, [0, 0, 10], 2)).toBe(time);
});

test('a point reaches a sphere at its surface, and is never inside it sooner', () => {
  always([anyPoint(10), anyDirection, within(1, 9)], (centre, move, radius) => {
    const depthAt = (time) => radius - vec3.distance(vec3.scale(vector(), move, time), centre);
    const time = timeToReach([0, 0, 0], move, centre, radius);
    for (let sooner = 0; sooner < Math.min(time, 30); sooner += 0.5)
      expect(depthAt(sooner)).toBeLessThan(1e-9);
    if (time === 0) expect(depthAt(0)).toBeGreaterThanOrEqual(0);
    else if (time < Infinity) expect(depthAt(time)).toBeCloseTo(0, 8);
  });
});

test('a shot at the lead point arrives with a target that keeps its velocity', () => {
  always([anyDirection, anyPoint(8)], (bearing, velocity) => {
    const target = vec3.scale(vector(), bearing, 40);
    const point = leadPoint(vector(), [0, 0, 0], 80, target, velocity);
    const arrival = vec3.scaleAndAdd(vector(), target, velocity, vec3.length(point) / 80);
    expect(vec3.distance(point, arrival)).toBeLessThan(0.3);
  });
});
