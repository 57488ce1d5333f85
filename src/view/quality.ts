export interface Quality {
  /** The scene's pixels as a share of the screen's, along each side. */
  resolution: number;
  /** Samples for each pixel, against jagged edges. */
  samples: number;
}

/** Best first. */
export const QUALITIES: readonly Quality[] = [
  { resolution: 1, samples: 4 },
  { resolution: 0.8, samples: 4 },
  { resolution: 0.65, samples: 2 },
  { resolution: 0.5, samples: 2 },
];

/** Seconds. A mean frame longer than the first is slow, and one shorter than the second has time to spare. */
const SLOW_FRAME = 1 / 45;
const EASY_FRAME = 1 / 57;
const WINDOW_SECONDS = 1.5;
/** One long frame, such as the first after a hidden tab, counts for no more than this. */
const LONGEST_COUNTED = 0.5;
const FIRST_PATIENCE = 4;

export interface Governor {
  /** A place in `QUALITIES`. */
  readonly strain: number;
  noteFrame(seconds: number): void;
}

/** Steps quality down while frames run slow, and back up later. Each try that fails doubles the wait for the next. */
export function createGovernor(): Governor {
  let elapsed = 0;
  let frames = 0;
  let easyWindows = 0;
  let patience = FIRST_PATIENCE;
  let onTrial = false;

  const governor = {
    strain: 0,
    noteFrame(seconds: number) {
      elapsed += Math.min(seconds, LONGEST_COUNTED);
      frames += 1;
      if (elapsed < WINDOW_SECONDS) return;
      const mean = elapsed / frames;
      elapsed = 0;
      frames = 0;
      easyWindows = mean < EASY_FRAME ? easyWindows + 1 : 0;

      if (mean > SLOW_FRAME) {
        governor.strain = Math.min(governor.strain + 1, QUALITIES.length - 1);
        if (onTrial) patience *= 2;
        onTrial = false;
      } else if (easyWindows >= patience && governor.strain > 0) {
        governor.strain -= 1;
        easyWindows = 0;
        onTrial = true;
      }
    },
  };
  return governor;
}
