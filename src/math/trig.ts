// The built-in functions differ between engines in their last bits. These use only + - * / and sqrt.

export const TAU = 2 * Math.PI;
export const DEGREE = Math.PI / 180;

export function sin(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI);
  const x = angle - halfTurns * Math.PI;
  let series = 1;
  for (let n = 18; n >= 2; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return halfTurns % 2 === 0 ? x * series : -x * series;
}

export function cos(angle: number): number {
  return sin(angle + Math.PI / 2);
}

/** The arctangent of a slope between -1 and 1. */
function atanOfGentle(slope: number): number {
  // Halving the angle twice makes the series converge in a few terms.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 17; n >= 1; n -= 2) series = 1 / n - series * x * x;
  return 4 * x * series;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - atanOfGentle(x / y);
  if (x === 0) return 0;
  const angle = atanOfGentle(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}
