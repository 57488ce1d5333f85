import { basename } from 'node:path';
import { type GameId, loadGame } from '../games/list';
import type { Game, OpenedFile, OpenedLevel } from '../sim/game';
import { fingerprint, withLevel } from '../sim/opened-level';
import { Refusal } from '../sim/refusal';
import type { Setup } from '../sim/setup';
import { readUpTo } from './files';

const MOST_LEVEL_BYTES = 64_000_000;

export async function openFiles(path: string): Promise<OpenedFile[]> {
  return [{ name: basename(path), bytes: await readUpTo(path, MOST_LEVEL_BYTES) }];
}

/** A game that plays the file at `path`, if there is one, in place of its own levels. */
export async function loadWithLevel(
  id: GameId,
  path: string | undefined,
  { range, voxel }: Omit<OpenedLevel, 'files'> = {},
): Promise<{ game: Game; level?: Setup['level'] }> {
  const level = path === undefined ? undefined : { files: await openFiles(path), range, voxel };
  return { game: withLevel(await loadGame(id), level), level: level && (await fingerprint(level)) };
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
