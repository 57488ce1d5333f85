/**
 * A key's place as `event.code` has it (`KeyW`), what a key types in lower case (`n`, `tab`),
 * or a part of a mouse (`Mouse0`, `WheelUp`) or of a gamepad (`PadA`, `PadLeftStickUp`).
 */
export type Input = string;

export type InputKind = 'key' | 'mouse' | 'pad';

/** What each place on the keyboard types, where that is known. */
export type Layout = ReadonlyMap<string, string>;

const USUAL_SYMBOLS: Partial<Record<string, string>> = {
  Minus: '-',
  Equal: '=',
  NumpadAdd: '+',
  NumpadSubtract: '-',
  NumpadMultiply: '*',
};

export function kindOf(input: Input): InputKind {
  if (input.startsWith('Pad')) return 'pad';
  return /^(Mouse|Wheel)/.test(input) ? 'mouse' : 'key';
}

export const isPlace = (input: Input) => kindOf(input) === 'key' && /^[A-Z]/.test(input);

/** What the key at a place types. The letters of other alphabets count as the Latin ones printed beside them. */
export function typedAt(code: string, typed: string | undefined): string {
  const usual = USUAL_SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').toLowerCase();
  const isForeign = code.startsWith('Key') && /^(?!\p{sc=Latin})\p{L}$/u.test(typed ?? '');
  return typed === undefined || isForeign ? usual : typed.toLowerCase();
}

/** Whether one press would be both. */
export function isSameInput(a: Input, b: Input, layout: Layout): boolean {
  if (isPlace(a) === isPlace(b)) return a === b;
  const [place, typed] = isPlace(a) ? [a, b] : [b, a];
  return typedAt(place, layout.get(place)) === typed;
}
