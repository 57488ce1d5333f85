import { dirname, join } from 'node:path';
import { isHog } from '../formats/descent/hog';
import { openDescent } from '../formats/descent/open';
import { isBundle, isCampaign, parseCampaign } from '../formats/mine/campaign';
import {
  describeMine,
  levelsFrom,
  type MineDescription,
  MOST_MINE_BYTES,
  mineFrom,
  readJson,
  readMine,
} from '../formats/mine/read';
import type { OpenedFile } from '../sim/game';
import { Refusal } from '../sim/refusal';
import { namesIn, readUpTo } from './files';

/** An archive or a campaign is described by its first level, with the problems of the rest after that one's. */
export interface LevelReport extends MineDescription {
  levels?: number;
  /** Their files, in the order played, or their names where one file holds them all. */
  files?: string[];
}

export function inspectDescent({ name, bytes }: OpenedFile): LevelReport {
  const levels = openDescent(bytes, name);
  const first = levels[0].describe();
  if (!isHog(bytes)) return first;
  const problems = [...first.problems, ...levels.slice(1).flatMap(({ damage }) => damage() ?? [])];
  return { ...first, problems, levels: levels.length, files: levels.map((level) => level.name) };
}

async function inspectCampaign(json: unknown, name: string, folder: string): Promise<LevelReport> {
  const files = parseCampaign(json, name).levels.map(({ file }) => file);
  const present = await namesIn(folder);
  const mines: MineDescription[] = [];
  for (const [index, file] of files.entries()) {
    const found = present.includes(file)
      ? file
      : present.find((other) => other.toLowerCase() === file.toLowerCase());
    if (!found)
      throw new Refusal(`${name}: level ${index} is ${JSON.stringify(file)}, which is not beside it`);
    mines.push(describeMine(readMine(await readUpTo(join(folder, found), MOST_MINE_BYTES), found)));
  }
  return reportOnAll(mines, files);
}

function reportOnAll(mines: MineDescription[], files: string[]): LevelReport {
  const problems = mines.flatMap((mine, index) =>
    mine.problems.map((problem) => `${files[index]}: ${problem}`),
  );
  return { ...mines[0], problems, levels: files.length, files };
}

/** A mine or a campaign, which `path` leads to. */
export async function inspectJson({ name, bytes }: OpenedFile, path: string): Promise<LevelReport> {
  const json = readJson(bytes, name);
  if (isBundle(json)) {
    const mines = levelsFrom(json, name).map(({ mine }) => describeMine(mine));
    return reportOnAll(
      mines,
      mines.map((mine) => mine.name),
    );
  }
  return isCampaign(json) ? inspectCampaign(json, name, dirname(path)) : describeMine(mineFrom(json, name));
}
