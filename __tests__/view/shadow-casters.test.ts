import { between, pointInBall, seededRandom } from '../../src/math/random';
import { UNTURNED } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { addCaster, appendShape, CLUSTER_CORNERS, CUBE_FACES, reachesFace } from '../../src/view/cel/casters';

test('a sphere is listed for every face of the cube in which any point of it shows', () => {
  const random = seededRandom(1);
  let listed = 0;
  for (let trial = 0; trial < 500; trial++) {
    const centre = vec3.scale(vector(), pointInBall(vector(), random), 12);
    const radius = between(random, 0.2, 3);
    listed += CUBE_FACES.filter((_, face) => reachesFace(face, centre, radius)).length;
    for (let sample = 0; sample < 20; sample++) {
      const point = vec3.scaleAndAdd(vector(), centre, pointInBall(vector(), random), radius);
      const depths = CUBE_FACES.map((axes) => vec3.dot(point, axes.slice(6)));
      expect(reachesFace(depths.indexOf(Math.max(...depths)), centre, radius)).toBe(true);
    }
  }
  expect(listed / 500).toBeLessThan(2.5);
});

test("a shape casts in whole clusters, and only within the lamp's reach", () => {
  const corners = [];
  const triangles = CLUSTER_CORNERS / 3 + 1;
  const shape = appendShape(corners, {
    positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
    indices: Uint32Array.from({ length: 3 * triangles }, (_, corner) => corner % 3),
  });
  function clustersInEachFace(position) {
    const counts = CUBE_FACES.map(() => 0);
    const faces = counts.map((_, face) => ({
      data: new Float32Array(100),
      claim: () => 12 * counts[face]++,
    }));
    addCaster(faces, [0, 5, 0, 10], shape, position, UNTURNED, 1);
    return counts;
  }
  expect(clustersInEachFace([0, 0, 0])).toEqual([0, 0, 0, 2, 0, 0]);
  expect(clustersInEachFace([10.5, 5, 0])).toEqual([2, 0, 0, 0, 0, 0]);
  expect(clustersInEachFace([11.5, 5, 0])).toEqual([0, 0, 0, 0, 0, 0]);
});
