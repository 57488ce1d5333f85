import type { Bindings } from '../sim/bindings';
import { capitalised } from '../sim/text';
import { type CheatKey, cheatDeed, type Deed, isAmong, labelOf, TURNS } from './deeds';
import { inForce, schemeFor } from './in-force';
import { type Input, type InputKind, kindOf } from './inputs';
import { touchLayout } from './touch-layout';

const ARROWS = { Up: '↑', Left: '←', Down: '↓', Right: '→' };
const NAMES: Partial<Record<Input, string>> = {
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  escape: 'Esc',
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Mouse3: 'Mouse 4',
  Mouse4: 'Mouse 5',
};
/** Of the parts that have four ways. */
const PARTS: Partial<Record<string, string>> = {
  Arrow: '',
  Wheel: 'Wheel ',
  Pad: 'D-pad ',
  PadLeftStick: 'Left stick ',
  PadRightStick: 'Right stick ',
};
const WORDS: Partial<Record<string, string>> = {
  Mouse: 'the mouse',
  Click: 'the mouse button',
  'Right click': 'the right mouse button',
  Arrows: 'the arrow keys',
  Stick: 'the stick',
  'Left stick': 'the left stick',
  'Right stick': 'the right stick',
  Drag: 'a drag of your finger',
  Finger: 'a finger',
  Tap: 'the screen',
};
const OF_A_STICK = /(?<=stick) .$/i;

export function inputName(input: Input): string {
  const [, part, way] = input.match(/^(.+)(Up|Left|Down|Right)$/) ?? [];
  if (PARTS[part] !== undefined) return PARTS[part] + ARROWS[way as keyof typeof ARROWS];
  // AZERTY's digits need Shift, but they are still what is printed there.
  const printed = input.startsWith('Digit') ? undefined : inForce.layout.get(input);
  const name = NAMES[input] ?? printed ?? input.replace(/^(Key|Digit|Pad)/, '');
  return capitalised(name);
}

function firstName(bindings: Bindings, deed: Deed, kind: InputKind, cheats?: readonly CheatKey[]): string {
  const inputs = schemeFor(bindings, cheats).get(deed);
  const input = inputs?.find((candidate) => kindOf(candidate) === kind);
  return input ? inputName(input) : '';
}

function touchName(bindings: Bindings, deed: Deed): string {
  const { stick, buttons, tray } = touchLayout(bindings);
  if (isAmong(stick, deed)) return `Stick ${Object.values(ARROWS)[(stick as Deed[]).indexOf(deed)]}`;
  if (isAmong(buttons, deed)) return labelOf(bindings, deed);
  if (isAmong(tray, deed)) return `More: ${labelOf(bindings, deed)}`;
  return deed === 'fire' ? 'Tap' : '';
}

/** What to press for a deed on the device last used, or nothing if it has no control there. */
export function keyName(bindings: Bindings, deed: Deed): string {
  if (inForce.device === 'touch') return touchName(bindings, deed);
  const name = (kind: InputKind) => firstName(bindings, deed, kind);
  return inForce.device === 'pad' ? name('pad') : name('key') || name('mouse');
}

/** The same in two characters at most, or nothing if it will not go into them. */
export function keyMark(bindings: Bindings, deed: Deed): string {
  const mark = keyName(bindings, deed).replace('D-pad ', '');
  return mark.length <= 2 ? mark : '';
}

export function cheatName(bindings: Bindings, cheats: readonly CheatKey[], cheat: CheatKey): string {
  const name = (kind: InputKind) => firstName(bindings, cheatDeed(cheat), kind, cheats);
  return (inForce.device === 'pad' && name('pad')) || name('key') || name('mouse');
}

/** The controls of some deeds that belong together, in few words. A whole stick is named once. */
export function keyNames(bindings: Bindings, deeds: readonly Deed[]): string[] {
  const { device } = inForce;
  const keys = deeds.map((deed) => keyName(bindings, deed));
  const isTurning = TURNS.every((turn) => deeds.includes(turn));
  if (device === 'touch' && isTurning && 'forward' in bindings.held) return ['Drag'];
  if (device === 'touch' && isTurning && bindings.mouse === 'points') return ['Finger'];
  const short = deeds.length > 1 ? keys.map((key) => key.replace(OF_A_STICK, '')) : keys;
  if (keys.filter((key) => key.startsWith('D-pad')).length === 4)
    return ['D-pad', ...keys.filter((key) => key && !key.startsWith('D-pad'))];
  const names = keys.join('') === '↑←↓→' ? ['Arrows'] : short.map((key) => key.replace(/^More:.*/, 'More'));
  const clicks = [isTurning ? 'Mouse' : '', ...deeds.map((deed) => firstName(bindings, deed, 'mouse'))];
  return [...new Set([...names, ...(device === 'keyboard' ? clicks : [])])].filter(Boolean);
}

/** For a sentence: "Space or the mouse button", "W A S D" or "the left stick". */
export function inWords(bindings: Bindings, ...deeds: readonly Deed[]): string {
  const names = keyNames(bindings, deeds).map((name) => WORDS[name] ?? name);
  return deeds.length > 1 && names.at(-1) === WORDS.Mouse
    ? [WORDS.Mouse, names.slice(0, -1).join(' ')].filter(Boolean).join(' or ')
    : names.join(deeds.length > 1 ? ' ' : ' or ');
}
