/** Gives the value that a share of the others, from 0 to 1, lie below. */
export type Quantile = (share: number) => number;

/** More values than this are not sorted, as they would change little. */
const MOST_SORTED = 100_000;

/** Counts only finite values, and gives 0 if there are none. The least and the greatest are exact. */
export function quantilesOf(values: ArrayLike<number>): Quantile {
  const picked: number[] = [];
  let least = Infinity;
  let most = -Infinity;
  const stride = values.length / MOST_SORTED;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > most) most = value;
    if (at >= stride * picked.length) picked.push(value);
  }
  if (picked.length === 0) return () => 0;
  const sorted = Float64Array.from([least, most].concat(picked)).sort();
  return (share) => sorted[Math.round(share * (sorted.length - 1))];
}
