import { element } from '../../app/dom';
import type { Editor, Source, View } from '../editor';
import { PLAY_KEY } from '../list';
import { askForFile } from './fields';
import { type Files, schemaAddress } from './files';
import type { Keeper } from './keeper';
import type { Kept, Shelf } from './shelf';

const KEYS: [keys: string[], does: string][] = [
  [[PLAY_KEY.toUpperCase()], 'play the work, and come back'],
  [['Right-drag', 'Arrows'], 'turn the view (or Alt and drag)'],
  [['Middle-drag', 'W A S D Q E'], 'move the view (or Shift and right-drag)'],
  [['Wheel', '+', '-'], 'zoom'],
  [['F'], 'frame the selection, or everything'],
  [['1…9'], 'choose a tool'],
  [['Enter'], 'use the tool in the middle of the view'],
  [['Esc'], 'drop the drag, or the selection'],
  [['Ctrl+Z', 'Ctrl+Y'], 'undo, redo'],
  [['Ctrl+O', 'Ctrl+S'], 'open, download'],
];

interface Parts<Doc> {
  root: HTMLElement;
  kind: string;
  editor: Editor<Doc>;
  files: Files<Doc>;
  shelf: Shelf;
  keeper: Keeper<Doc>;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

const MOST_WITHOUT_SEARCH = 12;

/** A box that hides the tiles which lack any of the words typed in it. */
function searchAmong(tiles: HTMLElement[]): HTMLElement {
  const box = element('input', {
    type: 'text',
    ariaLabel: 'Search',
    placeholder: `Search ${tiles.length} files`,
  });
  box.oninput = () => {
    const words = box.value.toLowerCase().split(/\s+/);
    for (const tile of tiles)
      tile.hidden = !words.every((word) => tile.textContent.toLowerCase().includes(word));
  };
  return box;
}

/** New, Open and Help. A choice that fails says why, and leaves the dialog up. */
export function createDialogs<Doc>({ root, kind, editor, files, shelf, keeper }: Parts<Doc>) {
  const dialog = root.appendChild(element('dialog', { className: 'glass' }));
  const alert = element('p', { className: 'alert', role: 'alert' });
  dialog.onclose = () => root.querySelector('canvas')?.focus();

  function show(title: string, ...content: HTMLElement[]): void {
    const close = element('button', { onclick: () => dialog.close() }, 'Close');
    alert.textContent = '';
    dialog.ariaLabel = title;
    dialog.replaceChildren(element('header', {}, element('h2', {}, title), close), alert, ...content);
    if (!dialog.open) dialog.showModal();
    (dialog.querySelector<HTMLElement>('.tile') ?? close).focus();
  }

  function settle(action: Promise<unknown>, then = () => dialog.close()): void {
    action.then(then, (error) => {
      alert.textContent = messageOf(error);
      alert.scrollIntoView({ block: 'nearest' });
    });
  }

  const tile = ({ name, note = '' }: { name: string; note?: string }, onclick: () => void) =>
    element('button', { className: 'tile', onclick }, element('b', {}, name), element('small', {}, note));
  const tiles = (children: HTMLElement[]) => element('div', { className: 'tiles' }, ...children);

  function start(source: Source<Doc>): void {
    if (source.asksFor) askForFile(source.asksFor, (file) => settle(files.start(source, file)));
    else settle(files.start(source));
  }

  function keptRow(kept: Kept): HTMLElement {
    const isOpen = kept.id === keeper.id();
    const when = new Date(kept.savedAt).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'medium',
    });
    const note = [isOpen && 'Open now', kept.unsaved ? 'Not saved: only in this tab' : kept.savedAt && when];
    const remove = element('button', { ariaLabel: `Delete ${kept.name}`, disabled: isOpen }, 'Delete');
    remove.onclick = () => {
      // The room that this makes may let the open work be saved.
      if (remove.classList.contains('sure')) settle(shelf.remove(kept.id).then(keeper.keep), open);
      Object.assign(remove, { className: 'sure', textContent: 'Delete for good', ariaLabel: null });
    };
    return element(
      'li',
      {},
      tile({ name: kept.name, note: note.filter(Boolean).join(' · ') }, () => settle(files.resume(kept))),
      element(
        'button',
        { ariaLabel: `Download ${kept.name}`, onclick: () => files.download(kept) },
        'Download',
      ),
      remove,
    );
  }

  async function open(): Promise<void> {
    const fromDisk = { name: 'A file from your computer…', note: 'You can also drop one on the page.' };
    const kept = await shelf.list();
    const shipped = editor.shipped.map((source) => tile(source, () => settle(files.openShipped(source))));
    show(
      'Open',
      tiles([tile(fromDisk, () => askForFile('', (file) => settle(files.openFile(file))))]),
      element('h3', {}, 'Your work, in this browser'),
      element('ul', { className: 'kept' }, ...kept.map(keptRow)),
      element('h3', {}, 'From the games'),
      ...(shipped.length > MOST_WITHOUT_SEARCH ? [searchAmong(shipped)] : []),
      tiles(shipped),
    );
  }

  return {
    isUp: () => dialog.open,
    open,
    start: () =>
      show(
        `New ${kind}`,
        tiles(editor.starters.map((source) => tile(source, () => start(source)))),
        element('p', { className: 'note' }, 'The work that is open now stays under Open.'),
      ),
    help({ shortcuts = [] }: View) {
      const own = shortcuts.map(
        ({ keys, does }) =>
          [keys.map((key) => key.replace(/^./, (first) => first.toUpperCase())), does] as const,
      );
      const rows = [...KEYS, ...own].flatMap(([keys, does]) => [
        element('dt', {}, ...keys.map((key) => element('kbd', {}, key))),
        element('dd', {}, does),
      ]);
      const schema = element('a', { href: schemaAddress(kind), target: '_blank' }, 'JSON Schema');
      show(
        'Help',
        ...editor.help.map((paragraph) => element('p', {}, paragraph)),
        element('dl', { className: 'keys' }, ...rows),
        element(
          'p',
          { className: 'note' },
          'Work is saved in this browser as you go. Download gives it as text, with a ',
          schema,
          '.',
        ),
      );
    },
  };
}
