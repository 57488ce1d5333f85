import { clamp } from '../math/scalar';
import { MOST_LIGHTS } from './point-lights';

export interface Quality {
  /** The scene's pixels as a share of the screen's, along each side. */
  resolution: number;
  /** Samples for each pixel, against jagged edges. At 1, they are smoothed afterwards. */
  samples: number;
  /** How many point lights a model takes. */
  lights: number;
  /** Samples for the soft edge of a shadow. */
  shadowTaps: number;
}

/** Best first. */
export const QUALITIES: readonly Quality[] = [
  { resolution: 1, samples: 4, lights: MOST_LIGHTS, shadowTaps: 12 },
  { resolution: 0.8, samples: 4, lights: MOST_LIGHTS, shadowTaps: 12 },
  { resolution: 0.65, samples: 1, lights: 5, shadowTaps: 7 },
  { resolution: 0.45, samples: 1, lights: 3, shadowTaps: 4 },
];

/** Seconds of a frame: the pace aimed for, and the slowest that a screen or a battery saver may impose. */
const BEST_PACE = 1 / 60;
const SLOWEST_PACE = 1 / 30;
/** Seconds by which a mean frame may miss the pace before it is slow, and before it has no time to spare. */
const SLOW_MARGIN = 0.0055;
const EASY_MARGIN = 0.001;
/** A window's longest frame is left out, since a lone hitch or a hidden tab says nothing of the picture's cost. */
const WINDOW_SECONDS = 1.5;
/** Easy windows to wait for before trying a better quality. */
const FIRST_PATIENCE = 4;
const PATIENCE_GROWTH = 4;
const MOST_PATIENCE = 256;

export interface Governor {
  /** A place in `QUALITIES`. */
  readonly strain: number;
  noteFrame(seconds: number): void;
}

/** Steps quality down while frames run slow, and back up later. Each try that fails lengthens the wait for the next. */
export function createGovernor(): Governor {
  const lowest = QUALITIES.length - 1;
  let elapsed = 0;
  let longest = 0;
  let frames = 0;
  let pace = BEST_PACE;
  let easyWindows = 0;
  let patience = FIRST_PATIENCE;
  let onTrial = false;
  let isNew = false;

  function judge(mean: number): void {
    // A pace that even the lowest quality cannot better may be the screen's own, and then the others are free.
    const slowest = governor.strain === lowest ? SLOWEST_PACE : pace;
    pace = clamp(mean, BEST_PACE, slowest);
    easyWindows = mean < pace + EASY_MARGIN ? easyWindows + 1 : 0;

    // A quality that is only just fast enough would be lost again soon, so it must begin with time to spare.
    const isSlow = isNew ? easyWindows === 0 : mean > pace + SLOW_MARGIN;
    isNew = false;

    if (isSlow) {
      governor.strain = Math.min(governor.strain + 1, lowest);
      if (onTrial) patience = Math.min(PATIENCE_GROWTH * patience, MOST_PATIENCE);
      onTrial = false;
    } else if (easyWindows >= patience && governor.strain > 0) {
      governor.strain -= 1;
      easyWindows = 0;
      onTrial = isNew = true;
    }
  }

  const governor = {
    strain: 0,
    noteFrame(seconds: number) {
      elapsed += seconds;
      longest = Math.max(longest, seconds);
      frames += 1;
      if (elapsed - longest < WINDOW_SECONDS) return;
      judge((elapsed - longest) / (frames - 1));
      elapsed = longest = frames = 0;
    },
  };
  return governor;
}
