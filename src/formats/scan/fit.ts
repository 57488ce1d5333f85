import { clamp } from '../../math/scalar';
import { fillCavities, hollowChamber, keepFlyable } from './carve';
import { boundsOf } from './group-bounds';
import { findGroups, type Groups, largestGroup } from './groups';
import { type Cover, gridRound, OPEN, resampleGroup } from './resample';
import { measureRoom, PARTS, roomiestVoxel } from './room';
import { faceSteps, type Grid, perAxis, voxelCount } from './volume';

/** What a game needs of a world, in its own units. */
export interface Needs {
  /** The radius of the narrowest way worth keeping. */
  passage: number;
  /** The radius of the roomiest chamber: the least that will do, the usual, and the most. */
  chamber: { least: number; usual: number; most: number };
  /** A shape shorter than this is enlarged, as far as its chamber allows. */
  length: number;
}

export interface FittedWorld {
  /** In the game's units, about the origin. */
  cover: Cover;
  /** The game's units in one of the scan's. */
  scale: number;
  /** Whether the shape had no chamber at any scale that could be afforded, so that one was dug. */
  hollowed: boolean;
}

/** A first look at the shape uses no more voxels than this. */
const PROBE_VOXELS = 1_500_000;
/** What bounds the time to build a level: voxels in its box, their faces on its walls, and cubic units of room. */
const MOST = { voxels: 12_000_000, faces: 120_000, volume: 8_000_000 };
/** Units along a voxel's side. Finer would not show, and coarser would not hold a narrow way. */
const GAP = { finest: 2.2, coarsest: 4 };
/** A shape that keeps this share of its volume would gain little from a second fitting. */
const MOSTLY_KEPT = 0.7;
const SEARCH_STEP = 1.03;

/** Scales and resamples one group of a scan, of any size or resolution, to suit a game. */
export function fitWorld(scan: Grid, groups: Groups, group: number, needs: Needs): FittedWorld {
  let fit = fitOnce(scan, groups, group, needs);
  if (fit.room < needs.chamber.least && measureShape(fit.cover).volume < MOSTLY_KEPT * fit.volume) {
    // What was too thin to keep had held the scale down, so the rest can be larger.
    const rest = findGroups(fit.cover, OPEN);
    const again = fitOnce(fit.cover, rest, largestGroup(rest), needs);
    fit = { ...again, scale: fit.scale * again.scale };
  }
  const { cover, roomiest, room, scale } = fit;
  const hollowed = room < needs.chamber.least;
  return { cover: hollowed ? hollowChamber(cover, roomiest, needs.chamber.usual) : cover, scale, hollowed };
}

/** What can be flown through at the best scale that can be afforded. `volume` is of the whole group. */
function fitOnce(scan: Grid, groups: Groups, group: number, needs: Needs) {
  const bounds = boundsOf(scan, groups, group);
  const resample = (gap: number) => fillCavities(resampleGroup(scan, groups, group, gridRound(bounds, gap)));
  const probeGap = Math.max(gapWithin(bounds, PROBE_VOXELS), Math.min(...scan.spacing) / 2);
  const { radius, area, volume } = measureShape(resample(probeGap));

  const longest = Math.max(...perAxis((axis) => bounds.dims[axis] * bounds.spacing[axis]));
  const wanted = clamp(needs.length / longest, needs.chamber.usual / radius, needs.chamber.most / radius);
  const finest = Math.max(gapWithin(bounds, MOST.voxels), Math.sqrt(area / MOST.faces));
  let scale = Math.min(wanted, GAP.coarsest / finest);
  while (volume * scale * scale * scale > MOST.volume) scale /= SEARCH_STEP;

  const gap = Math.max(finest * scale, GAP.finest);
  const { dims, values } = resample(gap / scale);
  const origin = perAxis((axis) => (-gap * (dims[axis] - 1)) / 2);
  const whole: Cover = { dims, spacing: [gap, gap, gap], origin, values };
  return { ...keepFlyable(whole, needs.passage), scale, volume: volume * scale * scale * scale };
}

/** About the finest voxels of which so many will cover a box. */
export function gapWithin(bounds: Grid, mostVoxels: number): number {
  let gap = Math.max(...perAxis((axis) => bounds.dims[axis] * bounds.spacing[axis]));
  while (voxelCount(gridRound(bounds, gap / SEARCH_STEP)) <= mostVoxels) gap /= SEARCH_STEP;
  return gap;
}

/** The radius of the largest ball that fits, the area of the voxels' faces on the wall, and the volume. */
function measureShape(cover: Cover) {
  const { values } = cover;
  const [gap] = cover.spacing;
  const steps = faceSteps(cover);
  let voxels = 0;
  let faces = 0;
  for (let voxel = 0; voxel < values.length; voxel++) {
    if (values[voxel] < OPEN.least) continue;
    voxels++;
    for (let side = 0; side < 6; side++) if (values[voxel + steps[side]] < OPEN.least) faces++;
  }
  const room = measureRoom(cover);
  return {
    radius: gap * Math.max(0.5, room[roomiestVoxel(room)] / PARTS - 0.5),
    area: faces * gap * gap,
    volume: voxels * gap * gap * gap,
  };
}
