import { cos, sin } from '../src/math/trig';
import { directionTo, UP, type Vec3, vec3, vector } from '../src/math/vector';
import type { TriangleMesh } from '../src/space/space';

const TUBE_RADIUS = 5;
/** Units between one ring of vertices and the next, along Z. */
const RING_SPACING = 0.4;

export interface Tube {
  mesh: TriangleMesh;
  /** The middle of each ring. */
  centres: Vec3[];
}

function centreAt(ring: number): Vec3 {
  const z = RING_SPACING * ring;
  return vector(40 * sin(z / 37), 25 * cos(z / 29), z);
}

/** A closed, winding tube of `2 × rings × sides` triangles. */
export function windingTube(rings: number, sides: number): Tube {
  const centres = Array.from({ length: rings }, (_, ring) => centreAt(ring));
  const positions = centres.flatMap((centre, ring) => {
    const ahead = directionTo(vector(), centre, centreAt(ring + 1));
    const aside = vec3.normalize(vector(), vec3.cross(vector(), UP, ahead));
    const above = vec3.cross(vector(), ahead, aside);
    return Array.from({ length: sides }, (_, side) => {
      const angle = (2 * Math.PI * side) / sides;
      const vertex = vec3.scaleAndAdd(vector(), centre, aside, TUBE_RADIUS * cos(angle));
      return [...vec3.scaleAndAdd(vertex, vertex, above, TUBE_RADIUS * sin(angle))];
    }).flat();
  });
  positions.push(...centres[0], ...centres[rings - 1]);

  const indices: number[] = [];
  const caps = rings * sides;
  for (let side = 0; side < sides; side++) {
    const next = (side + 1) % sides;
    indices.push(caps, side, next, caps + 1, caps - sides + next, caps - sides + side);
    for (let ring = 0; ring < caps - sides; ring += sides) {
      const beyond = ring + sides;
      indices.push(ring + side, beyond + side, ring + next, ring + next, beyond + side, beyond + next);
    }
  }
  return { mesh: { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) }, centres };
}
