export const WORD_BITS = 32;

/** The place of the lowest bit that is set. `word &= word - 1` then clears it. */
export function lowestBit(word: number): number {
  return WORD_BITS - 1 - Math.clz32(word & -word);
}
