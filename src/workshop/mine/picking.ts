import { cornersOf, cubeOf, NONE, type Side } from '../../formats/mine/mine';
import type { MineFile } from '../../formats/mine/schema';
import { trianglesOf } from '../../formats/mine/triangles';
import { remembered } from '../../formats/remembered';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { indexMesh, meshSpace } from '../../space/mesh-space';
import { createHit } from '../../space/space';
import type { Pointer } from '../editor';
import type { Marks } from '../shell/marks';
import type { Spot } from './edits/fittings';
import { assembled, inwardOf, isOpening, meanOf, openingsOf, sideCentre, sidesOf } from './edits/geometry';
import { FITTINGS } from './edits/lists';
import { type Part, positionOf } from './edits/parts';

type Ray = Pick<Pointer, 'from' | 'direction' | 'shift'>;

const FARTHEST = 1e5;
/** Pixels within which a click takes each. */
const FITTING_REACH = 16;
const GRIP_REACH = 10;

const hit = createHit();
const offset = vector();

/** Those whose spheres a ray meets. A sphere is centred on a cube's first corner, which is quick and safe. */
function cubesNear({ cubes, corners }: MineFile, { from, direction }: Ray): number[] {
  const near: number[] = [];
  for (let cube = 0; cube < cubes.length; cube++) {
    const own = cubes[cube].corners;
    let squaredRadius = 0;
    for (let place = 1; place < 8; place++)
      squaredRadius = Math.max(squaredRadius, vec3.squaredDistance(corners[own[0]], corners[own[place]]));
    vec3.cross(offset, vec3.subtract(offset, corners[own[0]], from), direction);
    if (vec3.squaredLength(offset) <= squaredRadius) near.push(cube);
  }
  return near;
}

/** The first side that is drawn under the mouse. With Shift, it is the first that is cut away instead. */
export function spotUnder(file: MineFile, ray: Ray): Spot | undefined {
  const mine = assembled(file);
  const isFar = (side: Side) => vec3.dot(inwardOf(file, side), ray.direction) < 0;
  const sides = cubesNear(file, ray)
    .flatMap(sidesOf)
    .filter((side) =>
      mine.joins[side] === NONE
        ? isFar(side) !== ray.shift
        : mine.wallIn[side] !== NONE && !ray.shift && isFar(side),
    );
  if (sides.length === 0) return undefined;
  const corners = sides.flatMap((side) => trianglesOf(mine, side));
  const positions = Float32Array.from(corners.flatMap((corner) => file.corners[corner]));
  const space = meshSpace(indexMesh({ positions, indices: Uint32Array.from(corners.keys()) }));
  if (!space.ray(ray.from, ray.direction, FARTHEST, hit)) return undefined;
  return {
    side: sides[hit.triangle >> 1],
    at: vec3.scaleAndAdd(vector(), ray.from, ray.direction, hit.distance),
  };
}

/** The opening of the cube under the mouse that is nearest to it. */
export function openingUnder(file: MineFile, ray: Ray): Side | undefined {
  const spot = spotUnder(file, ray);
  if (!spot || isOpening(file, spot.side)) return spot?.side;
  const gap = (side: Side) => vec3.distance(sideCentre(file, side), spot.at);
  return openingsOf(file, cubeOf(spot.side)).sort((a, b) => gap(a) - gap(b))[0];
}

/** Every fitting that has a place of its own. */
const fittingsOf = remembered((file: MineFile) => {
  const parts = FITTINGS.flatMap((kind) => file[kind].map((_, index): Part => ({ kind, index }))).filter(
    ({ kind, index }) => kind !== 'triggers' || file.triggers[index].on !== 'reactor',
  );
  return { parts, points: parts.map((part) => positionOf(file, part) as ReadonlyVec3) };
});

export function fittingUnder(file: MineFile, marks: Marks, pointer: Pointer): Part | undefined {
  const { parts, points } = fittingsOf(file);
  const near: Part | undefined = parts[marks.nearest(points, pointer, FITTING_REACH)];
  const spot = near ? undefined : spotUnder(file, pointer);
  const wall = spot ? assembled(file).wallIn[spot.side] : NONE;
  return wall === NONE ? near : { kind: 'walls', index: wall };
}

/** A side's corners, and the middles of its edges, as things to click. */
export function gripsOf(file: MineFile, side: Side): { part: Part; at: ReadonlyVec3 }[] {
  return cornersOf(file, side).flatMap((index, step, all) => {
    const other = all[(step + 1) % 4];
    return [
      { part: { kind: 'corner', index }, at: file.corners[index] },
      { part: { kind: 'edge', index, other }, at: meanOf([file.corners[index], file.corners[other]]) },
    ];
  });
}

/** A fitting, or else the corner, the edge or the side under the mouse. With Ctrl, it is the whole cube. */
export function partUnder(file: MineFile, marks: Marks, pointer: Pointer): Part | undefined {
  const fitting = pointer.ctrl ? undefined : fittingUnder(file, marks, pointer);
  const spot = fitting ? undefined : spotUnder(file, pointer);
  if (!spot) return fitting;
  if (pointer.ctrl) return { kind: 'cube', index: cubeOf(spot.side) };
  const grips = gripsOf(file, spot.side);
  const grip =
    grips[
      marks.nearest(
        grips.map(({ at }) => at),
        pointer,
        GRIP_REACH,
      )
    ];
  return grip?.part ?? { kind: 'side', index: spot.side };
}
