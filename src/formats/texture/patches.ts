import type { Patch } from './schema';

/** How far a feather's round tip reaches, in rows. */
const TIP_LENGTH = 0.5;
/** A feather is this much nearer the end of its ramp at its root than at its tip. */
const ROOT_SHADE = 0.3;

/** From 0 on a feather's shaft to 1 at its edge. Tips point to row 0, and each row lies over the one before. */
function featherShare(column: number, row: number): number {
  for (let own = Math.floor(row); own >= 0; own--) {
    const staggered = column + own / 2;
    const aside = 2 * (staggered - Math.floor(staggered)) - 1;
    const intoTip = Math.max(0, 1 - (row - own) / TIP_LENGTH);
    const squared = aside * aside + intoTip * intoTip;
    if (squared <= 1) return Math.max(squared, ROOT_SHADE * Math.min(row - own, 1));
  }
  return 1;
}

/** The place on a patch's ramp at a point of the texture, or nothing where the patch does not cover it. */
export function patchShareAt(
  { area, oval, sideways, feathers }: Patch,
  u: number,
  v: number,
): number | undefined {
  const alongU = (u - area[0]) / (area[2] - area[0]);
  const alongV = (v - area[1]) / (area[3] - area[1]);
  const [x, y] = [2 * alongU - 1, 2 * alongV - 1];
  const outward = oval ? Math.sqrt(x * x + y * y) : Math.max(Math.abs(x), Math.abs(y));
  if (!(outward <= 1)) return undefined;
  const [across, along] = sideways ? [alongV, alongU] : [alongU, alongV];
  if (feathers) return featherShare(across * feathers[0], along * feathers[1]);
  return oval ? outward : along;
}
