import { findGroups, forEachRun, type Groups } from './groups';
import { blockSteps, faceSteps, type Grid, perAxis, type Triple, voxelCount, voxelNumber } from './volume';

/** The open space of a level, as voxels. */
export interface Lumen extends Grid {
  /** 1 for open and 0 for solid. */
  values: Uint8Array;
  /** The numbers of the open voxels. */
  voxels: number[];
  /** Where voxel 0 lies in the scan, in voxels. */
  corner: Triple;
}

/** Solid voxels on every side. They close vessels cut by the scan's edge, and spare bounds checks. */
export const PADDING = 6;

/** Cuts one group out of a scan, and mends it so that its boundary is a single manifold. */
export function isolateLumen(scan: Grid, groups: Groups, group: number): Lumen {
  const kept: [start: number, y: number, z: number, end: number][] = [];
  forEachRun(groups, (run, row) => {
    if (groups.groupOf[run] !== group) return;
    kept.push([groups.starts[run], row % scan.dims[1], Math.floor(row / scan.dims[1]), groups.ends[run]]);
  });
  const corner = perAxis((axis) => kept.reduce((low, run) => Math.min(low, run[axis]), Infinity) - PADDING);
  const beyond = perAxis((axis) =>
    kept.reduce((high, run) => Math.max(high, axis ? run[axis] + 1 : run[3]), 0),
  );
  const grid: Grid = {
    dims: perAxis((axis) => beyond[axis] + PADDING - corner[axis]),
    spacing: scan.spacing,
    origin: perAxis((axis) => scan.origin[axis] + corner[axis] * scan.spacing[axis]),
  };
  const lumen: Lumen = { ...grid, corner, values: new Uint8Array(voxelCount(grid)), voxels: [] };
  for (const [start, y, z, end] of kept) {
    open(lumen, voxelNumber(grid, start - corner[0], y - corner[1], z - corner[2]), end - start);
  }
  openPinches(lumen);
  openIslands(lumen);
  return lumen;
}

function open({ values, voxels }: Lumen, first: number, count: number): void {
  for (let voxel = first; voxel < first + count; voxel++) {
    values[voxel] = 1;
    voxels.push(voxel);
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
function openPinches(lumen: Lumen): void {
  const { values, voxels } = lumen;
  const [, row, slice] = faceSteps(lumen);
  const corners = blockSteps(lumen);
  const givenCount = voxels.length;
  for (let index = 0; index < voxels.length; index++) {
    const voxel = voxels[index];
    // Every pinch has an open voxel with a solid neighbour, but a new voxel can pinch two older ones.
    const openSides =
      values[voxel - 1] +
      values[voxel + 1] +
      values[voxel - row] +
      values[voxel + row] +
      values[voxel - slice] +
      values[voxel + slice];
    if (openSides === 6 && index < givenCount) continue;
    for (let block = 0; block < 8; block++) {
      const first = voxel - corners[block];
      let pattern = 0;
      for (let corner = 0; corner < 8; corner++) pattern |= values[first + corners[corner]] << corner;
      const pinched = PINCHED[pattern];
      if (pinched) open(lumen, first + corners[31 - Math.clz32(pinched)], 1);
    }
  }
}

/** Opens solid specks that float in the lumen. The padding makes the true outside group 0. */
function openIslands(lumen: Lumen): void {
  const solid = findGroups(lumen, { least: 0, most: 0 });
  forEachRun(solid, (run, row) => {
    if (solid.groupOf[run] === 0) return;
    open(lumen, row * lumen.dims[0] + solid.starts[run], solid.ends[run] - solid.starts[run]);
  });
}
