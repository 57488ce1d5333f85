import { FIRST_CHEAT, TOGGLE_CHEATS } from '../sim/command';
import type { Game, HeldAction, TappedAction } from '../sim/game';

export type Meaning = { held: HeldAction } | { tapped: TappedAction } | { cheat: number };

export type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

function actionOf<Action extends string>(table: Partial<Record<Action, readonly string[]>>, key: string) {
  return (Object.keys(table) as Action[]).find((action) => table[action]?.includes(key));
}

/** What a key means in a game. Position comes before character, so movement wins on any layout. */
export function meaningOf(
  { bindings, cheats }: Pick<Game, 'bindings' | 'cheats'>,
  stroke: Keystroke,
): Meaning | undefined {
  if (stroke.ctrlKey || stroke.metaKey || stroke.altKey) return undefined;
  const held = actionOf(bindings.held, stroke.code);
  if (held) return { held };
  const character = stroke.key.toLowerCase();
  const tapped = actionOf(bindings.tapped, character);
  if (tapped) return { tapped };
  if (character === '*') return { cheat: TOGGLE_CHEATS };
  const cheat = cheats.findIndex(({ key }) => key === character);
  return cheat < 0 ? undefined : { cheat: FIRST_CHEAT + cheat };
}
