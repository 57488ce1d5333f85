import { clamp } from '../../math/scalar';
import { type Vec3, vector } from '../../math/vector';
import type { DepthField } from './depth-field';
import { forEachRun, type Runs } from './groups';
import type { Lumen } from './lumen';
import { has } from './mask';
import { append, emptyList, itemsOf } from './number-list';
import { faceSteps, type Grid, voxelCentre, voxelCount } from './volume';

/** Units of room that a cell's centre needs. */
const LEAST_DEPTH = 3.2;
/** Cells lie about as far from each other as from the wall, within these limits in units. */
const LEAST_GAP = 8;
const GREATEST_GAP = 12;
const RANKS_PER_UNIT = 16;
/** Marks a voxel that has room for a cell, until a seed covers it and gives it a higher mark. */
const FREE = 1;

/** Where a cell may be. */
export interface Seed {
  voxel: number;
  centre: Vec3;
  depth: number;
}

export function listVoxels({ dims: [width] }: Grid, runs: Runs): Uint32Array {
  const voxels = emptyList();
  forEachRun(runs, (run, row) => {
    for (let x = runs.starts[run]; x < runs.ends[run]; x++) append(voxels, row * width + x);
  });
  return itemsOf(voxels);
}

/** Gives what measures the squared distance from a voxel's centre to a point. */
function rulerOf({ dims: [width, height], spacing, origin }: Grid): (voxel: number, point: Vec3) => number {
  const [[gapX, gapY, gapZ], [originX, originY, originZ]] = [spacing, origin];
  return (voxel, point) => {
    const row = (voxel / width) | 0;
    const slice = (row / height) | 0;
    const x = originX + (voxel - row * width) * gapX - point[0];
    const y = originY + (row - slice * height) * gapY - point[1];
    const z = originZ + slice * gapZ - point[2];
    return x * x + y * y + z * z;
  };
}

/** Takes the deepest voxels first, so that a line of cells follows the middle of each vessel. */
export function scatterSeeds(lumen: Lumen, voxels: Uint32Array, { depthOf }: DepthField): Seed[] {
  const steps = faceSteps(lumen);
  const squaredDistance = rulerOf(lumen);
  const marks = new Int32Array(voxelCount(lumen));
  const seeds: Seed[] = [];
  const covered = emptyList();

  function plant(voxel: number): void {
    const seed = { voxel, centre: voxelCentre(vector(), lumen, voxel), depth: depthOf(voxel) };
    const mark = FREE + seeds.push(seed);
    const gap = clamp(seed.depth, LEAST_GAP, GREATEST_GAP);
    covered.length = 0;
    append(covered, voxel);
    for (let index = 0; index < covered.length; index++) {
      for (let side = 0; side < 6; side++) {
        const next = covered.items[index] + steps[side];
        if (marks[next] === mark || marks[next] === 0) continue;
        if (squaredDistance(next, seed.centre) >= gap * gap) continue;
        marks[next] = mark;
        append(covered, next);
      }
    }
  }

  const roomy = roomiestFirst(voxels, depthOf);
  for (let index = 0; index < roomy.length; index++) marks[roomy[index]] = FREE;
  for (let index = 0; index < roomy.length; index++) if (marks[roomy[index]] === FREE) plant(roomy[index]);
  return seeds;
}

/** Those that have room for a cell, by a counting sort. */
function roomiestFirst(voxels: Uint32Array, depthOf: DepthField['depthOf']): Uint32Array {
  const ranks = new Uint16Array(voxels.length);
  const places = new Uint32Array(0x1_0000);
  for (let index = 0; index < voxels.length; index++) {
    const depth = depthOf(voxels[index]);
    if (depth >= LEAST_DEPTH) ranks[index] = depth * RANKS_PER_UNIT;
    places[ranks[index]]++;
  }
  for (let rank = places.length - 1; rank > 0; rank--) places[rank - 1] += places[rank];
  const sorted = new Uint32Array(voxels.length);
  for (let index = voxels.length - 1; index >= 0; index--) sorted[--places[ranks[index]]] = voxels[index];
  return sorted.subarray(0, places[0]);
}

/** Gives each open voxel the number, plus one, of the nearest seed that can spread to it without crossing a wall. */
export function shareVoxels(lumen: Lumen, seeds: Seed[]): Int32Array {
  const steps = faceSteps(lumen);
  const squaredDistance = rulerOf(lumen);
  const owners = new Int32Array(voxelCount(lumen));
  const reached = emptyList();

  function claim(voxel: number, owner: number): void {
    owners[voxel] = owner;
    append(reached, voxel);
  }

  function spreadFrom(voxel: number): void {
    const owner = owners[voxel];
    for (let side = 0; side < 6; side++) {
      const next = voxel + steps[side];
      const rival = owners[next];
      if (rival === owner) continue;
      const isWon = rival
        ? squaredDistance(next, seeds[owner - 1].centre) < squaredDistance(next, seeds[rival - 1].centre)
        : has(lumen.bits, next);
      if (isWon) claim(next, owner);
    }
  }

  for (const [seed, { voxel }] of seeds.entries()) claim(voxel, seed + 1);
  for (let index = 0; index < reached.length; index++) spreadFrom(reached.items[index]);
  return owners;
}

/** For each seed, those whose voxels touch its own. */
export function findTouching(
  lumen: Lumen,
  voxels: Uint32Array,
  owners: Int32Array,
  count: number,
): number[][] {
  const steps = faceSteps(lumen);
  const touching = Array.from({ length: count }, (): number[] => []);
  for (let index = 0; index < voxels.length; index++) {
    const seed = owners[voxels[index]] - 1;
    for (let axis = 0; axis < 3; axis++) {
      const other = owners[voxels[index] + steps[axis]] - 1;
      if (other < 0 || other === seed || touching[seed].includes(other)) continue;
      touching[seed].push(other);
      touching[other].push(seed);
    }
  }
  return touching;
}
