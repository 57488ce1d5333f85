import { clamp } from '../../math/scalar';
import { type Vec3, vec3, vector } from '../../math/vector';
import { type CellGraph, findPaths } from '../../space/cells';
import { type CellMap, mapCells } from './cell-map';
import type { DepthField } from './depth-field';
import type { Lumen } from './lumen';
import { unplayable } from './unplayable';
import { faceSteps, voxelCentre } from './volume';

/** Units of room that a cell's centre needs. */
const LEAST_DEPTH = 3.2;
/** Cells lie about as far from each other as from the wall, within these limits in units. */
const LEAST_GAP = 8;
const GREATEST_GAP = 12;
/** Units of room all along a link: enough for a ship, with some to spare for the field's error. */
const LINK_DEPTH = 2;
/** A cell is in the middle of its vessel if it has this share of the room of its roomiest neighbour. */
const MIDDLE_SHARE = 0.85;

interface Seed {
  voxel: number;
  centre: Vec3;
  depth: number;
}

/** Fills the lumen with joined cells, numbered from the roomiest. Their clearances are as rough as the field. */
export function layCells(lumen: Lumen, field: DepthField): { graph: CellGraph; cellMap: CellMap } {
  const seeds = scatterSeeds(lumen, field);
  if (seeds.length === 0) throw unplayable('No vessel is wide enough for the ship.');
  const owners = new Int32Array(lumen.values.length);
  shareVoxels(owners, lumen, seeds);
  const neighbours = linkSeeds(seeds, findTouching(owners, lumen, seeds), field);

  const graphOf = (kept: number[]): CellGraph => {
    const numbers = new Map(kept.map((seed, cell) => [seed, cell]));
    const firstLink = new Uint32Array(kept.length + 1);
    for (const [cell, seed] of kept.entries())
      firstLink[cell + 1] = firstLink[cell] + neighbours[seed].length;
    return {
      centres: Float32Array.from(kept.flatMap((seed) => [...seeds[seed].centre])),
      clearances: Float32Array.from(kept, (seed) => seeds[seed].depth),
      firstLink,
      links: Uint32Array.from(
        kept.flatMap((seed) => neighbours[seed].flatMap((other) => numbers.get(other) ?? [])),
      ),
    };
  };

  const all = [...seeds.keys()];
  const { distances } = findPaths(graphOf(all), 0);
  const reachable = all.filter((seed) => distances[seed] < Infinity);
  if (reachable.length < all.length)
    shareVoxels(
      owners,
      lumen,
      reachable.map((seed) => seeds[seed]),
    );
  return { graph: graphOf(reachable), cellMap: mapCells(lumen, (voxel) => owners[voxel] - 1) };
}

/** Takes the deepest voxels first, so that a line of cells follows the middle of each vessel. */
function scatterSeeds(lumen: Lumen, { depths }: DepthField): Seed[] {
  const steps = faceSteps(lumen);
  const roomy = lumen.voxels.filter((voxel) => depths[voxel] >= LEAST_DEPTH);
  const coveredBy = new Int32Array(depths.length);
  const seeds: Seed[] = [];
  const point = vector();
  for (const voxel of deepestFirst(roomy, depths)) {
    if (coveredBy[voxel]) continue;
    const centre = voxelCentre(vector(), lumen, voxel);
    const mark = seeds.push({ voxel, centre, depth: depths[voxel] });
    const gap = clamp(depths[voxel], LEAST_GAP, GREATEST_GAP);
    const covered = [voxel];
    for (const from of covered) {
      for (let side = 0; side < 6; side++) {
        const next = from + steps[side];
        if (coveredBy[next] === mark || depths[next] < LEAST_DEPTH) continue;
        if (vec3.squaredDistance(voxelCentre(point, lumen, next), centre) >= gap * gap) continue;
        coveredBy[next] = mark;
        covered.push(next);
      }
    }
  }
  return seeds;
}

const RANKS_PER_UNIT = 16;

function deepestFirst(voxels: Uint32Array, depths: Float32Array): number[] {
  const ranks: number[][] = [];
  for (const voxel of voxels) {
    const rank = Math.floor(depths[voxel] * RANKS_PER_UNIT);
    while (ranks.length <= rank) ranks.push([]);
    ranks[rank].push(voxel);
  }
  return ranks.reverse().flat();
}

/** Gives each open voxel the number, plus one, of the nearest seed that can spread to it without crossing a wall. */
function shareVoxels(owners: Int32Array, lumen: Lumen, seeds: Seed[]): void {
  const steps = faceSteps(lumen);
  const point = vector();
  for (const voxel of lumen.voxels) owners[voxel] = 0;
  const reached = seeds.map(({ voxel }) => voxel);
  for (const [seed, voxel] of reached.entries()) owners[voxel] = seed + 1;
  for (const voxel of reached) {
    const owner = owners[voxel];
    for (let side = 0; side < 6; side++) {
      const next = voxel + steps[side];
      const rival = owners[next];
      if (rival === owner || !lumen.values[next]) continue;
      if (rival) {
        voxelCentre(point, lumen, next);
        if (
          vec3.squaredDistance(point, seeds[owner - 1].centre) >=
          vec3.squaredDistance(point, seeds[rival - 1].centre)
        )
          continue;
      }
      owners[next] = owner;
      reached.push(next);
    }
  }
}

function findTouching(owners: Int32Array, lumen: Lumen, seeds: Seed[]): number[][] {
  const steps = faceSteps(lumen);
  const touching = seeds.map((): number[] => []);
  for (const voxel of lumen.voxels) {
    for (let axis = 0; axis < 3; axis++) {
      const seed = owners[voxel] - 1;
      const other = owners[voxel + steps[axis]] - 1;
      if (other < 0 || other === seed || touching[seed].includes(other)) continue;
      touching[seed].push(other);
      touching[other].push(seed);
    }
  }
  return touching;
}

/**
 * Joins seeds that touch, where a ship can fly straight between them. Those in the middle of a
 * vessel also join past a neighbour, so that a route need not swerve toward the wall.
 */
function linkSeeds(seeds: Seed[], touching: number[][], field: DepthField): number[][] {
  const inMiddle = seeds.map(({ depth }, seed) =>
    touching[seed].every((other) => depth >= MIDDLE_SHARE * seeds[other].depth),
  );
  const neighbours = seeds.map((): number[] => []);
  for (const [seed, near] of touching.entries()) {
    const beyond = inMiddle[seed]
      ? near.flatMap((other) => touching[other]).filter((far) => inMiddle[far])
      : [];
    for (const other of new Set([...near, ...beyond])) {
      if (other <= seed || !isRoomyBetween(seeds[seed].centre, seeds[other].centre, field)) continue;
      neighbours[seed].push(other);
      neighbours[other].push(seed);
    }
  }
  return neighbours;
}

const onLink = vector();

function isRoomyBetween(from: Vec3, to: Vec3, field: DepthField): boolean {
  const length = vec3.distance(from, to);
  for (let gone = 0; gone < length; ) {
    vec3.lerp(onLink, from, to, gone / length);
    const depth = field.depthAt(onLink[0], onLink[1], onLink[2]);
    if (depth < LINK_DEPTH) return false;
    gone += depth - 0.75 * LINK_DEPTH;
  }
  return true;
}
