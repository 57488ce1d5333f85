import { lerp } from '../../math/scalar';
import { copyOf, ORIGIN, type ReadonlyVec3, UP, type Vec3, vec3, vector } from '../../math/vector';

export interface Vertex {
  position: ReadonlyVec3;
  normal: ReadonlyVec3;
  uv: readonly [number, number];
  /** From 0 to 1, through the materials that a part lists. */
  blend: number;
}

export interface Surface {
  vertices: Vertex[];
  /** Anticlockwise, seen from outside. */
  triangles: (readonly [number, number, number])[];
  /** Takes the place of the part's material. */
  material?: string;
  /** Flipped across X, so that its joints move as their own reflections. */
  mirrored?: boolean;
}

/** Vertices that differ by less than this are at the same place. */
const WELDING_DISTANCE = 1e-5;

export function vertexAt(position: ReadonlyVec3, blend = 0, uv: Vertex['uv'] = [0, 0]): Vertex {
  return { position, normal: ORIGIN, uv, blend };
}

export function placeKey(position: ReadonlyVec3): string {
  const cell = (axis: number) => Math.round(position[axis] / WELDING_DISTANCE);
  return `${cell(0)} ${cell(1)} ${cell(2)}`;
}

const [firstSide, secondSide] = [vector(), vector()];

/** A triangle's normal, as long as twice its area. It holds until the next call. */
function areaNormal(vertices: Vertex[], corners: Surface['triangles'][number]): Vec3 {
  const { position } = vertices[corners[0]];
  vec3.subtract(firstSide, vertices[corners[1]].position, position);
  vec3.subtract(secondSide, vertices[corners[2]].position, position);
  return vec3.cross(firstSide, firstSide, secondSide);
}

/** Joins rows of points. U runs along each row, and V and the blend from the first row to the last. */
export function gridSurface(rows: ReadonlyVec3[][]): Surface {
  const width = rows[0].length;
  const vertices = rows.flatMap((points, row) => {
    const v = row / (rows.length - 1);
    return points.map((point, column) => vertexAt(point, v, [column / (width - 1), v]));
  });
  const triangles: Surface['triangles'] = [];
  for (let corner = 0; corner < vertices.length - width; corner++) {
    if (corner % width === width - 1) continue;
    triangles.push([corner, corner + 1, corner + width], [corner + width, corner + 1, corner + width + 1]);
  }
  // Where a row shrinks to a point, half its triangles have no area.
  const hasArea = (triangle: (typeof triangles)[number]) =>
    vec3.length(areaNormal(vertices, triangle)) > WELDING_DISTANCE * WELDING_DISTANCE;
  return { vertices, triangles: triangles.filter(hasArea) };
}

/** Gives vertices at the same place the same normal, so that UV seams and poles do not show. */
export function shadeSmooth(surface: Surface): Surface {
  const byPlace = new Map<string, Vec3>();
  const sums = surface.vertices.map(({ position }) => {
    const key = placeKey(position);
    const sum = byPlace.get(key) ?? vector();
    byPlace.set(key, sum);
    return sum;
  });
  for (const triangle of surface.triangles) {
    const normal = areaNormal(surface.vertices, triangle);
    for (const corner of triangle) vec3.add(sums[corner], sums[corner], normal);
  }
  const vertices = surface.vertices.map(({ position, uv, blend }, index) => ({
    position,
    normal: unit(sums[index]),
    uv,
    blend,
  }));
  return { ...surface, vertices };
}

export function shadeFaceted(surface: Surface): Surface {
  const vertices = surface.triangles.flatMap((triangle) => {
    const normal = unit(areaNormal(surface.vertices, triangle));
    return triangle.map((corner) => ({ ...surface.vertices[corner], normal }));
  });
  const triangles = surface.triangles.map((_, index) => [3 * index, 3 * index + 1, 3 * index + 2] as const);
  return { ...surface, vertices, triangles };
}

/** Squeezes a surface's UVs into one rectangle of its texture. */
export function mapInto(surface: Surface, [fromU, fromV, toU, toV]: readonly number[]): Surface {
  const vertices = surface.vertices.map((vertex) => {
    return { ...vertex, uv: [lerp(fromU, toU, vertex.uv[0]), lerp(fromV, toV, vertex.uv[1])] as const };
  });
  return { ...surface, vertices };
}

export function reverseWinding(surface: Surface): Surface {
  return { ...surface, triangles: surface.triangles.map(([a, b, c]) => [a, c, b]) };
}

/** A direction of length 1, even where opposed faces have cancelled out. */
export function unit(direction: ReadonlyVec3): Vec3 {
  return vec3.squaredLength(direction) > 0 ? vec3.normalize(vector(), direction) : copyOf(UP);
}
