import type { Controls } from '../input/controls';
import type { HeldAction } from '../sim/bindings';

export type Hint = readonly [action: HeldAction, mattersNow: boolean, words: string];

/** The words for the first action that matters now and has not been used yet. */
export function firstUnlearnt(
  hints: readonly Hint[],
  controls: Pick<Controls, 'hasUsed'>,
): string | undefined {
  return hints.find(([action, mattersNow]) => mattersNow && !controls.hasUsed(action))?.[2];
}
