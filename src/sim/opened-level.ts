import type { Game, OpenedLevel } from './game';
import { hashBytes } from './hash';
import { Refusal } from './refusal';
import type { Setup } from './setup';

/** A game that plays a level, if one is given, in place of its own. */
export function withLevel(game: Game, level: OpenedLevel | undefined): Game {
  if (!level) return game;
  if (!game.stagesIn) throw new Refusal(`The game ${game.id} cannot open a level.`);
  return { ...game, stages: game.stagesIn(level) };
}

/** What a recording keeps of a level: its files' hashes, and what was chosen of them. */
export function fingerprint({ files, range, voxel }: OpenedLevel): Setup['level'] {
  const hashes = files.map(({ bytes }) => hashBytes(bytes));
  return { hash: hashes.sort().join('+'), range, voxel };
}
