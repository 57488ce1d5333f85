import { extname } from 'node:path';
import { identifyFiles } from '../formats/identify';
import { exportModel } from '../formats/model/export';
import { describeModel, openModel } from '../formats/model/open';
import { exportSurface } from '../formats/scan/export';
import type { IntensityRange } from '../formats/scan/volume';
import { describeTerrain, readTerrain } from '../formats/terrain/read';
import type { OpenedFile } from '../sim/game';
import { Refusal } from '../sim/refusal';
import { write } from './files';
import { inspectDescent, inspectJson, type LevelReport } from './inspect-level';
import { inspectScan, scanForPeople } from './inspect-scan';
import { openFiles } from './level';

export interface InspectOptions {
  range?: IntensityRange;
  /** Where to write a scan's surface, or a model. */
  out?: string;
  json?: boolean;
}

/** Checks a file and describes it, as JSON or for people. One that is of no use is an error. */
export async function inspect(path: string, options: InspectOptions = {}): Promise<string> {
  const files = await openFiles(path);
  const kind = identifyFiles(files);
  if (kind === 'scan' || kind === 'scan-data') return scanAsText(files, options);
  if (kind === 'model' && !options.range) return modelAsText(files[0], options);
  if (options.range || options.out !== undefined)
    throw new Refusal(`${JSON.stringify(files[0].name)} is not a scan: leave out --threshold and --out.`);
  if (kind === 'terrain') return terrainAsText(files[0], options);
  const report = kind === 'descent' ? inspectDescent(files[0]) : await inspectJson(files[0], path);
  return levelAsText(report, options);
}

/** This also keeps a slip from overwriting the file that is inspected. */
function checkOut(out: string | undefined): void {
  if (out !== undefined && extname(out).toLowerCase() !== '.glb')
    throw new Refusal(
      `--out writes binary glTF, so its file must end in .glb, not be ${JSON.stringify(out)}.`,
    );
}

async function scanAsText(files: OpenedFile[], { range, out, json }: InspectOptions): Promise<string> {
  checkOut(out);
  const { report, levels, affine } = await inspectScan(files, range);
  if (out !== undefined) await write(out, await exportSurface(levels[0], affine));
  if (json) return JSON.stringify(report);
  return scanForPeople(files[0].name, report) + (out === undefined ? '' : `\nWrote      ${out}`);
}

function problemLines(problems: string[]): string[] {
  return problems.length > 0 ? problems.map((problem) => `Problem: ${problem}`) : ['No problems'];
}

async function modelAsText({ name, bytes }: OpenedFile, { out, json }: InspectOptions): Promise<string> {
  checkOut(out);
  const { model } = openModel(bytes, name);
  const description = describeModel(model, name);
  if (out !== undefined) await write(out, await exportModel(model, name));
  if (json) return JSON.stringify(description);
  const { parts, triangles, size, drawCalls, joints, textures, problems } = description;
  return [
    `${JSON.stringify(name)}: a model ${size.join(' by ')} units in size`,
    `Parts: ${parts}. Joints: ${joints}. Draw calls: ${drawCalls}. Triangles: ${triangles.join(', then ')}.`,
    ...(textures.length > 0 ? [`Textures: ${textures.join(', ')}`] : []),
    ...problemLines(problems),
    ...(out === undefined ? [] : [`Wrote ${out}`]),
  ].join('\n');
}

function terrainAsText({ name, bytes }: OpenedFile, { json }: InspectOptions): string {
  const description = describeTerrain(readTerrain(bytes, name));
  if (json) return JSON.stringify(description);
  const { tiles, width, lowest, highest, percentWater, trees, flocks, problems } = description;
  return [
    `${JSON.stringify(description.name)}: a terrain of ${tiles} by ${tiles} tiles, ${width} units across`,
    `Heights from ${lowest} to ${highest}, ${percentWater}% under water. Trees: ${trees}. Flocks: ${flocks}.`,
    ...problemLines(problems),
  ].join('\n');
}

function levelAsText(report: LevelReport, { json }: InspectOptions): string {
  if (json) return JSON.stringify(report);
  const { name, vertices, segments, objects, problems, files } = report;
  return [
    ...(files
      ? [`Levels, in the order played: ${files.map((file) => JSON.stringify(file)).join(', ')}`]
      : []),
    `${JSON.stringify(name)}: a mine of ${segments} cubes, ${vertices} corners and ${objects} objects`,
    ...problemLines(problems),
  ].join('\n');
}
