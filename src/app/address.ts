import { GAME_IDS, type GameId } from '../games/list';
import { type RunOptions, readChoice, readRunOptions } from '../sim/options';

export const QUALITY_CHOICES = ['auto', 'high', 'low'] as const;

export interface Address extends RunOptions {
  game?: GameId;
  quality?: (typeof QUALITY_CHOICES)[number];
}

/** Reads the query of the page's address. Names that it does not know are left alone, as links gather them. */
export function readAddress(search: string): Address {
  const { game, quality, ...options } = Object.fromEntries(new URLSearchParams(search));
  return {
    game: game === undefined ? undefined : readChoice('game', game, GAME_IDS),
    quality: quality === undefined ? undefined : readChoice('quality', quality, QUALITY_CHOICES),
    ...readRunOptions(options),
  };
}
