import tour from '../../assets/tour.json';
import { GAME_IDS, type GameId } from '../games/list';
import type { Difficulty, Setup } from '../sim/setup';
import type { Bill } from './build-level';
import type { Checkpoint } from './profile-format';

/** What is being played, and to what end. */
export interface Outing {
  bill: Bill;
  /** In place of the title's choices and a fresh seed, for every run of it. */
  fixed?: Partial<Setup>;
  /** Where its first run begins, if not at the beginning. */
  from?: Setup;
  tour?: Checkpoint['tour'];
  /** It is no part of a campaign, and so stores no checkpoint. */
  isApart?: boolean;
  /** A friend's score. */
  toBeat?: number;
}

export const TOUR = tour;
const DAY_MS = 86_400_000;

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export function tourLeg(
  progress: NonNullable<Outing['tour']>,
  { seed, difficulty }: Pick<Setup, 'seed' | 'difficulty'>,
): Outing {
  const { game, mode } = TOUR.legs[progress.leg];
  return {
    bill: { id: game as GameId },
    fixed: { mode, ducks: undefined, seed, difficulty },
    tour: progress,
  };
}

export function newTour(seed: number, difficulty: Difficulty): Outing {
  return tourLeg({ leg: 0, total: 0, counts: true }, { seed, difficulty });
}

/** The same for everyone on one day, by UTC. Its seed is the date, and the games take turns as on the Tour. */
export function dailyRun(now: Date): Outing {
  const { game, mode } = TOUR.legs[Math.floor(now.getTime() / DAY_MS) % TOUR.legs.length];
  const seed = Number(now.toISOString().slice(0, 10).replaceAll('-', ''));
  return {
    bill: { id: game as GameId },
    fixed: { mode, ducks: undefined, seed, difficulty: 'normal' },
    isApart: true,
  };
}

/** Nothing, if the checkpoint names a game or a leg that this release does not have. */
export function resumeAt({ setup, tour: progress }: Checkpoint): Outing | undefined {
  const id = GAME_IDS.find((known) => known === setup.game);
  if (!id) return undefined;
  if (progress)
    return TOUR.legs[progress.leg]?.game === id ? { ...tourLeg(progress, setup), from: setup } : undefined;
  return { bill: { id }, fixed: { mode: setup.mode, difficulty: setup.difficulty }, from: setup };
}

/** An address that plays the same run from its beginning, with a score to beat. */
export function challengeLink(
  page: string,
  { game, mode, ducks, seed, difficulty }: Setup,
  score: number,
): string {
  const link = new URL(page);
  const options = Object.entries({ game, mode, ducks, seed, difficulty, beat: score });
  link.search = String(
    new URLSearchParams(
      options.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
    ),
  );
  link.hash = '';
  return link.href;
}
