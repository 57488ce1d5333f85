import type { Bindings, HeldAction, TappedAction } from '../sim/bindings';
import { FIRST_CHEAT, TOGGLE_CHEATS } from '../sim/command';
import { type CheatKey, cheatDeed, isHeld } from './deeds';
import { inForce, putInForce, schemeFor } from './in-force';
import { type Input, type Layout, typedAt } from './inputs';
import { deedOf } from './scheme';

export type Meaning =
  { held: HeldAction } | { tapped: TappedAction } | { cheat: number } | { arcade: 'menu' | 'mute' };

export type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

export interface Keyed {
  bindings: Bindings;
  cheats: readonly CheatKey[];
}

/** These belong to the browser. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }: Keystroke) => ctrlKey || metaKey || altKey;

export function meaningOfInput({ bindings, cheats }: Keyed, input: Input): Meaning | undefined {
  const deed = deedOf(schemeFor(bindings, cheats), input);
  if (!deed) return undefined;
  if (isHeld(bindings, deed)) return { held: deed };
  if (deed === 'menu' || deed === 'mute') return { arcade: deed };
  if (deed === 'cheats') return { cheat: TOGGLE_CHEATS };
  const cheat = cheats.map(cheatDeed).indexOf(deed);
  return cheat < 0 ? { tapped: deed as TappedAction } : { cheat: FIRST_CHEAT + cheat };
}

/** What a key means in a game. Position comes before character, so movement wins on any layout. */
export function meaningOf(game: Keyed, stroke: Keystroke): Meaning | undefined {
  if (isShortcut(stroke)) return undefined;
  return meaningOfInput(game, stroke.code) ?? meaningOfInput(game, typedAt(stroke.code, stroke.key));
}

/** Learns what is printed on this keyboard's keys, in the browsers that will tell. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  if (layout) putInForce({ layout });
}

/** In the other browsers, learns each letter as it is typed. */
export function learnKey({ code, key, shiftKey }: Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>): void {
  if (shiftKey || key.length !== 1 || !code.startsWith('Key')) return;
  if (typedAt(code, key) !== typedAt(code, inForce.layout.get(code)))
    putInForce({ layout: new Map([...inForce.layout, [code, key.toLowerCase()]]) });
}
