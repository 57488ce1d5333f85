import { type Cover, OPEN } from './resample';
import { type Grid, voxelNumber } from './volume';

/** Distances are counted in these parts of a voxel's side. */
export const PARTS = 10;
const FAR = 0xffff;

/** For each voxel, about how far it is from the nearest solid one, in `PARTS`. */
export function measureRoom(cover: Cover): Uint16Array {
  const room = new Uint16Array(cover.values.length);
  const open: number[] = [];
  for (let voxel = 0; voxel < room.length; voxel++) {
    if (cover.values[voxel] < OPEN.least) continue;
    room[voxel] = FAR;
    open.push(voxel);
  }
  spreadDistances(room, cover, open);
  return room;
}

/** A chamfer transform: lowers the distances of some voxels, listed in order, to suit their neighbours'. */
export function spreadDistances(distances: Uint16Array, grid: Grid, voxels: number[]): void {
  const steps = new Int32Array(13);
  const lengths = new Int32Array(13);
  for (let way = 0; way < 13; way++) {
    const [x, y, z] = [way, way / 3, way / 9].map((count) => (Math.floor(count) % 3) - 1);
    steps[way] = voxelNumber(grid, x, y, z);
    lengths[way] = Math.round(PARTS * Math.sqrt(x * x + y * y + z * z));
  }
  for (const sense of [1, -1]) {
    for (let turn = 0; turn < voxels.length; turn++) {
      const voxel = voxels[sense > 0 ? turn : voxels.length - 1 - turn];
      let least = distances[voxel];
      for (let way = 0; way < 13; way++)
        least = Math.min(least, distances[voxel + sense * steps[way]] + lengths[way]);
      distances[voxel] = least;
    }
  }
}

export function roomiestVoxel(room: Uint16Array): number {
  let best = 0;
  for (let voxel = 1; voxel < room.length; voxel++) if (room[voxel] > room[best]) best = voxel;
  return best;
}
