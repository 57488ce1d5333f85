import { element } from '../../app/dom';
import { clamp } from '../../math/scalar';

interface Setting<Kind, Value> {
  kind: Kind;
  label: string;
  value: Value;
  set(value: Value): void;
}

interface Range {
  least: number;
  most: number;
  step: number;
}

/** A row of a form, as data. A row with the same kind, label and choices keeps its element, and so its focus. */
export type Field =
  | { kind: 'heading' | 'note'; label: string }
  | (Setting<'number', number> & Range)
  /** Several boxes on one row, such as x, y and z. */
  | (Setting<'numbers', readonly number[]> & Range & { names: readonly string[] })
  | Setting<'text', string>
  /** As `#rrggbb`. */
  | Setting<'colour', string>
  | Setting<'toggle', boolean>
  | (Setting<'choice', string> & { options: readonly string[] })
  | { kind: 'button'; label: string; disabled?: boolean; run(): unknown }
  | { kind: 'file'; label: string; accept: string; run(file: File): unknown }
  /** An element that the editor keeps up to date by itself. */
  | { kind: 'custom'; label: string; node: HTMLElement };

type Of<Kind> = Field & { kind: Kind };
export type Attempt = (action: () => unknown) => void;

export interface Row {
  node: HTMLElement;
  show?(): void;
}

/** More choices than this go in a list that drops down. */
const MOST_RADIOS = 4;
let groups = 0;

export function askForFile(accept: string, onFile: (file: File) => void): void {
  const input = element('input', { type: 'file', accept });
  input.onchange = () => input.files?.[0] && onFile(input.files[0]);
  input.click();
}

const labelled = (label: string, ...controls: HTMLElement[]) =>
  element('label', { className: 'field' }, element('span', {}, label), ...controls);

/** What someone is half way through typing is left alone. */
function display(input: HTMLInputElement, value: string): void {
  if (input.value !== value && !input.dataset.typing) input.value = value;
}

export function typedBox(properties: Partial<HTMLInputElement>, onChange: () => void): HTMLInputElement {
  const input = element('input', properties);
  input.oninput = () => (input.dataset.typing = 'yes');
  input.onblur = () => delete input.dataset.typing;
  input.onchange = () => {
    delete input.dataset.typing;
    onChange();
  };
  return input;
}

function numberInput(
  type: string,
  ariaLabel: string,
  range: () => Range,
  set: (n: number) => void,
  attempt: Attempt,
) {
  const take = () =>
    attempt(() => input.value !== '' && set(clamp(input.valueAsNumber, range().least, range().most)));
  const input: HTMLInputElement =
    type === 'range'
      ? element('input', { type, ariaLabel, oninput: take })
      : typedBox({ type, ariaLabel }, take);
  return {
    input,
    show(value: number) {
      const { least, most, step } = range();
      Object.assign(input, { min: least, max: most, step });
      display(input, String(Number(value.toFixed(4))));
    },
  };
}

function choiceRow(field: () => Of<'choice'>, attempt: Attempt): Row {
  const { label, options } = field();
  const choose = (value: string) => attempt(() => field().set(value));
  if (options.length > MOST_RADIOS) {
    const select = element('select', {}, ...options.map((value) => element('option', { value }, value)));
    select.onchange = () => choose(select.value);
    return { node: labelled(label, select), show: () => (select.value = field().value) };
  }
  const name = `choice-${groups++}`;
  const radios = options.map((value) =>
    element('input', { type: 'radio', name, value, onchange: () => choose(value) }),
  );
  const labels = radios.map((radio) => element('label', {}, radio, radio.value));
  return {
    node: element('fieldset', { className: 'switch' }, element('legend', {}, label), ...labels),
    show() {
      for (const radio of radios) radio.checked = radio.value === field().value;
    },
  };
}

/** Each is given a way to the field as it now stands. */
export const ROWS: { [Kind in Field['kind']]: (field: () => Of<Kind>, attempt: Attempt) => Row } = {
  heading: (field) => ({ node: element('h3', {}, field().label) }),
  note: (field) => ({ node: element('p', { className: 'note' }, field().label) }),
  custom: (field) => ({ node: field().node }),
  choice: choiceRow,
  number(field, attempt) {
    const { label } = field();
    const set = (value: number) => field().set(value);
    const both = [
      numberInput('range', `${label} slider`, field, set, attempt),
      numberInput('number', label, field, set, attempt),
    ];
    return {
      node: labelled(label, ...both.map(({ input }) => input)),
      show() {
        for (const { show } of both) show(field().value);
      },
    };
  },
  numbers(field, attempt) {
    const { label, names } = field();
    const boxes = names.map((name, index) =>
      numberInput(
        'number',
        `${label} ${name}`,
        field,
        (n) => field().set(field().value.with(index, n)),
        attempt,
      ),
    );
    return {
      node: labelled(label, ...boxes.map(({ input }) => input)),
      show() {
        for (const [index, { show }] of boxes.entries()) show(field().value[index]);
      },
    };
  },
  text(field, attempt) {
    const input: HTMLInputElement = typedBox({ type: 'text' }, () => attempt(() => field().set(input.value)));
    return { node: labelled(field().label, input), show: () => display(input, field().value) };
  },
  colour(field, attempt) {
    const input = element('input', { type: 'color' });
    input.oninput = () => attempt(() => field().set(input.value));
    return { node: labelled(field().label, input), show: () => display(input, field().value) };
  },
  toggle(field, attempt) {
    const input = element('input', { type: 'checkbox' });
    input.onchange = () => attempt(() => field().set(input.checked));
    return { node: labelled(field().label, input), show: () => (input.checked = field().value) };
  },
  button(field, attempt) {
    const node = element('button', { onclick: () => attempt(field().run) }, field().label);
    return { node, show: () => (node.disabled = field().disabled ?? false) };
  },
  file(field, attempt) {
    const onclick = () => askForFile(field().accept, (file) => attempt(() => field().run(file)));
    return { node: element('button', { onclick }, field().label) };
  },
};
