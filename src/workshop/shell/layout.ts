import { element } from '../../app/dom';
import type { Tool } from '../editor';
import { EDITOR_IDS, EDITORS, type EditorId, PLAY_KEY } from '../list';

export type Command = 'leave' | 'start' | 'open' | 'download' | 'undo' | 'redo' | 'frame' | 'help' | 'play';

const ICONS = {
  leave: 'M14 6l-6 6 6 6',
  undo: 'M8 5l-4 4 4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  frame: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 11v2',
  play: 'M7 5l12 7-12 7z',
};
const VIEW_KEYS = { 'Right-drag': 'turn', WASD: 'move', Wheel: 'zoom' };

function icon(path: string): SVGElement {
  const make = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const svg = make('svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.appendChild(make('path')).setAttribute('d', path);
  return svg;
}

export function toolButton({ label, icon: path }: Tool, index: number, onclick: () => void): HTMLElement {
  const key = index < 10 ? String((index + 1) % 10) : '';
  return element(
    'button',
    { onclick, ariaLabel: label, ariaKeyShortcuts: key },
    icon(path),
    element('span', {}, label),
    element('kbd', {}, key),
  );
}

/** The bar, the two panels and the status line, over a canvas that fills the window. */
export function layOut(
  kind: EditorId,
  name: HTMLInputElement,
  run: (command: Command) => void,
  visit: (id: EditorId) => void,
) {
  const button = (command: Command, properties: Partial<HTMLButtonElement>, ...children: (Node | string)[]) =>
    element('button', { onclick: () => run(command), ...properties }, ...children);
  const iconButton = (command: keyof typeof ICONS, ariaLabel: string, key: string) =>
    button(command, { ariaLabel, title: `${ariaLabel} (${key})` }, icon(ICONS[command]));
  const tabs = EDITOR_IDS.map((id) =>
    element('button', { onclick: () => visit(id), ariaCurrent: String(id === kind) }, EDITORS[id].title),
  );
  const parts = {
    canvas: element('canvas', { tabIndex: 0, className: 'first', ariaLabel: `The ${kind}` }),
    marks: element('canvas', { className: 'marks' }),
    undo: iconButton('undo', 'Undo', 'Ctrl+Z'),
    redo: iconButton('redo', 'Redo', 'Ctrl+Y'),
    safety: element('span', { className: 'safety' }),
    tools: element('div', { className: 'tools glass', role: 'toolbar', ariaLabel: 'Tools' }),
    alert: element('p', { className: 'alert', role: 'alert' }),
    stage: element('div', { className: 'room' }),
    form: element('div', { className: 'form' }),
    problems: element('ul', { ariaLabel: 'Problems' }),
    problemCount: element('h3', {}, 'Problems'),
    hint: element('p', { className: 'hint', role: 'status' }),
  };
  parts.stage.append(parts.alert);
  const playKey = element('kbd', {}, PLAY_KEY.toUpperCase());
  const viewKeys = Object.entries(VIEW_KEYS).map(([key, does]) =>
    element('li', {}, element('kbd', {}, key), ` ${does}`),
  );
  const root = element(
    'div',
    { className: 'bench', hidden: true },
    element(
      'header',
      { className: 'bar' },
      button('leave', {}, icon(ICONS.leave), 'Arcade'),
      element('nav', { ariaLabel: 'Editors' }, ...tabs),
      button('start', {}, 'New'),
      button('open', {}, 'Open'),
      button('download', {}, 'Download'),
      name,
      parts.safety,
      parts.undo,
      parts.redo,
      iconButton('frame', 'Frame', 'F'),
      button('help', {}, 'Help'),
      button('play', { className: 'main', ariaLabel: 'Play' }, icon(ICONS.play), 'Play', playKey),
    ),
    parts.tools,
    parts.canvas,
    parts.marks,
    parts.stage,
    element(
      'aside',
      { className: 'glass' },
      parts.form,
      element('section', { className: 'findings' }, parts.problemCount, parts.problems),
    ),
    element('footer', {}, parts.hint, element('ul', { className: 'keys' }, ...viewKeys)),
  );
  return { ...parts, root };
}

export type Layout = ReturnType<typeof layOut>;
