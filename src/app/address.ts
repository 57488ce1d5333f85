import { GAME_IDS, type GameId } from '../games/list';
import { type RunOptions, readChoice, readMode, readRunOptions } from '../sim/options';

export const QUALITY_CHOICES = ['auto', 'high', 'low'] as const;

export interface Address extends RunOptions {
  game?: GameId;
  mode?: string;
  quality?: (typeof QUALITY_CHOICES)[number];
}

/** Reads the query of the page's address. Names that it does not know are left alone, as links gather them. */
export function readAddress(search: string, modesOf: (id: GameId) => readonly string[]): Address {
  const { game, quality, mode, ...options } = Object.fromEntries(new URLSearchParams(search));
  const id = game === undefined ? undefined : readChoice('game', game, GAME_IDS);
  return {
    ...readRunOptions(options),
    game: id,
    mode: mode === undefined ? undefined : readMode(mode, id ? modesOf(id) : GAME_IDS.flatMap(modesOf)),
    quality: quality === undefined ? undefined : readChoice('quality', quality, QUALITY_CHOICES),
  };
}
