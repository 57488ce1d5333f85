import type { Scan } from '../../formats/nifti/read';
import { findGroups, type Groups } from '../../formats/scan/groups';
import { guessRange } from '../../formats/scan/guess';
import { pickGroup } from '../../formats/scan/pick-group';
import type { ShadedMesh } from '../../formats/scan/smooth';
import { thinOut } from '../../formats/scan/thin-out';
import {
  type Grid,
  type IntensityRange,
  perAxis,
  type Triple,
  type Volume,
  voxelCoordinates,
  voxelCount,
  voxelNumber,
} from '../../formats/scan/volume';
import { vector } from '../../math/vector';
import { type Histogram, histogramOf } from './histogram';
import { type Picture, paintSlice } from './paint-slice';
import type { Plane } from './planes';
import { heartOf, holds, type Selection, sketchSurface } from './selection';

/** The intensities to keep, and a voxel of the group to keep, if not the largest. */
export interface Choice {
  range: IntensityRange;
  voxel?: number;
}

export interface Overview extends Pick<Grid, 'dims' | 'spacing'> {
  /** Whether the file says which way round the patient lies. */
  isOriented: boolean;
  histogram: Histogram;
  guess: IntensityRange;
}

export interface Kept {
  millilitres: number;
  isAlone: boolean;
  /** Whether it is the group of the chosen voxel, as opposed to simply the largest. */
  isPicked: boolean;
  heart: Triple;
}

/** A scan, and what is now chosen of it. */
export interface Study {
  overview: Overview;
  /** A `draft` of a large scan groups a thinned copy, which is quick. It gives nothing for an empty range. */
  choose(choice: Choice, how: 'draft' | 'exact'): Kept | undefined;
  slice(plane: Plane, index: number): Picture;
  surface(mostVoxels: number): ShadedMesh | undefined;
  /** The voxel within the range that is nearest to a place in a slice, if one is close. */
  voxelNear(plane: Plane, place: Triple, range: IntensityRange): number | undefined;
}

const DRAFT_VOXELS = 6_000_000;
/** A range that cuts through noise makes a run of every other voxel. Past this many, the draft must do. */
const MOST_RUNS = 12_000_000;
/** How far a click may miss, as a share of the slice's width. */
const SLACK = 0.015;

export function createStudy(scan: Scan): Study {
  const { dims, spacing } = scan;
  const draft = voxelCount(scan) > DRAFT_VOXELS ? thinOut(scan, DRAFT_VOXELS, 'first') : scan;
  const guess = guessRange(scan);
  const histogram = histogramOf(draft.values, guess);
  let range = guess;
  let selection: Selection | undefined;
  /** For the range as it stands. */
  const grouped = new Map<Volume, Groups>();

  function groupsOf(volume: Volume): Groups {
    const groups = grouped.get(volume) ?? findGroups(volume, range);
    grouped.set(volume, groups);
    return groups;
  }

  function select(volume: Volume, voxel: number | undefined): Kept | undefined {
    const groups = groupsOf(volume);
    selection = undefined;
    if (groups.sizes.length === 0) return undefined;
    const strides = perAxis((axis) => Math.round(volume.spacing[axis] / spacing[axis]));
    const place = voxel === undefined ? undefined : voxelCoordinates(vector(), scan, voxel);
    const own = place && voxelNumber(volume, ...perAxis((axis) => Math.floor(place[axis] / strides[axis])));
    selection = { volume, strides, groups, group: pickGroup(volume, groups, own) };
    return {
      millilitres: volume.spacing.reduce((all, gap) => all * gap, groups.sizes[selection.group] / 1000),
      isAlone: groups.groupOf.every((group) => group === 0),
      isPicked: place !== undefined && holds(selection, place[0], place[1], place[2]),
      heart: heartOf(selection),
    };
  }

  return {
    overview: { dims, spacing, isOriented: scan.header.affineFrom !== 'pixdim', histogram, guess },
    choose(choice, how) {
      if (choice.range.least !== range.least || choice.range.most !== range.most) grouped.clear();
      range = choice.range;
      const likelyRuns = (groupsOf(draft).starts.length * voxelCount(scan)) / voxelCount(draft);
      const isExact = grouped.has(scan) || (how === 'exact' && likelyRuns <= MOST_RUNS);
      return select(isExact ? scan : draft, choice.voxel);
    },
    slice: (plane, index) => paintSlice(scan, plane, index, { greys: histogram.greys, range, selection }),
    surface: (mostVoxels) => selection && sketchSurface(selection, mostVoxels),
    voxelNear({ across, down }, place, { least, most }) {
      const reach = Math.ceil(SLACK * dims[across.axis]);
      let nearest: { voxel?: number; span: number } = { span: Infinity };
      for (let right = -reach; right <= reach; right++) {
        for (let below = -reach; below <= reach; below++) {
          const near = perAxis(
            (axis) => place[axis] + (axis === across.axis ? right : axis === down.axis ? below : 0),
          );
          if (near.some((index, axis) => index < 0 || index >= dims[axis])) continue;
          const voxel = voxelNumber(scan, ...near);
          const span = right * right + below * below;
          if (span < nearest.span && scan.values[voxel] >= least && scan.values[voxel] <= most)
            nearest = { voxel, span };
        }
      }
      return nearest.voxel;
    },
  };
}
