import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import type { ShapeOf } from './schema';
import { solidOf, unitBall } from './solids';
import type { Surface } from './surface';
import { pointsAlong, radiusAt, stick } from './sweeps';

interface Atom {
  at: ReadonlyVec3;
  radius: number;
  blend?: number;
  material?: string;
}

const BOND_SIDES = 5;

export function ballAt(ball: Surface, { at, radius, blend = 0, material }: Atom): Surface {
  const vertices = ball.vertices.map((vertex) => {
    return { ...vertex, blend, position: vec3.scaleAndAdd(vector(), at, vertex.position, radius) };
  });
  return { vertices, triangles: ball.triangles, material };
}

function ballsAndSticks(
  { ballDetail, bonds }: ShapeOf<'cage' | 'chain' | 'molecule'>,
  atoms: Atom[],
  areBonded: (first: number, second: number) => boolean,
): Surface[] {
  const ball = unitBall(ballDetail);
  const surfaces = atoms.map((atom) => ballAt(ball, atom));
  for (let second = 1; second < atoms.length; second++) {
    for (let first = 0; first < second; first++) {
      if (!areBonded(first, second)) continue;
      const bond = stick(atoms[first].at, atoms[second].at, bonds.radius, BOND_SIDES);
      surfaces.push({ ...bond, material: bonds.material });
    }
  }
  return surfaces;
}

export function molecule(shape: ShapeOf<'molecule'>): Surface[] {
  const atoms = shape.elements.flatMap(({ at, ...element }) =>
    at.map((point) => ({ ...element, at: point })),
  );
  return ballsAndSticks(shape, atoms, (a, b) => vec3.distance(atoms[a].at, atoms[b].at) <= shape.bondLength);
}

export function chain(shape: ShapeOf<'chain'>): Surface[] {
  const steps = shape.atoms - 1;
  const atoms = pointsAlong(shape, steps).map((at, step) => {
    return { at, radius: radiusAt(shape.radii, step / steps), blend: step / steps };
  });
  return ballsAndSticks(shape, atoms, (first, second) => second === first + 1);
}

export function cage(shape: ShapeOf<'cage'>): Surface[] {
  const { corners, faces } = solidOf(shape);
  const edges = new Set(
    faces.flatMap((face) => face.map((corner, here) => `${face.at(here - 1)} ${corner}`)),
  );
  const atoms = corners.map((at) => ({ at, radius: shape.atomRadius }));
  return ballsAndSticks(shape, atoms, (first, second) => edges.has(`${first} ${second}`));
}
