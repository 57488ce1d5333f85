import type { Field } from '../shell/fields';
import { type Triple, tripleOf } from './transforms';

const MOST_COORDINATE = 1000;

export function boxes(
  label: string,
  value: readonly number[],
  step: number,
  set: (value: Triple) => void,
): Field {
  return {
    kind: 'numbers',
    label,
    names: value.map((_, index) => (value.length === 3 ? 'xyz'[index] : String(index + 1))),
    least: -MOST_COORDINATE,
    most: MOST_COORDINATE,
    step,
    value,
    set: (to) => set(tripleOf(to)),
  };
}

/** A field's name in the file, as a label. */
export const labelOf = (key: string) =>
  key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
