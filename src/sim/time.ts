export const TICKS_A_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_A_SECOND;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_A_SECOND);
}
