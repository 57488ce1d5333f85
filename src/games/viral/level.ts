import { findCell } from '../../formats/scan/cell-map';
import { levelFromScan, type Progress, type ScanLevel } from '../../formats/scan/pipeline';
import type { IntensityRange, Volume } from '../../formats/scan/volume';
import type { ReadonlyVec3 } from '../../math/vector';
import { type Cells, createCells } from '../../space/cells';
import type { IndexRun } from '../../space/culling';
import { namePlaces, type Place } from './anatomy/parts';
import { BLOOD_RANGE, synthesiseScan } from './anatomy/synthetic-scan';

export interface Body extends ScanLevel {
  /** Labels for the panel: the nearest names where you are. Empty for a real scan. */
  places: Place[];
  /** Only for a real scan: the units in one of its millimetres, and whether the boss had to dig its chamber. */
  scan?: { scale: number; hollowed: boolean };
}

/** Units. The haze is opaque beyond this, so nothing farther need be drawn. */
export const SIGHT = 200;

const SCANNING_SHARE = 0.15;

/** Builds the built-in body, which is the same for every seed. */
export async function buildBody(onProgress?: Progress): Promise<Body> {
  onProgress?.(0, 'Scanning');
  const level = await finishLevel(synthesiseScan(), BLOOD_RANGE, SCANNING_SHARE, onProgress);
  return { ...level, places: namePlaces() };
}

/** Runs the pipeline, once a share of the work has gone on getting the voxels. */
export function finishLevel(
  volume: Volume,
  range: IntensityRange,
  done: number,
  onProgress?: Progress,
): Promise<ScanLevel> {
  return levelFromScan(volume, {
    range,
    sight: SIGHT,
    onProgress: (share, step) => onProgress?.(done + share * (1 - done), step),
  });
}

export function bodyCells({ graph, cellMap }: Body): Cells {
  return createCells(graph, (point) => findCell(cellMap, graph, point));
}

/** The runs of a level's indices to draw from a camera point. It is the same array throughout a region. */
export function visibleRuns(body: Body, level: number, eye: ReadonlyVec3): readonly IndexRun[] {
  return body.levels[level].runsFrom[body.regions.ofCell[findCell(body.cellMap, body.graph, eye)]];
}
