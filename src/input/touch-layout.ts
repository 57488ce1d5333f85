import type { Action, Bindings, HeldAction } from '../sim/bindings';
import { actionsOf, isAmong, MOVES, TURNS } from './deeds';

/** Nearest the thumb first. */
const THUMB_ACTIONS = [
  'fire',
  'fireMissile',
  'jump',
  'use',
  'boost',
  'throw',
  'rollLeft',
  'sink',
  'rise',
  'rollRight',
] as const satisfies HeldAction[];
export type ThumbAction = (typeof THUMB_ACTIONS)[number];

/** The pause screen has the first five, and the rest are a mouse's own. */
const ELSEWHERE: readonly Action[] = [
  'pause',
  'resume',
  'newGame',
  'quit',
  'terminate',
  'mouseNormal',
  'mouseInverted',
  'nextWeapon',
  'lastWeapon',
];

/** What stands on a touch screen. Besides these, a finger anywhere turns the player, or aims and fires. */
export interface TouchLayout {
  /** What the stick does when pushed up, left, down and right. It is empty where a finger points. */
  stick: HeldAction[];
  buttons: ThumbAction[];
  /** What is wanted less often, behind one button. */
  tray: Action[];
}

export function touchLayout(bindings: Bindings): TouchLayout {
  const { held, mouse } = bindings;
  const placed = [...MOVES, ...TURNS, ...THUMB_ACTIONS, ...ELSEWHERE];
  const tray = actionsOf(bindings).filter((action) => !isAmong(placed, action));
  const buttons = THUMB_ACTIONS.filter((action) => action in held);
  if (mouse === 'points') return { stick: [], buttons: buttons.filter((action) => action !== 'fire'), tray };
  return { stick: MOVES.map((move, way) => (move in held ? move : TURNS[way])), buttons, tray };
}
