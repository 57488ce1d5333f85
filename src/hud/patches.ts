/** Left, top, right and bottom. */
export type Patch = readonly [number, number, number, number];

const combine = (a: Patch, b: Patch, low: typeof Math.min, high: typeof Math.max): Patch => [
  low(a[0], b[0]),
  low(a[1], b[1]),
  high(a[2], b[2]),
  high(a[3], b[3]),
];

export const around = (a: Patch, b: Patch) => combine(a, b, Math.min, Math.max);
export const within = (a: Patch, b: Patch) => combine(a, b, Math.max, Math.min);
export const hasArea = ([left, top, right, bottom]: Patch) => left < right && top < bottom;

/** Joins those that overlap, so that no pixel is in two. */
export function keptApart(patches: readonly Patch[]): Patch[] {
  const apart: Patch[] = [];
  const waiting = patches.filter(hasArea);
  for (let patch = waiting.pop(); patch; patch = waiting.pop()) {
    const met = apart.findIndex((other) => hasArea(within(patch, other)));
    if (met < 0) apart.push(patch);
    else waiting.push(around(patch, apart.splice(met, 1)[0]));
  }
  return apart;
}
