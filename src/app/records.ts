import { outcomeOf, type Run } from '../sim/run';
import type { PilotName } from '../sim/setup';
import { type Outing, resumeAt, TOUR, tourLeg } from './outing';
import type { PlayerProfile } from './profile';
import { type Checkpoint, MEDALS, type Medal } from './profile-format';
import type { Cards } from './title';

export const THE_TOUR = 'tour';

/** What a run came to. */
export interface Result {
  /** `isNew` tells whether this run set it. */
  best?: { score: number; isNew: boolean };
  medal?: Medal;
  /** On the Tour: the score of all its games so far. */
  total?: number;
  /** The Tour's next game, or this stage again. */
  onward?: Outing;
  endsTour: boolean;
}

/** Keeps what runs achieve in the profile: scores, medals and checkpoints. */
export function createRecords(profile: PlayerProfile, cards: Cards, pilot?: PilotName) {
  const keyOf = (name: string) => (pilot ? `${name}/${pilot}` : name);
  const counts = ({ setup, world }: Run) => !pilot && !setup.level && !world.cheats.used;
  let bestBefore: number | undefined;

  /** A run that is played apart, or with cheats, leaves an honest campaign's checkpoint as it is. */
  function keep({ bill, tour, isApart }: Outing, run: Run, checkpoint: Checkpoint | undefined): void {
    if (bill.level || isApart) return;
    const key = keyOf(tour ? THE_TOUR : bill.id);
    const held = profile.read().checkpoints?.[key];
    const isHonest = !pilot && held && !held.setup.carried?.cheated && held.tour?.counts !== false;
    if ((!held && !checkpoint) || (isHonest && (run.world.cheats.used || tour?.counts === false))) return;
    profile.update((next) => {
      const { [key]: _, ...others } = next.checkpoints ?? {};
      next.checkpoints = checkpoint ? { ...others, [key]: checkpoint } : others;
    });
  }

  function medalFor({ bill }: Outing, run: Run): Medal | undefined {
    const scores = counts(run) ? cards[bill.id].medalScores(run.setup.mode) : [];
    return MEDALS.findLast((_, rank) => run.world.score >= scores[rank]);
  }

  function submit(outing: Outing, run: Run): void {
    if (counts(run) && run.world.score > 0) profile.submit(run.setup, run.world.score, medalFor(outing, run));
  }

  function finishLeg(outing: Outing, run: Run, progress: NonNullable<Outing['tour']>): Partial<Result> {
    const { seed, difficulty } = run.setup;
    const next = {
      leg: progress.leg + 1,
      total: progress.total + run.world.score,
      counts: progress.counts && counts(run),
    };
    if (next.leg < TOUR.legs.length) {
      const onward = tourLeg(next, run.setup);
      keep(outing, run, {
        setup: { game: onward.bill.id, mode: onward.fixed?.mode, stage: 0, seed, difficulty },
        tour: next,
      });
      return { onward };
    }
    const contest = { game: THE_TOUR, difficulty };
    const before = profile.best(contest);
    if (next.counts) profile.submit(contest, next.total);
    keep(outing, run, undefined);
    const score = profile.best(contest);
    return { endsTour: true, best: score === undefined ? undefined : { score, isNew: score !== before } };
  }

  return {
    submit,

    /** Call it as a run begins. */
    begin(run: Run): void {
      bestBefore = profile.best(run.setup);
    },

    /** Call it as soon as a stage is won that has another after it. */
    reach: (outing: Outing, run: Run) =>
      keep(outing, run, { setup: run.nextCheckpoint(), tour: outing.tour }),

    /** The outing that goes on from the last checkpoint of a game, or of `THE_TOUR`. */
    toContinue(name: string): Outing | undefined {
      const checkpoint = profile.read().checkpoints?.[keyOf(name)];
      return checkpoint && resumeAt(checkpoint);
    },

    finish(outing: Outing, run: Run): Result {
      submit(outing, run);
      const score = run.setup.level ? undefined : profile.best(run.setup);
      const result = {
        best: score === undefined ? undefined : { score, isNew: score !== bestBefore },
        medal: medalFor(outing, run),
        total: outing.tour && outing.tour.total + run.world.score,
        endsTour: false,
      };
      if (outcomeOf(run) !== 'won') {
        const from = run.isBetweenStages() ? run.nextCheckpoint() : run.checkpoint;
        return { ...result, onward: from.stage > 0 ? { ...outing, from } : undefined };
      }
      if (outing.tour) return { ...result, ...finishLeg(outing, run, outing.tour) };
      keep(outing, run, undefined);
      return result;
    },
  };
}

export type Records = ReturnType<typeof createRecords>;
