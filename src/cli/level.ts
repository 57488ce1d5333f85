import { basename, dirname, join } from 'node:path';
import { areHalves, otherHalfOf } from '../formats/identify';
import { MOST_SCAN_BYTES } from '../formats/nifti/limits';
import { type GameId, loadGame } from '../games/list';
import type { Game, OpenedFile, OpenedLevel } from '../sim/game';
import { fingerprint, withLevel } from '../sim/opened-level';
import { Refusal } from '../sim/refusal';
import type { Setup } from '../sim/setup';
import { namesIn, readUpTo } from './files';

/** The file at `path`, and then the other half of it if it is one of a `.hdr` and `.img` pair. */
export async function openFiles(path: string): Promise<OpenedFile[]> {
  const given = await openFile(path);
  const other = await otherHalfBeside(path);
  return other ? [given, await openFile(other)] : [given];
}

/** Scans have the highest limit. The readers of other kinds hold files to their own. */
async function openFile(path: string): Promise<OpenedFile> {
  return { name: basename(path), bytes: await readUpTo(path, MOST_SCAN_BYTES) };
}

async function otherHalfBeside(path: string): Promise<string | undefined> {
  const name = basename(path);
  const wanted = otherHalfOf(name);
  if (!wanted) return undefined;
  const halves = (await namesIn(dirname(path))).filter((other) => areHalves(name, other)).sort();
  const stem = wanted.slice(0, wanted.lastIndexOf('.'));
  const best = halves.find((other) => other.startsWith(stem)) ?? halves[0];
  return best && join(dirname(path), best);
}

/** A game that plays the file at `path`, if there is one, in place of its own levels. */
export async function loadWithLevel(
  id: GameId,
  path: string | undefined,
  { range, voxel }: Omit<OpenedLevel, 'files'> = {},
): Promise<{ game: Game; level?: Setup['level'] }> {
  const level = path === undefined ? undefined : { files: await openFiles(path), range, voxel };
  return { game: withLevel(await loadGame(id), level), level: level && fingerprint(level) };
}

/** The game that a recording was made in, which needs the very same file if it was made in one. */
export async function loadRecordedGame(
  id: GameId,
  recorded: Setup['level'],
  path: string | undefined,
): Promise<Game> {
  const { game, level } = await loadWithLevel(id, path, recorded);
  if (level?.hash === recorded?.hash) return game;
  throw new Refusal(
    recorded
      ? 'This recording was made in an opened level: give that very file with --level.'
      : "This recording was made in the game's own levels: leave out --level.",
  );
}
