import {
  CORNERS_OF_SIDE,
  cubeOf,
  isSealed,
  type Side,
  sideNumber,
  textureOf,
} from '../../../formats/mine/mine';
import { type MineFile, SIDES, type TextureName } from '../../../formats/mine/schema';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { Refusal } from '../../../sim/refusal';
import { assembled, createCubeTest, inwardOf, isOpening, pointOf, pointsOf, sidesOf } from './geometry';
import { added, changed } from './lists';
import { dropLooseEnds } from './wires';

/** Units within which a new corner becomes one that is there already, so that cubes dug side by side make a room. */
const WELDING_REACH = 1;
/** Units into the rock that a lamp or a switch may lie, and still go with its cube. */
const MOUNTING_DEPTH = 0.5;

/** Gives the number of a corner at each point, and adds those that the mine lacks. */
export function withCorners(
  file: MineFile,
  points: ReadonlyVec3[],
  reach = WELDING_REACH,
): [MineFile, number[]] {
  const fresh: MineFile['corners'] = [];
  const numbers = points.map((point) => {
    const found = file.corners.findIndex((corner) => vec3.squaredDistance(corner, point) < reach * reach);
    return found >= 0 ? found : file.corners.length + fresh.push(pointOf(point)) - 1;
  });
  return [added(file, 'corners', ...fresh), numbers];
}

export function needsRock(file: MineFile, side: Side): void {
  if (isOpening(file, side)) throw new Refusal('That side is already an opening. Choose a solid one.');
}

/** The side of the newest cube that lies straight ahead, once it has been dug from `side`. */
export const faceAhead = ({ cubes }: MineFile, side: Side): Side => 6 * (cubes.length - 1) + (side % 6);

/** Adds a cube like its neighbour, from a side of that to four corners which go round in the same order. */
export function addCubeBehind(file: MineFile, side: Side, farCorners: number[]): MineFile {
  const { corners: old, texture, glow, place } = file.cubes[cubeOf(side)];
  const axisBit = 1 << ((side % 6) >> 1);
  const corners = [...old];
  for (const [step, at] of CORNERS_OF_SIDE[side % 6].entries()) {
    corners[at ^ axisBit] = old[at];
    corners[at] = farCorners[step];
  }
  return added(file, 'cubes', { corners, texture, glow, place });
}

/** Extrudes one cube from a solid side. */
export function dig(file: MineFile, side: Side, depth: number, weldingReach = WELDING_REACH): MineFile {
  needsRock(file, side);
  if (isSealed(file, side)) throw new Refusal('Another cube lies behind that side. Join the two instead.');
  const inward = inwardOf(file, side);
  const points = pointsOf(file, side).map((point) => vec3.scaleAndAdd(vector(), point, inward, -depth));
  const [grown, farCorners] = withCorners(file, points, weldingReach);
  return addCubeBehind(grown, side, farCorners);
}

/** Digs cube after cube, and stops early if it breaks through. */
export function digTunnel(file: MineFile, side: Side, depth: number, count: number): MineFile {
  let dug = dig(file, side, depth);
  for (let done = 1; done < count && !isOpening(dug, faceAhead(dug, side)); done++)
    dug = dig(dug, faceAhead(dug, side), depth);
  return dug;
}

/** Forgets those of some corners that no cube uses any more. */
export function dropCorners(file: MineFile, suspects: readonly number[]): MineFile {
  const unused = new Set(suspects);
  for (const { corners } of file.cubes) for (const corner of corners) unused.delete(corner);
  if (unused.size === 0) return file;
  let kept = 0;
  const numbers = file.corners.map((_, corner) => (unused.has(corner) ? kept : kept++));
  return {
    ...file,
    corners: file.corners.filter((_, corner) => !unused.has(corner)),
    cubes: file.cubes.map((cube) => ({ ...cube, corners: cube.corners.map((corner) => numbers[corner]) })),
  };
}

/** Fills a cube in, along with whatever is in it or in its openings. */
export function removeCube(file: MineFile, cube: number): MineFile {
  if (file.cubes.length === 1) throw new Refusal('A mine needs one cube at least.');
  const { joins } = assembled(file);
  const holds = createCubeTest(file, cube);
  const isLost = ({ at }: { at: ReadonlyVec3 }) => holds(at, MOUNTING_DEPTH);
  if (file.objects.some((object) => object.kind === 'start' && holds(object.at)))
    throw new Refusal('The start is in that cube. Move it first.');
  const gone = new Set(sidesOf(cube).flatMap((side) => [side, joins[side]]));
  function renumbered<Item extends { cube: number; side: (typeof SIDES)[number] }>(item: Item): Item[] {
    if (gone.has(sideNumber(item))) return [];
    return [item.cube > cube ? { ...item, cube: item.cube - 1 } : item];
  }
  const rest: MineFile = {
    ...file,
    cubes: file.cubes.toSpliced(cube, 1),
    walls: file.walls.flatMap(renumbered),
    lamps: file.lamps.filter((lamp) => !isLost(lamp)),
    triggers: file.triggers
      .filter((trigger) => trigger.on !== 'shot' || !isLost(trigger))
      .flatMap((trigger): MineFile['triggers'] => (trigger.on === 'cross' ? renumbered(trigger) : [trigger])),
    objects: file.objects.filter(({ at }) => !holds(at)),
    generators: file.generators.filter(({ at }) => !holds(at)),
  };
  return dropLooseEnds(file, dropCorners(rest, file.cubes[cube].corners));
}

/** Paints some of the sides of one cube. */
export function paint(file: MineFile, sides: readonly Side[], name: TextureName): MineFile {
  if (sides.every((side) => textureOf(file, side) === name)) return file;
  const cube = cubeOf(sides[0]);
  const each = sidesOf(cube).map((side) => (sides.includes(side) ? name : textureOf(file, side)));
  return changed(file, 'cubes', cube, { texture: each.every((other) => other === name) ? name : each });
}

export function namePlace(file: MineFile, cube: number, place: string | undefined): MineFile {
  return file.cubes[cube].place === place ? file : changed(file, 'cubes', cube, { place });
}

export function unseal(file: MineFile, side: Side): MineFile {
  if (!isSealed(file, side)) return file;
  const rest = file.cubes[cubeOf(side)].sealed?.filter((name) => name !== SIDES[side % 6]);
  return changed(file, 'cubes', cubeOf(side), { sealed: rest?.length ? rest : undefined });
}
