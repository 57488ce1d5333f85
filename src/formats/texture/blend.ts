import { lerp } from '../../math/scalar';

/** The row of numbers that lies a share of the way through evenly spaced rows. */
export function blendRows(rows: readonly (readonly number[])[], share: number): number[] {
  const place = share * (rows.length - 1);
  const before = Math.floor(place);
  const after = rows[Math.min(before + 1, rows.length - 1)];
  return rows[before].map((value, column) => lerp(value, after[column], place - before));
}
