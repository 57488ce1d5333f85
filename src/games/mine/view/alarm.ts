import type { Frame } from '../../../view/presentation';

/** Beats a second. With the wash's two flashes, it must stay within three. */
const ALARM_RATE = 0.8;

/** How red a countdown turns the walls. */
export function alarmAt({ clock, pulse }: Pick<Frame, 'clock' | 'pulse'>): number {
  return pulse ? 0.5 + 0.4 * Math.sin(2 * Math.PI * ALARM_RATE * clock) : 0.5;
}
