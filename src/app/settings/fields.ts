import { element } from '../dom';
import type { LiveSettings } from './live';
import { type Settings, SettingsSchema } from './schema';

type NamesOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

const percent = (value: number) => `${Math.round(100 * value)}%`;

export const row = (label: string, ...controls: HTMLElement[]) =>
  element('label', { className: 'setting' }, element('span', {}, label), ...controls);

/** It runs between the limits that the schema gives. */
export function slider(
  settings: LiveSettings,
  name: NamesOf<number>,
  label: string,
  step = 0.05,
): HTMLElement {
  const [, least, most] = SettingsSchema.entries[name].wrapped.pipe;
  const input = element('input', {
    type: 'range',
    min: `${least.requirement}`,
    max: `${most.requirement}`,
    step: `${step}`,
  });
  const shown = element('span', { ariaHidden: 'true' });
  input.oninput = () => settings.change({ [name]: input.valueAsNumber });
  settings.follow((now) => {
    input.valueAsNumber = now[name];
    input.ariaValueText = shown.textContent = percent(now[name]);
  });
  return row(label, input, shown);
}

export function checkbox(settings: LiveSettings, name: NamesOf<boolean>, label: string): HTMLElement {
  const input = element('input', {
    type: 'checkbox',
    onchange: () => settings.change({ [name]: input.checked }),
  });
  settings.follow((now) => {
    input.checked = now[name];
  });
  return row(label, input);
}

/** `choices` names each value. */
export function choice<Name extends NamesOf<string>>(
  settings: LiveSettings,
  name: Name,
  label: string,
  choices: Record<Settings[Name], string>,
): HTMLElement {
  const options = Object.entries<string>(choices).map(([value, text]) => element('option', { value }, text));
  const select = element('select', { onchange: () => settings.change({ [name]: select.value }) }, ...options);
  settings.follow((now) => {
    select.value = now[name];
  });
  return row(label, select);
}
