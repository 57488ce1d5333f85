import { type Input, type InputKind, typedAt } from '../../input/inputs';
import { isShortcut } from '../../input/keys';
import { wheelInput } from '../../input/mouse';
import { element } from '../dom';
import { PAD_PRESS } from '../pad-listener';

const ASKS: Record<InputKind, string> = {
  key: 'Press a key. Esc cancels, and Delete leaves it with none.',
  mouse: 'Press a mouse button here, or turn the wheel.',
  pad: 'Press a button on the gamepad, or push a stick.',
};
const NO_SHORTCUTS = 'Ctrl, Alt and Command belong to the browser. Press another key.';

/**
 * Waits for the player to press something. Gives it, or no inputs if they want none, or nothing if they cancel.
 * `byPlace` keeps a key by where it is, and not by what it types.
 */
export function askInput(label: string, kind: InputKind, byPlace: boolean): Promise<Input[] | undefined> {
  const asking = new AbortController();
  const options = { capture: true, passive: false, signal: asking.signal };
  const words = element('p', { role: 'status' }, ASKS[kind]);
  let answer: Input[] | undefined;

  function give(inputs?: Input[], event?: Event): void {
    event?.preventDefault();
    event?.stopPropagation();
    answer = inputs;
    asking.abort();
    // The rest of a click must land here too, and not on what lies behind.
    setTimeout(() => dialog.close());
  }

  function onKey(event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    if (repeat) event.preventDefault();
    else if (isShortcut(event)) words.textContent = NO_SHORTCUTS;
    else if (key === 'Escape') give(undefined, event);
    else if (key === 'Delete') give([], event);
    // Shift may be on its way to a symbol.
    else if (byPlace || key !== 'Shift')
      give([byPlace || !/^\S$/.test(key) ? code : typedAt(code, key)], event);
  }

  const buttons = element(
    'div',
    { className: 'buttons' },
    element('button', { onclick: () => give() }, 'Cancel'),
    element('button', { onclick: () => give([]) }, 'None'),
  );
  const dialog = element(
    'dialog',
    { id: 'ask-input', className: 'glass', ariaLabel: label, oncontextmenu: () => false },
    element('h3', {}, label),
    words,
    buttons,
  );
  if (kind === 'key') addEventListener('keydown', onKey, options);
  if (kind === 'pad')
    addEventListener(PAD_PRESS, (event) => give([(event as CustomEvent).detail], event), options);
  if (kind === 'mouse') {
    const isOnButton = ({ target }: Event) => (target as Element).closest('button');
    addEventListener(
      'mouseup',
      (event) => isOnButton(event) || give([`Mouse${event.button}`], event),
      options,
    );
    addEventListener('wheel', (event) => event.deltaY && give([wheelInput(event)], event), options);
  }
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      asking.abort();
      dialog.remove();
      resolve(answer);
    };
  });
}
