import { ticksIn } from '../../../sim/time';
import { bonusesOf } from '../rules/clock';
import { accuracyOf } from '../rules/scoring';
import type { HuntWorld, Tally } from '../state';

const LINE_TICKS = ticksIn(0.3);
/** The figures, and then the dog's verdict. */
const LINES = 6;
/** Seconds to spare that even the dog must notice. */
const BRISK_SECONDS = 15;

export const grouped = (count: number) => count.toLocaleString('en');
const percentHit = (tally: Tally) => `${Math.round(100 * accuracyOf(tally))}%`;

export function summaryOf({ state: { tally } }: HuntWorld): string {
  const { bag, bestStreak, bonus } = tally;
  return `Bag ${grouped(bag)}, accuracy ${percentHit(tally)}, best streak ${grouped(bestStreak)}, bonus ${grouped(bonus)}`;
}

/** A cleared round's lines, each a label, a figure and the points for it. */
export function sheetOf({ state }: HuntWorld) {
  const { tally } = state;
  const { accuracy, time } = bonusesOf(state);
  return {
    lines: [
      ['Bag', grouped(tally.bag), ''],
      ['Best streak', grouped(tally.bestStreak), ''],
      ['Accuracy', percentHit(tally), `+${grouped(accuracy)}`],
      ['Time to spare', `${tally.secondsToSpare} s`, `+${grouped(time)}`],
      ['Bonus', '', `+${grouped(tally.bonus)}`],
    ],
    grade: tally.secondsToSpare >= BRISK_SECONDS ? ('brisk' as const) : ('slow' as const),
  };
}

export function linesRevealed({ tick, state }: HuntWorld): number {
  if (state.phase !== 'summary') return 0;
  return Math.min(LINES, Math.floor((tick - state.phaseBeganTick) / LINE_TICKS));
}
