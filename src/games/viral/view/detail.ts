import { clamp } from '../../../math/scalar';

/** As the panel counts them: 10 is finest. */
export const FINEST = 10;
/** It never drops below this by itself, as the walls begin to look folded. */
export const LEAST_AUTOMATIC = 6;
/** Triangles in view, walls and creatures together, above which a stretch is heavy. */
export const TRIANGLE_BUDGET = 100_000;
/** Detail comes back only with this share of the budget to spare, and only after a while, so it does not flicker. */
const RECOVERY = { headroom: 0.12, seconds: 2 };

export interface Detail {
  /** From 1 to `FINEST`. */
  readonly shown: number;
  step(by: number): void;
  /** `load` gives the triangles in view at a detail, and each step of `strain` costs one level more. */
  adapt(load: (detail: number) => number, strain: number, seconds: number): void;
}

/** Shows the detail that the player chose, or less where that would be heavy. */
export function createDetail(): Detail {
  let chosen = FINEST;
  let ceiling = FINEST;
  /** A key always does what it says, until the ceiling next moves. */
  let insisted: number | undefined;
  let easySeconds = 0;

  const shown = () => insisted ?? Math.min(chosen, ceiling);

  return {
    get shown() {
      return shown();
    },
    step(by) {
      insisted = clamp(shown() + by, 1, FINEST);
      chosen = by > 0 ? Math.max(chosen, insisted) : insisted;
    },
    adapt(load, strain, seconds) {
      const finestWithin = (budget: number) => {
        let detail = FINEST - strain;
        while (detail > LEAST_AUTOMATIC && load(detail) > budget) detail -= 1;
        return detail;
      };
      const before = ceiling;
      const easy = finestWithin(TRIANGLE_BUDGET * (1 - RECOVERY.headroom));
      easySeconds = easy > ceiling ? easySeconds + seconds : 0;
      ceiling = easySeconds > RECOVERY.seconds ? easy : Math.min(ceiling, finestWithin(TRIANGLE_BUDGET));
      if (ceiling !== before) insisted = undefined;
    },
  };
}
