import { atan2, cos, sin, TAU } from '../../math/trig';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../math/vector';
import type { ShapeOf } from './schema';
import { placeKey, type Surface, unit, vertexAt } from './surface';

/** Corners on the sphere of radius 1, and faces that list them anticlockwise. */
interface Solid {
  corners: ReadonlyVec3[];
  faces: number[][];
}

/** An icosahedron with a corner at each end of the Z axis. */
function icosahedron(): Solid {
  const height = 1 / Math.sqrt(5);
  const belt = Array.from({ length: 10 }, (_, index) => {
    const angle = (TAU * index) / 10;
    return vector(2 * height * sin(-angle), 2 * height * cos(angle), index % 2 === 0 ? height : -height);
  });
  const faces = belt.flatMap((_, here) => {
    const [next, beyond] = [(here + 1) % 10, (here + 2) % 10];
    return here % 2 === 0
      ? [
          [here, next, beyond],
          [10, here, beyond],
        ]
      : [
          [here, beyond, next],
          [11, beyond, here],
        ];
  });
  return { corners: [...belt, vector(0, 0, 1), vector(0, 0, -1)], faces };
}

/** An icosahedron with each edge cut into `detail` pieces. */
function geodesic(detail: number): Solid {
  const base = icosahedron();
  const solid: Solid = { corners: [], faces: [] };
  const indexByPlace = new Map<string, number>();
  for (const [a, b, c] of base.faces) {
    const corner = (towardB: number, towardC: number): number => {
      const point = vec3.scale(vector(), base.corners[a], detail - towardB - towardC);
      vec3.scaleAndAdd(point, point, base.corners[b], towardB);
      vec3.scaleAndAdd(point, point, base.corners[c], towardC);
      const key = placeKey(point);
      const index = indexByPlace.get(key) ?? solid.corners.push(unit(point)) - 1;
      indexByPlace.set(key, index);
      return index;
    };
    for (let i = 0; i < detail; i++) {
      for (let j = 0; i + j < detail; j++) {
        solid.faces.push([corner(i, j), corner(i + 1, j), corner(i, j + 1)]);
        if (i + j + 1 < detail) solid.faces.push([corner(i, j + 1), corner(i + 1, j), corner(i + 1, j + 1)]);
      }
    }
  }
  return solid;
}

function centreOf(face: number[], corners: ReadonlyVec3[]): Vec3 {
  const centre = vector();
  for (const corner of face) vec3.scaleAndAdd(centre, centre, corners[corner], 1 / face.length);
  return centre;
}

/** Swaps faces and corners, which turns a geodesic's triangles into hexagons and twelve pentagons. */
function dualOf(solid: Solid): Solid {
  const corners = solid.faces.map((face) => unit(centreOf(face, solid.corners)));
  const faces = solid.corners.map((axis, index) => {
    const around = solid.faces.flatMap((face, faceIndex) => (face.includes(index) ? [faceIndex] : []));
    const side = vec3.cross(vector(), axis, corners[around[0]]);
    const above = vec3.cross(vector(), axis, side);
    const bearing = (corner: number) =>
      atan2(vec3.dot(corners[corner], above), vec3.dot(corners[corner], side));
    return around.sort((a, b) => bearing(a) - bearing(b));
  });
  return { corners, faces };
}

export function solidOf({ detail, dual }: { detail: number; dual: boolean }): Solid {
  return dual ? dualOf(geodesic(detail)) : geodesic(detail);
}

export function unitBall(detail: number): Surface {
  const { corners, faces } = geodesic(detail);
  return {
    vertices: corners.map((corner) => ({ ...vertexAt(corner), normal: corner })),
    triangles: faces.map(([a, b, c]) => [a, b, c]),
  };
}

/** Plates in the first material, which blends to the last across the seams between them. */
export function polyhedron(shape: ShapeOf<'polyhedron'>): Surface {
  const { corners, faces } = solidOf(shape);
  const { vertices, triangles }: Surface = {
    vertices: corners.map((corner) => vertexAt(corner, 1)),
    triangles: [],
  };
  for (const face of faces) {
    const centre = centreOf(face, corners);
    const first = vertices.length;
    face.forEach((corner, here) => {
      const inset = vec3.lerp(vector(), corners[corner], centre, shape.seam);
      vertices.push(vertexAt(vec3.scaleAndAdd(inset, inset, unit(centre), shape.raise)));
      const next = (here + 1) % face.length;
      triangles.push([corner, face[next], first + here], [first + here, face[next], first + next]);
      if (here >= 2) triangles.push([first, first + here - 1, first + here]);
    });
  }
  return { vertices, triangles };
}
