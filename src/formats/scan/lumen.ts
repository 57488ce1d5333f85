import { boundsOf } from './group-bounds';
import { forEachRun, type Groups, groupRuns, type Runs } from './groups';
import { append, emptyList, itemsOf, type NumberList } from './number-list';
import { blockSteps, faceSteps, type Grid, perAxis, type Triple, voxelCount, voxelNumber } from './volume';

/** The open space of a level, as voxels. */
export interface Lumen extends Grid {
  /** 1 for open and 0 for solid. */
  values: Uint8Array;
  /** The numbers of the open voxels. */
  voxels: Uint32Array;
  /** Where voxel 0 lies in the scan, in voxels. */
  corner: Triple;
}

/** Solid voxels on every side. They close vessels cut by the scan's edge, and spare bounds checks. */
export const PADDING = 6;

interface Draft extends Grid {
  values: Uint8Array;
  opened: NumberList;
}

/** Room is first made for this many voxels to each one of the group, since mending opens more. */
const ROOM_TO_MEND = 1.25;

/** Cuts one group out of a scan, and mends it so that its boundary is a single manifold. */
export function isolateLumen(scan: Grid, groups: Groups, group: number): Lumen {
  const bounds = boundsOf({ dims: scan.dims, spacing: [1, 1, 1], origin: [0, 0, 0] }, groups, group);
  const corner = perAxis((axis) => bounds.origin[axis] - PADDING);
  const grid: Grid = {
    dims: perAxis((axis) => bounds.dims[axis] + 2 * PADDING),
    spacing: scan.spacing,
    origin: perAxis((axis) => scan.origin[axis] + corner[axis] * scan.spacing[axis]),
  };
  const values = new Uint8Array(voxelCount(grid));
  const draft = { ...grid, values, opened: emptyList(Math.ceil(ROOM_TO_MEND * groups.sizes[group])) };
  const { starts, ends, groupOf } = groups;
  forEachRun(groups, (run, row) => {
    if (groupOf[run] !== group) return;
    const z = Math.floor(row / scan.dims[1]);
    const first = voxelNumber(
      grid,
      starts[run] - corner[0],
      row - z * scan.dims[1] - corner[1],
      z - corner[2],
    );
    open(draft, first, ends[run] - starts[run]);
  });
  openPinches(draft);
  openIslands(draft);
  return { ...grid, corner, values, voxels: itemsOf(draft.opened) };
}

function open({ values, opened }: Draft, first: number, count: number): void {
  for (let voxel = first; voxel < first + count; voxel++) {
    values[voxel] = 1;
    append(opened, voxel);
  }
}

/** Whether some corners of a cube, given as bits, are all joined along its edges. */
function areJoined(corners: number): boolean {
  let reached = corners & -corners;
  for (let round = 0; round < 7; round++) {
    for (let corner = 0; corner < 8; corner++) {
      if (!((reached >> corner) & 1)) continue;
      reached |= corners & ((1 << (corner ^ 1)) | (1 << (corner ^ 2)) | (1 << (corner ^ 4)));
    }
  }
  return reached === corners;
}

const WHOLE_CUBE = 0xff;
const CUBE_AND_FACES = [WHOLE_CUBE, 0x0f, 0xf0, 0x33, 0xcc, 0x55, 0xaa];

/** For each pattern of open voxels in a 2×2×2 block, those to open because like meets like only diagonally. */
const PINCHED = Uint8Array.from({ length: 256 }, (_, pattern) => {
  const part = CUBE_AND_FACES.findLast((bits) => !areJoined(pattern & bits) || !areJoined(~pattern & bits));
  return (part ?? 0) & ~pattern;
});

/** Opens voxels until none meet only along an edge or at a corner, where the surface would touch itself. */
function openPinches(draft: Draft): void {
  const { values, opened } = draft;
  const [, row, slice] = faceSteps(draft);
  const corners = blockSteps(draft);
  const givenCount = opened.length;
  for (let index = 0; index < opened.length; index++) {
    const voxel = opened.items[index];
    // Every pinch has an open voxel with a solid neighbour, but a new voxel can pinch two older ones.
    if (index < givenCount && countOpenSides(values, voxel, row, slice) === 6) continue;
    let around = cubeAround(values, voxel, row, slice);
    for (let block = 0; block < 8; block++) {
      const pinched = PINCHED[blockOf(around, block)];
      if (!pinched) continue;
      open(draft, voxel - corners[block] + corners[31 - Math.clz32(pinched)], 1);
      around = cubeAround(values, voxel, row, slice);
    }
  }
}

export function countOpenSides(values: Uint8Array, voxel: number, row: number, slice: number): number {
  const inRow = values[voxel - 1] + values[voxel + 1];
  return inRow + values[voxel - row] + values[voxel + row] + values[voxel - slice] + values[voxel + slice];
}

/** The 3×3×3 voxels round one, as bits that count along x, then y, then z. */
function cubeAround(values: Uint8Array, voxel: number, row: number, slice: number): number {
  let bits = 0;
  for (let z = 0, middle = voxel - slice; z < 3; z++, middle += slice) {
    const low = middle - row;
    const high = middle + row;
    // biome-ignore format: a row of voxels to a line
    const square =
      values[low - 1] | (values[low] << 1) | (values[low + 1] << 2) |
      (values[middle - 1] << 3) | (values[middle] << 4) | (values[middle + 1] << 5) |
      (values[high - 1] << 6) | (values[high] << 7) | (values[high + 1] << 8);
    bits |= square << (9 * z);
  }
  return bits;
}

/** The pattern of the 2×2×2 block that has the middle of such a cube at a given corner. */
function blockOf(cube: number, corner: number): number {
  const bits = cube >> (13 - (corner & 1) - 3 * ((corner >> 1) & 1) - 9 * (corner >> 2));
  return (bits & 0x03) | ((bits >> 1) & 0x0c) | ((bits >> 5) & 0x30) | ((bits >> 6) & 0xc0);
}

/** Opens solid specks that float in the lumen. The padding makes the true outside group 0. */
function openIslands(draft: Draft): void {
  const solid = groupRuns(findSolidRuns(draft), draft.dims[1]);
  forEachRun(solid, (run, row) => {
    if (solid.groupOf[run] === 0) return;
    open(draft, row * draft.dims[0] + solid.starts[run], solid.ends[run] - solid.starts[run]);
  });
}

const FOUR_OPEN = 0x01010101;

/** As `findRuns`, but four voxels at a stride, which a grid of 0 and 1 with solid ends to its rows allows. */
function findSolidRuns({ dims: [width, height, depth], values }: Draft): Runs {
  const fours = new DataView(values.buffer);
  const firstRun = new Uint32Array(height * depth + 1);
  const [starts, ends] = [emptyList(), emptyList()];
  for (let row = 0; row < height * depth; row++) {
    const first = row * width;
    const last = first + width - PADDING;
    append(starts, 0);
    for (let voxel = first + PADDING; ; ) {
      while (voxel < last && fours.getInt32(voxel, true) === 0) voxel += 4;
      if (voxel >= last) break;
      while (values[voxel] === 0) voxel++;
      append(ends, voxel - first);
      while (fours.getInt32(voxel, true) === FOUR_OPEN) voxel += 4;
      while (values[voxel] === 1) voxel++;
      append(starts, voxel - first);
    }
    append(ends, width);
    firstRun[row + 1] = starts.length;
  }
  return { firstRun, starts: itemsOf(starts), ends: itemsOf(ends) };
}
