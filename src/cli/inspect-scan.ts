import type { NamedBytes } from '../formats/identify';
import { signedVoxelVolume, worldOf } from '../formats/nifti/affine';
import { readScan, type Scan } from '../formats/nifti/read';
import { extremesOf } from '../formats/nifti/values';
import { measureDepths } from '../formats/scan/depth-field';
import { buildLevels } from '../formats/scan/detail';
import { findGroups, forEachRun, type Groups, largestGroup } from '../formats/scan/groups';
import { guessRange } from '../formats/scan/guess';
import { smoothSurface } from '../formats/scan/smooth';
import { trueSurface } from '../formats/scan/true-surface';
import type { IntensityRange } from '../formats/scan/volume';
import { Refusal } from '../sim/refusal';

export type ScanReport = Awaited<ReturnType<typeof inspectScan>>['report'];

const short = (value: number) => Number(value.toPrecision(6));

/** Reads a scan and builds the ten levels of its largest group, which are measured in voxels. */
export async function inspectScan(files: readonly NamedBytes[], given?: IntensityRange) {
  const lap = stopwatch();
  const scan = await readScan(files);
  const [min, max] = extremesOf(scan.values);
  const name = JSON.stringify(files[0].name);
  if (min > max) throw new Refusal(`${name} holds no numbers: every voxel is NaN.`);
  if (min === max && !given) throw new Refusal(`${name} is blank: every voxel is ${short(min)}.`);
  const read = lap();

  const range = { least: (given ?? guessRange(scan)).least, most: Infinity };
  const groups = findGroups(scan, range);
  if (groups.sizes.length === 0) {
    throw new Refusal(
      `No voxel of ${name} reaches ${short(range.least)}. Try a --threshold between ${short(min)} and ${short(max)}.`,
    );
  }
  const group = largestGroup(groups);
  const segment = lap();
  const { lumen, rough, coarseness } = trueSurface(scan, range, groups, group);
  const surface = lap();
  const finest = smoothSurface(rough);
  const smooth = lap();
  const levels = await buildLevels(finest, measureDepths(lumen, finest));
  const simplify = lap();

  const report = {
    format: scan.header.format,
    dims: scan.header.allDims,
    voxelSizeMm: scan.spacing,
    datatype: scan.header.dataType,
    min,
    max,
    affine: [...scan.affine, [0, 0, 0, 1]],
    affineFrom: scan.header.affineFrom,
    threshold: range.least,
    voxelsAbove: groups.sizes.reduce((sum, size) => sum + size, 0),
    groups: groups.sizes.reduce((count, size) => count + Math.sign(size), 0),
    voxelsKept: groups.sizes[group],
    groupVolumeMm3: groups.sizes[group] * Math.abs(signedVoxelVolume(scan.affine)),
    groupWorldBoundsMm: worldBounds(scan, groups, group),
    coarseness,
    triangles: levels.map(({ indices }) => indices.length / 3),
    ms: { read, segment, surface, smooth, simplify },
  };
  return { report, levels, affine: scan.affine };
}

/** Gives the milliseconds since it was last asked. */
function stopwatch(): () => number {
  let last = performance.now();
  return () => {
    const before = last;
    last = performance.now();
    return Number((last - before).toFixed(1));
  };
}

/** Of the centres of a group's voxels. */
function worldBounds({ dims, affine }: Scan, groups: Groups, group: number) {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  forEachRun(groups, (run, row) => {
    if (groups.groupOf[run] !== group) return;
    for (const x of [groups.starts[run], groups.ends[run] - 1]) {
      const place = worldOf(affine, x, row % dims[1], Math.floor(row / dims[1]));
      for (let axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis], place[axis]);
        max[axis] = Math.max(max[axis], place[axis]);
      }
    }
  });
  return { min, max };
}

export function scanForPeople(name: string, report: ScanReport): string {
  const { format, dims, voxelSizeMm, datatype, threshold, groups, coarseness, triangles, ms } = report;
  const count = (value: number) => value.toLocaleString('en');
  const series = dims.slice(3).some((size) => size > 1) ? ' (in the first volume)' : '';
  const coarsened = coarseness > 1 ? ` (from voxels ${coarseness.toFixed(1)} times as wide)` : '';
  const times = Object.entries(ms).map(([step, time]) => `${step} ${Math.round(time)} ms`);
  return [
    `${JSON.stringify(name)}: ${format}, ${dims.join('×')} voxels of ${voxelSizeMm.map(short).join('×')} mm`,
    `Values     ${datatype}, from ${short(report.min)} to ${short(report.max)}${series}`,
    `Threshold  ${short(threshold)}, reached by ${count(report.voxelsAbove)} voxels`,
    `Kept       ${count(report.voxelsKept)} voxels (${short(report.groupVolumeMm3 / 1000)} mL), ${groups > 1 ? `the largest of ${count(groups)} groups` : 'the only group'}`,
    `Triangles  ${triangles.map(count).join('  ')}${coarsened}`,
    `Time       ${times.join(', ')}`,
  ].join('\n');
}
