import type { Action, Bindings } from '../sim/game';

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  tab: 'Tab',
};

let layout: ReadonlyMap<string, string> = new Map();

/** Learns what is printed on this keyboard's keys, in the browsers that will tell. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<typeof layout> } };
  layout = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? layout;
}

/** What is printed on the first key bound to an action. */
export function keyName({ held, tapped }: Bindings, action: Action): string {
  const key = { ...held, ...tapped }[action]?.[0] ?? '';
  const name = SYMBOLS[key] ?? layout.get(key) ?? key.replace(/^(Key|Digit)/, '');
  return /^(.|f\d)$/.test(name) ? name.toUpperCase() : name;
}
