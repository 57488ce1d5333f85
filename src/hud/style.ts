import { clamp } from '../math/scalar';

/** The one typeface of every HUD and menu. The page's style sheet loads it. */
export const FONT = 'Oxanium';

export const INK = {
  text: '#fff4f6',
  label: '#d9c2cf',
  warning: '#ffc857',
  glass: 'rgba(14, 4, 18, 0.72)',
  line: 'rgba(255, 255, 255, 0.16)',
};

/** The fewest HUD units that hold any game's HUD: across, down, and along the side of a square of that area. */
const LEAST_ROOM = { width: 400, height: 420, square: 520 };

/**
 * The screen in HUD units, which are larger on a large screen. `enlarged` is as much of the scale that
 * the player wishes for as there is room for.
 */
export function hudSize(wished: number): { width: number; height: number; enlarged: number } {
  const usual = clamp(Math.min(innerWidth / 1100, innerHeight / 680), innerHeight < 500 ? 0.7 : 0.8, 4);
  const most = Math.min(
    innerWidth / LEAST_ROOM.width,
    innerHeight / LEAST_ROOM.height,
    Math.sqrt(innerWidth * innerHeight) / LEAST_ROOM.square,
  );
  const scale = Math.min(usual * wished, Math.max(usual, most));
  return { width: innerWidth / scale, height: innerHeight / scale, enlarged: scale / usual };
}

export async function loadFont(): Promise<void> {
  await document.fonts.load(`600 16px ${FONT}`);
}
