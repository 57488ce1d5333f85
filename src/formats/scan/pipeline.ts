import { vector } from '../../math/vector';
import { type CellGraph, centreOf } from '../../space/cells';
import { type CulledMesh, cullLevels } from '../../space/culling';
import { type Regions, splitIntoRegions } from '../../space/culling-regions';
import { type IndexedMesh, indexMesh, meshSpace } from '../../space/mesh-space';
import { type CellMap, findCell } from './cell-map';
import { measureDepths } from './depth-field';
import { buildLevels } from './detail';
import { findGroups, largestGroup } from './groups';
import { layCells } from './lay-cells';
import { isolateLumen } from './lumen';
import { type ShadedMesh, smoothSurface } from './smooth';
import { extractSurface } from './surface';
import { type Survey, surveyCells } from './survey';
import type { IntensityRange, Volume } from './volume';

type DetailLevel = ShadedMesh & CulledMesh;

/** A playable level, as plain data that can be posted from a worker. */
export interface ScanLevel extends Survey {
  /** Ten levels, finest first, each with half the triangles of the last. The first is what collides. */
  levels: DetailLevel[];
  walls: IndexedMesh;
  graph: CellGraph;
  cellMap: CellMap;
  regions: Regions;
}

/** Hears the share of the work done, from 0 to 1, and the step that begins next. */
export type Progress = (share: number, step: string) => void;

export interface ScanOptions {
  range: IntensityRange;
  /** Units beyond which nothing need be drawn. */
  sight: number;
  onProgress?: Progress;
}

/** Turns the largest group of voxels within a range of intensities into a level. */
export async function levelFromScan(
  scan: Volume,
  { range, sight, onProgress }: ScanOptions,
): Promise<ScanLevel> {
  onProgress?.(0, 'Segmenting');
  const groups = findGroups(scan, range);
  const lumen = isolateLumen(scan, groups, largestGroup(groups));

  onProgress?.(0.1, 'Building the walls');
  const finest = smoothSurface(extractSurface(lumen, scan, range));
  const field = measureDepths(lumen, finest);

  onProgress?.(0.3, 'Simplifying');
  const meshes = await buildLevels(finest, field);

  onProgress?.(0.65, 'Laying out cells');
  const { graph: rough, cellMap } = layCells(lumen, field);

  onProgress?.(0.75, 'Tracing lines of sight');
  const regions = splitIntoRegions(rough, 0);
  const levels = cullLevels(meshes, {
    graph: rough,
    regions,
    cellAt: (point) => findCell(cellMap, rough, point),
    depthAt: field.depthAt,
    sight,
  });

  onProgress?.(0.9, 'Finding the way');
  const walls = indexMesh(levels[0]);
  const space = meshSpace(walls);
  const clearances = rough.clearances.map((depth, cell) =>
    space.clearance(centreOf(vector(), rough, cell), 2 * depth),
  );
  const graph = { ...rough, clearances };
  return { ...surveyCells(graph, space), levels, walls, graph, cellMap, regions };
}
