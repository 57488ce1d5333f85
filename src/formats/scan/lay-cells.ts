import { type Vec3, vec3, vector } from '../../math/vector';
import { type CellGraph, findPaths } from '../../space/cells';
import { type CellMap, mapCells } from './cell-map';
import type { DepthField } from './depth-field';
import type { Lumen } from './lumen';
import { runsIn } from './mask';
import { findTouching, listVoxels, type Seed, scatterSeeds, shareVoxels } from './territories';
import { unplayable } from './unplayable';

/** Units of room all along a link: enough for a ship, with some to spare for the field's error. */
const LINK_DEPTH = 2;
/** A cell is in the middle of its vessel if it has this share of the room of its roomiest neighbour. */
const MIDDLE_SHARE = 0.85;

/** Fills the lumen with joined cells, numbered from the roomiest. Their clearances are as rough as the field. */
export function layCells(lumen: Lumen, field: DepthField): { graph: CellGraph; cellMap: CellMap } {
  const runs = runsIn(lumen);
  const voxels = listVoxels(lumen, runs);
  const seeds = scatterSeeds(lumen, voxels, field);
  if (seeds.length === 0) throw unplayable('No vessel is wide enough for the ship.');
  let owners = shareVoxels(lumen, seeds);
  const neighbours = linkSeeds(seeds, findTouching(lumen, voxels, owners, seeds.length), field);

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
    owners = shareVoxels(
      lumen,
      reachable.map((seed) => seeds[seed]),
    );
  const cells = new Uint32Array(voxels.length);
  for (let index = 0; index < cells.length; index++) cells[index] = owners[voxels[index]] - 1;
  return { graph: graphOf(reachable), cellMap: mapCells(lumen, runs, cells) };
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
