import { vec3 } from '../../math/vector';
import type { Part, Shape, ShapeOf } from './schema';

export const MOST_MODEL_BYTES = 16e6;
/** Each primitive is a draw call. */
export const MOST_PRIMITIVES = 3;
/** In all its levels together. */
const MOST_TRIANGLES = 100_000;
/** Of parts within parts. */
export const MOST_DEPTH = 32;
/** Up or down, with the scales of all that holds a part. */
const MOST_STRETCH = 1e9;

const BOND_TRIANGLES = 10;
const ballTriangles = (detail: number) => 20 * detail * detail;

function moleculeTriangles({ elements, ballDetail, bondLength }: ShapeOf<'molecule'>): number {
  const atoms = elements.flatMap(({ at }) => at);
  let count = atoms.length * ballTriangles(ballDetail);
  for (let second = 1; second < atoms.length && count <= MOST_TRIANGLES; second++) {
    for (let first = 0; first < second; first++) {
      if (vec3.distance(atoms[first], atoms[second]) <= bondLength) count += BOND_TRIANGLES;
    }
  }
  return count;
}

/** No fewer than it has, found without making it. */
export function mostTrianglesOf(shape: Shape): number {
  switch (shape.kind) {
    case 'ball':
      return ballTriangles(shape.detail);
    case 'globe':
      return shape.sides * (shape.sides + 1);
    case 'lathe':
      return 2 * shape.sides * (shape.steps ?? shape.profile.length - 1);
    case 'box':
      return 8 * (shape.steps + 1) * (2 * shape.steps + 3);
    case 'torus':
    case 'sheet':
      return 2 * shape.sides * shape.steps;
    case 'tube':
      return 2 * shape.sides * (shape.steps + 1);
    case 'polyhedron':
      return 8 * ballTriangles(shape.detail);
    case 'cage': {
      const faces = ballTriangles(shape.detail);
      return (
        (shape.dual ? faces : faces / 2 + 2) * ballTriangles(shape.ballDetail) + 1.5 * faces * BOND_TRIANGLES
      );
    }
    case 'chain':
      return shape.atoms * (ballTriangles(shape.ballDetail) + BOND_TRIANGLES);
    case 'molecule':
      return moleculeTriangles(shape);
    case 'mesh':
      return shape.faces.length;
  }
}

/** Refuses parts that would take too long to make, or overflow a float, before any of them is made. */
export function checkSize(parts: readonly Part[], place: string): void {
  let count = 0;
  function add(part: Part, parentCopies: number, parentStretch: number, depth: number): void {
    const { shape, repeat, scale } = part;
    const copies = parentCopies * (repeat ? ('count' in repeat ? repeat.count : 2) : 1);
    const factors = [scale].flat().map(Math.abs);
    const stretch = parentStretch * Math.max(...factors, 1 / Math.min(...factors));
    count += copies * (shape ? mostTrianglesOf(shape) : 1);
    if (depth > MOST_DEPTH) throw new Error(`${place}: they may be ${MOST_DEPTH} deep at most`);
    if (count > MOST_TRIANGLES)
      throw new Error(`${place}: they may make ${MOST_TRIANGLES} triangles at most`);
    if (stretch > MOST_STRETCH)
      throw new Error(`${place}: "${part.name}" may be scaled ${MOST_STRETCH} times at most`);
    for (const child of part.parts) add(child, copies, stretch, depth + 1);
  }
  for (const part of parts) add(part, 1, 1, 1);
}
