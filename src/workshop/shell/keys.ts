import type { View } from '../editor';
import { PLAY_KEY } from '../list';
import type { Command } from './layout';
import type { Orbit } from './orbit';
import type { Viewport } from './viewport';

const PLAIN: Record<string, Command> = { [PLAY_KEY]: 'play', f: 'frame', '?': 'help', f1: 'help' };
const WITH_CTRL: Record<string, Command> = { z: 'undo', y: 'redo', o: 'open', s: 'download' };
const ZOOMS: Record<string, number> = { '+': 0.8, '=': 0.8, '-': 1.25 };

interface Parts {
  view: View;
  viewport: Viewport;
  orbit: Orbit;
  run(command: Command): void;
  useTool(index: number): void;
  deselect(): void;
}

/** What a key does in an editor, if anything. A form's controls keep the keys that they use. */
export function actionFor(
  event: KeyboardEvent,
  { view, viewport, orbit, run, useTool, deselect }: Parts,
): (() => void) | undefined {
  const target = event.target as HTMLElement;
  const key = event.key.toLowerCase();
  const isTyping = target.matches('[type="text"], [type="number"], textarea, select');
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const command = key === 'z' && event.shiftKey ? 'redo' : WITH_CTRL[key];
    return command && !target.dataset.typing ? () => run(command) : undefined;
  }
  if (isTyping || (target.matches('input') && key.startsWith('arrow'))) return undefined;
  if (viewport.hold(event.code)) return () => {};
  if (key in ZOOMS) return () => orbit.zoom(ZOOMS[key]);
  if (key === 'enter' && target.matches('canvas')) return () => viewport.clickMiddle(event.shiftKey);
  if (key === 'escape') return () => viewport.cancel() || deselect();
  if (key in PLAIN) return () => event.repeat || run(PLAIN[key]);
  const digit = /^Digit(\d)$/.exec(event.code);
  if (digit) return () => useTool((Number(digit[1]) + 9) % 10);
  return view.shortcuts?.find(({ keys }) => keys.some((own) => own.toLowerCase() === key))?.run;
}
