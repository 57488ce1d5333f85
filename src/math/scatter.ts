/** The golden ratio's fraction: steps of this share of a circle stay as evenly spread as steps can. */
export const GOLDEN_SHARE = 0.6180339887498949;

/** A number from 0 up to 1 for each count, far from those of nearby counts. It draws on no generator. */
export function scatter(count: number): number {
  const turns = count * GOLDEN_SHARE;
  return turns - Math.floor(turns);
}
