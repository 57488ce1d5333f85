import type { Action, Bindings, HeldAction } from '../sim/bindings';
import type { Cheat } from '../sim/game';
import { capitalised } from '../sim/text';

export const ARCADE_DEEDS = ['menu', 'mute', 'cheats'] as const;
export type ArcadeDeed = (typeof ARCADE_DEEDS)[number];
/** Whatever can be bound. A cheat goes by its own letter, which stays the same when its key changes. */
export type Deed = Action | ArcadeDeed | `cheat:${string}`;

export type CheatKey = Pick<Cheat, 'key' | 'label'>;

/** Up, left, down and right, as a hand finds them. */
export const MOVES = ['forward', 'left', 'back', 'right'] as const satisfies HeldAction[];
export const TURNS = ['turnUp', 'turnLeft', 'turnDown', 'turnRight'] as const satisfies HeldAction[];

const LABELS: Partial<Record<Deed, string>> = {
  mouseNormal: 'Normal mouse',
  mouseInverted: 'Inverted mouse',
  finer: 'More detail',
  coarser: 'Less detail',
  menu: 'Pause menu',
  mute: 'Sound on or off',
  cheats: 'Cheats on or off',
};

export const isAmong = (deeds: readonly Deed[], deed: Deed) => deeds.includes(deed);
export const isHeld = ({ held }: Bindings, deed: Deed): deed is HeldAction => deed in held;
export const cheatDeed = ({ key }: CheatKey): Deed => `cheat:${key}`;
export const actionsOf = ({ held, tapped }: Bindings) => Object.keys({ ...held, ...tapped }) as Action[];

/** The game's own word for it, or else its name spelt out: `rollLeft` is "Roll left". */
export function labelOf({ labels }: Bindings, deed: Deed, cheats: readonly CheatKey[] = []): string {
  const cheat = cheats.find((candidate) => cheatDeed(candidate) === deed);
  if (cheat) return `Cheat: ${cheat.label}`;
  const spelt = capitalised(deed.replace(/[A-Z\d]/g, (start) => ` ${start.toLowerCase()}`));
  return labels?.[deed as Action] ?? LABELS[deed] ?? spelt;
}
