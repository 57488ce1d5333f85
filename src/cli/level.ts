import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { type GameId, loadGame } from '../games/list';
import type { Game, OpenedFile } from '../sim/game';
import { Refusal } from '../sim/refusal';
import { readUpTo } from './files';

const MOST_LEVEL_BYTES = 64_000_000;

export async function openLevel(path: string): Promise<OpenedFile> {
  return { name: basename(path), bytes: await readUpTo(path, MOST_LEVEL_BYTES) };
}

/** A game that plays the file at `path`, if there is one, in place of its own levels. `level` is the file's hash. */
export async function loadWithLevel(id: GameId, path?: string): Promise<{ game: Game; level?: string }> {
  const game = await loadGame(id);
  if (path === undefined) return { game };
  if (!game.stagesIn) throw new Refusal(`The game ${id} cannot open a level.`);
  const file = await openLevel(path);
  return {
    game: { ...game, stages: game.stagesIn(file) },
    level: createHash('sha256').update(file.bytes).digest('hex'),
  };
}

export function wrongLevel(recorded: string | undefined): string {
  return recorded === undefined
    ? "This recording was made in the game's own levels: leave out --level."
    : 'This recording was made in an opened level: give that very file with --level.';
}
