import { GAME_IDS, type GameId } from '../games/list';
import type { Game } from '../sim/game';
import { type RunOptions, readChoice, readRunOptions, readVariant, readWholeNumber } from '../sim/options';
import { EDITOR_IDS, type EditorId } from '../workshop/list';

import { QUALITY_CHOICES } from './settings/schema';

const OUTINGS = ['tour', 'daily'] as const;

export interface Address extends RunOptions {
  game?: GameId;
  workshop?: EditorId;
  play?: (typeof OUTINGS)[number];
  /** A friend's score. */
  beat?: number;
  mode?: string;
  ducks?: number;
  quality?: (typeof QUALITY_CHOICES)[number];
}

/** Reads the query of the page's address. Names that it does not know are left alone, as links gather them. */
export function readAddress(
  search: string,
  variantsOf: (id: GameId) => Pick<Game, 'modes' | 'crowd'>,
): Address {
  const { game, workshop, play, beat, quality, mode, ducks, ...options } = Object.fromEntries(
    new URLSearchParams(search),
  );
  const id = game === undefined ? undefined : readChoice('game', game, GAME_IDS);
  // With no game named, these preset whichever card has them.
  const games = (id ? [id] : GAME_IDS).map(variantsOf);
  const variants = {
    modes: games.flatMap(({ modes }) => modes),
    crowd: games.find(({ crowd }) => crowd)?.crowd,
  };
  return {
    ...readRunOptions(options),
    ...((mode ?? ducks) !== undefined && readVariant({ mode, ducks }, variants)),
    game: id,
    play: play === undefined ? undefined : readChoice('thing to play', play, OUTINGS),
    beat: beat === undefined ? undefined : readWholeNumber('score to beat', beat, Number.MAX_SAFE_INTEGER),
    workshop: workshop === undefined ? undefined : readChoice('workshop', workshop, EDITOR_IDS),
    quality: quality === undefined ? undefined : readChoice('quality', quality, QUALITY_CHOICES),
  };
}
