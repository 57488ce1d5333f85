import { MOST_NAME_LENGTH } from '../../../formats/mine/schema';
import type { Field } from '../../shell/fields';

const NOTHING = 'none';

export function choice<Option extends string>(
  label: string,
  options: readonly Option[],
  value: Option,
  set: (to: Option) => void,
): Field {
  return { kind: 'choice', label, options, value, set: (to) => set(to as Option) };
}

export function choiceOrNone<Option extends string>(
  label: string,
  options: readonly Option[],
  value: Option | undefined,
  set: (to: Option | undefined) => void,
): Field {
  return choice<string>(label, [NOTHING, ...options], value ?? NOTHING, (to) =>
    set(to === NOTHING ? undefined : (to as Option)),
  );
}

export const toggle = (label: string, value: boolean, set: (to: boolean) => void): Field => ({
  kind: 'toggle',
  label,
  value,
  set,
});

/** An empty box is no name at all. */
export function nameField(
  label: string,
  value: string | undefined,
  set: (to: string | undefined) => void,
  most = MOST_NAME_LENGTH,
): Field {
  return { kind: 'text', label, value: value ?? '', set: (to) => set(to.trim().slice(0, most) || undefined) };
}
