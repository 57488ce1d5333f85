import type { Game, OpenedLevel } from './game';
import { Refusal } from './refusal';
import type { Setup } from './setup';

/** A game that plays a level, if one is given, in place of its own. */
export function withLevel(game: Game, level: OpenedLevel | undefined): Game {
  if (!level) return game;
  if (!game.stagesIn) throw new Refusal(`The game ${game.id} cannot open a level.`);
  return { ...game, stages: game.stagesIn(level) };
}

/** What a recording keeps of a level: its files' hashes, and what was chosen of them. */
export async function fingerprint({ files, range, voxel }: OpenedLevel): Promise<Setup['level']> {
  const digests = await Promise.all(
    files.map(({ bytes }) => crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)),
  );
  const hashes = digests.map((digest) =>
    Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join(''),
  );
  return { hash: hashes.sort().join('+'), range, voxel };
}
