import { blockAt, emptyMask, findBorderBlocks, has, include, type Mask, nextIn } from './mask';
import { append, emptyList, type NumberList } from './number-list';
import { blockSteps, faceSteps, voxelCount } from './volume';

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

/** A mask being mended. */
interface Mending {
  bits: DataView;
  /** As they were. */
  given: DataView;
  /** The given voxels that have been in a pinch. */
  suspects: DataView;
  opened: NumberList;
  sides: Int32Array;
  corners: Int32Array;
}

/** Opens voxels until none meet only along an edge or at a corner, where the surface would touch itself. */
export function openPinches(mask: Mask): void {
  const mending = {
    bits: mask.bits,
    given: new DataView(mask.bits.buffer.slice(0)),
    suspects: emptyMask(mask).bits,
    opened: emptyList(),
    sides: faceSteps(mask),
    corners: blockSteps(mask),
  };
  const { suspects, opened } = mending;
  const blocks = findBorderBlocks(mask);
  for (let index = 0; index < blocks.length; index++) suspectIfPinched(mending, blocks[index]);
  const end = voxelCount(mask);
  for (let voxel = nextIn(suspects, 0, end); voxel < end; voxel = nextIn(suspects, voxel + 1, end)) {
    // Every pinch has an open voxel with a solid neighbour.
    if (isByWall(mending, voxel)) mendRound(mending, voxel);
  }
  // A new voxel can pinch two older ones.
  for (let index = 0; index < opened.length; index++) mendRound(mending, opened.items[index]);
}

function pinchAt({ bits, sides }: Mending, block: number): number {
  return PINCHED[blockAt(bits, block, sides[1], sides[2])];
}

function suspectIfPinched(mending: Mending, block: number): void {
  if (!pinchAt(mending, block)) return;
  for (let corner = 0; corner < 8; corner++) {
    const voxel = block + mending.corners[corner];
    if (has(mending.given, voxel)) include(mending.suspects, voxel);
  }
}

function isByWall({ bits, sides }: Mending, voxel: number): boolean {
  for (let side = 0; side < 6; side++) if (!has(bits, voxel + sides[side])) return true;
  return false;
}

function mendRound(mending: Mending, voxel: number): void {
  const { corners } = mending;
  for (let corner = 0; corner < 8; corner++) {
    const pinched = pinchAt(mending, voxel - corners[corner]);
    if (!pinched) continue;
    const chosen = voxel - corners[corner] + corners[31 - Math.clz32(pinched)];
    include(mending.bits, chosen);
    append(mending.opened, chosen);
    for (let other = 0; other < 8; other++) suspectIfPinched(mending, chosen - corners[other]);
  }
}
