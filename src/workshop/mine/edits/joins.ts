import { cornersOf, cubeOf, type Side } from '../../../formats/mine/mine';
import type { MineFile } from '../../../formats/mine/schema';
import { vec3, vector } from '../../../math/vector';
import { Refusal } from '../../../sim/refusal';
import { addCubeBehind, dropCorners, faceAhead, needsRock, unseal, withCorners } from './cubes';
import { CUBE_SIZE, sideCentre } from './geometry';

/** A longer bridge is made of longer cubes. */
const MOST_BRIDGE_CUBES = 20;

/** The corners of `other` that those of `side` meet, in its order, with the least twist. */
function matchCorners(file: MineFile, side: Side, other: Side): number[] {
  if (cubeOf(side) === cubeOf(other)) throw new Refusal('Choose sides of two different cubes.');
  needsRock(file, side);
  needsRock(file, other);
  const ours = cornersOf(file, side);
  // Sides that face each other go round in opposite directions.
  const theirs = cornersOf(file, other).reverse();
  const turns = [0, 1, 2, 3].map((turn) => theirs.map((_, step) => theirs[(step + turn) % 4]));
  const strains = turns.map((corners) =>
    corners.reduce(
      (sum, corner, step) => sum + vec3.squaredDistance(file.corners[corner], file.corners[ours[step]]),
      0,
    ),
  );
  return turns[strains.indexOf(Math.min(...strains))];
}

/** Pulls a side on to another, which makes an opening of the two. */
export function weld(file: MineFile, side: Side, other: Side): MineFile {
  const theirs = matchCorners(file, side, other);
  const ours = cornersOf(file, side);
  const cubes = file.cubes.map((cube) => {
    if (!cube.corners.some((corner) => ours.includes(corner))) return cube;
    const corners = cube.corners.map((corner) => theirs[ours.indexOf(corner)] ?? corner);
    if (new Set(corners).size < new Set(cube.corners).size)
      throw new Refusal('Joining those would crush a cube. Choose two sides that face each other.');
    return { ...cube, corners };
  });
  return dropCorners(unseal(unseal({ ...file, cubes }, side), other), ours);
}

/** Fills the gap between two sides with new cubes. Sides that touch have no gap, and are welded. */
export function bridge(file: MineFile, side: Side, other: Side): MineFile {
  const theirs = matchCorners(file, side, other);
  const pairs = cornersOf(file, side).map((corner, step) => [
    file.corners[corner],
    file.corners[theirs[step]],
  ]);
  if (pairs.some(([from, to]) => vec3.distance(from, to) < 1)) return weld(file, side, other);
  const gap = vec3.distance(sideCentre(file, side), sideCentre(file, other));
  const count = Math.min(Math.round(gap / CUBE_SIZE), MOST_BRIDGE_CUBES);
  let [built, face] = [unseal(unseal(file, side), other), side];
  for (let done = 1; done < count; done++) {
    const points = pairs.map(([from, to]) => vec3.lerp(vector(), from, to, done / count));
    const [grown, corners] = withCorners(built, points);
    built = addCubeBehind(grown, face, corners);
    face = faceAhead(built, side);
  }
  return addCubeBehind(built, face, theirs);
}
