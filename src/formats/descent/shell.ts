import { vec3, vector } from '../../math/vector';
import {
  assembleMine,
  cornersOf,
  cubeOf,
  isTwisted,
  type Mine,
  NONE,
  nameOfSide,
  type Side,
} from '../mine/mine';
import { type MineFile, SIDES } from '../mine/schema';
import type { Triple } from './cursor';
import type { Level } from './level';
import type { Target } from './records';
import { type Face, OUTSIDE } from './segments';

/** A Descent cube is 20 units wide, and ours is 10. */
const SCALE = 0.5;
/** Units within which the corners of two joined sides are taken to be the same. */
const WELD_GAP = 0.5;
/** The corner and the side of a segment that each of ours is, once z is negated. */
const CORNER_FROM = [6, 5, 7, 4, 2, 1, 3, 0];
const FACE_FROM = [0, 2, 3, 1, 4, 5];

/** A level's cubes and openings, with nothing in them. Cube `n` is segment `n`. */
export interface Shell {
  level: Level;
  mine: Mine;
  /** By side. */
  faces: Face[];
  /** `NONE` for a target that names no side. */
  sideOf(target: Target): Side;
  /** What had to be mended or left out. */
  problems: string[];
}

/** Descent is left-handed. Subtracting from 0 never gives -0. */
export const toDirection = ([x, y, z]: Triple): Triple => [x, y, 0 - z];
export const toPoint = ([x, y, z]: Triple): Triple => toDirection([SCALE * x, SCALE * y, SCALE * z]);
export const sidesOfCube = (cube: number): Side[] => SIDES.map((_, side) => 6 * cube + side);
export const placeOfSide = (side: Side) => ({ cube: cubeOf(side), side: SIDES[side % 6] });

/** Whether a cube's own three axes are left-handed. */
function isInsideOut(points: Triple[]): boolean {
  const [x, y, z] = [1, 2, 4].map((bit) =>
    points.reduce((sum, point, place) => vec3.scaleAndAdd(sum, sum, point, place & bit ? 1 : -1), vector()),
  );
  return vec3.dot(vec3.cross(x, x, y), z) < -1;
}

/** The pairs of sides that name each other's cubes. */
function pairSides(file: MineFile, faces: Face[], problems: string[]): [Side, Side][] {
  const pairs: [Side, Side][] = [];
  const isPaired = new Uint8Array(faces.length);
  for (const [side, { child }] of faces.entries()) {
    if (child === NONE || child === OUTSIDE || isPaired[side]) continue;
    const back = sidesOfCube(child).filter(
      (other) => child !== cubeOf(side) && faces[other]?.child === cubeOf(side) && !isPaired[other],
    );
    const other = back.find((each) => nameOfSide(file, each) === nameOfSide(file, side)) ?? back.at(0);
    if (other === undefined) {
      const fault = file.cubes[child] ? 'does not lead back' : 'does not exist';
      problems.push(`cube ${cubeOf(side)} leads to cube ${child}, which ${fault}, so that side is solid`);
      continue;
    }
    isPaired[side] = isPaired[other] = 1;
    pairs.push([side, other]);
  }
  return pairs;
}

/** Some editors leave two vertices where joined cubes meet. This makes them one. */
function weld(file: MineFile, pairs: [Side, Side][]): void {
  const merged = [...file.corners.keys()];
  function rootOf(corner: number): number {
    let root = corner;
    for (; merged[root] !== root; root = merged[root]) merged[root] = merged[merged[root]];
    return root;
  }
  for (const pair of pairs) {
    const [ours, theirs] = pair.map((side) => cornersOf(file, side));
    for (const corner of ours.filter((each) => !theirs.includes(each))) {
      const twin = theirs.find((each) => vec3.distance(file.corners[each], file.corners[corner]) < WELD_GAP);
      if (twin !== undefined) merged[rootOf(corner)] = rootOf(twin);
    }
  }
  for (const cube of file.cubes) cube.corners = cube.corners.map(rootOf);
}

/** Seals every side that would otherwise open where the level has no opening. */
function seal(file: MineFile, pairs: [Side, Side][], problems: string[]): void {
  const names = Array.from({ length: 6 * file.cubes.length }, (_, side) => nameOfSide(file, side));
  const openings = new Map<string, Side[]>();
  for (const [side, other] of pairs) {
    const fits = names[side] === names[other] && !isTwisted(cornersOf(file, other), cornersOf(file, side));
    if (fits && !openings.has(names[side])) openings.set(names[side], [side, other]);
    else
      problems.push(
        `cube ${cubeOf(side)} does not fit its neighbour, cube ${cubeOf(other)}, so the side between them is solid`,
      );
  }
  const sharers = new Map<string, number>();
  for (const name of names) sharers.set(name, 1 + (sharers.get(name) ?? 0));
  for (const [side, name] of names.entries()) {
    if (sharers.get(name) === 1 || openings.get(name)?.includes(side)) continue;
    const cube = file.cubes[cubeOf(side)];
    cube.sealed = [...(cube.sealed ?? []), SIDES[side % 6]];
  }
}

export function shellOf(level: Level): Shell {
  const problems: string[] = [];
  const corners = level.vertices.map(toPoint);
  const faceNumbers: number[][] = [];
  const cubes = level.segments.map((segment, cube): MineFile['cubes'][number] => {
    const own = CORNER_FROM.map((corner) => segment.corners[corner]);
    // Swapping its west and east turns a cube the right way out, so that its sides can be seen from within.
    const swap = Number(isInsideOut(own.map((corner) => corners[corner])));
    if (swap) problems.push(`cube ${cube} is inside out`);
    faceNumbers.push(FACE_FROM.map((_, side) => FACE_FROM[side < 2 ? side ^ swap : side]));
    return { corners: own.map((_, place) => own[place ^ swap]), texture: 'rock', glow: 0 };
  });
  const faces = level.segments.flatMap((segment, cube) =>
    faceNumbers[cube].map((face) => segment.faces[face]),
  );
  const empty = { dark: [], walls: [], lamps: [], triggers: [], objects: [], generators: [] };
  const file: MineFile = {
    version: 1,
    name: level.name,
    countdown: level.countdown,
    rough: true,
    corners,
    cubes,
    ...empty,
  };
  const pairs = pairSides(file, faces, problems);
  weld(file, pairs);
  seal(file, pairs, problems);

  function sideOf({ segment, face }: Target): Side {
    const place = faceNumbers[segment]?.indexOf(face) ?? NONE;
    return place === NONE ? NONE : 6 * segment + place;
  }
  return { level, mine: assembleMine(file), faces, sideOf, problems };
}
