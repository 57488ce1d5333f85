import { clamp } from '../../math/scalar';
import { type Vec3, vec3, vector } from '../../math/vector';
import { findGroups, forEachRun, largestGroup } from './groups';
import { type Cover, FULL, OPEN } from './resample';
import { measureRoom, PARTS, spreadDistances } from './room';
import { unplayable } from './unplayable';
import { perAxis, voxelCentre, voxelCount, voxelNumber, wholePerAxis } from './volume';

/** Voxels beyond the reach of the ball over which the cover fades, so that the walls that stay are untouched. */
const FADE = 2;

/** Opens whatever is wholly enclosed, as the pipeline will, so that a hollow shell is measured as a ball. */
export function fillCavities(cover: Cover): Cover {
  const solid = findGroups(cover, { least: 0, most: OPEN.least });
  forEachRun(solid, (run, row) => {
    const first = row * cover.dims[0];
    if (solid.groupOf[run] !== 0) cover.values.fill(FULL, first + solid.starts[run], first + solid.ends[run]);
  });
  return cover;
}

/**
 * Keeps the largest space that a ball can roll all through. That drops the threads by which noise joins a
 * vessel to bone, and the twigs that nobody could enter. It also gives the roomiest point, and its room.
 */
export function keepFlyable(cover: Cover, radius: number): { cover: Cover; roomiest: Vec3; room: number } {
  const [gap] = cover.spacing;
  const room = measureRoom(cover);
  // Room is measured to the middle of a solid voxel, half of one past the wall.
  const reach = PARTS * (radius / gap + 0.5);
  const cores = findGroups({ ...cover, values: room }, { least: reach, most: Infinity });
  if (cores.sizes.length === 0) throw unplayable('No vessel is wide enough for the ship.');
  const core = largestGroup(cores);

  const away = new Uint16Array(room.length).fill(0xffff);
  let roomiest = 0;
  forEachRun(cores, (run, row) => {
    if (cores.groupOf[run] !== core) return;
    const first = row * cover.dims[0];
    for (let voxel = first + cores.starts[run]; voxel < first + cores.ends[run]; voxel++) {
      away[voxel] = 0;
      if (room[voxel] > room[roomiest]) roomiest = voxel;
    }
  });
  const fringe: number[] = [];
  for (let voxel = 0; voxel < away.length; voxel++)
    if (cover.values[voxel] && away[voxel]) fringe.push(voxel);
  spreadDistances(away, cover, fringe);
  const values = cover.values.slice();
  for (const voxel of fringe) {
    values[voxel] = Math.min(values[voxel], FULL * clamp(1 - (away[voxel] - reach) / (FADE * PARTS), 0, 1));
  }
  return {
    cover: { ...cover, values },
    roomiest: voxelCentre(vector(), cover, roomiest),
    room: gap * (room[roomiest] / PARTS - 0.5),
  };
}

/** Opens a ball, on a grid grown to hold it. */
export function hollowChamber(cover: Cover, centre: Vec3, radius: number): Cover {
  const [gap] = cover.spacing;
  const reach = Math.ceil(radius / gap) + FADE;
  const middle = perAxis((axis) => Math.round((centre[axis] - cover.origin[axis]) / gap));
  const before = perAxis((axis) => Math.max(0, reach - middle[axis]));
  const grid = {
    dims: wholePerAxis((axis) => before[axis] + Math.max(cover.dims[axis], middle[axis] + reach + 1)),
    spacing: cover.spacing,
    origin: perAxis((axis) => cover.origin[axis] - gap * before[axis]),
  };
  const values = new Uint8Array(voxelCount(grid));
  const [width, height, depth] = cover.dims;
  for (let row = 0; row < height * depth; row++) {
    const first = voxelNumber(
      grid,
      before[0],
      before[1] + (row % height),
      before[2] + Math.floor(row / height),
    );
    values.set(cover.values.subarray(row * width, (row + 1) * width), first);
  }
  const hub = voxelNumber(grid, ...perAxis((axis) => before[axis] + middle[axis]));
  const offset = vector();
  for (let z = -reach; z <= reach; z++) {
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const voxel = hub + voxelNumber(grid, x, y, z);
        const inside = radius / gap - vec3.length(vec3.set(offset, x, y, z));
        values[voxel] = Math.max(values[voxel], clamp(OPEN.least + (FULL * inside) / FADE, 0, FULL));
      }
    }
  }
  return { ...grid, values };
}
