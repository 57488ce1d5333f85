import type { Field } from './fields';

/** Its range stretches to hold a value that a file has put outside it. */
export function slider(
  label: string,
  [least, most, step]: readonly number[],
  value: number,
  set: (value: number) => void,
): Field {
  return {
    kind: 'number',
    label,
    least: Math.min(least, value),
    most: Math.max(most, value),
    step,
    value,
    set,
  };
}
