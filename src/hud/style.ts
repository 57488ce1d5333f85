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

/** The width and height of the screen in HUD units, which are larger on a large screen. */
export function hudSize(): { width: number; height: number } {
  const scale = clamp(Math.min(innerWidth / 1100, innerHeight / 680), innerHeight < 500 ? 0.7 : 0.8, 4);
  return { width: innerWidth / scale, height: innerHeight / scale };
}

export async function loadFont(): Promise<void> {
  await document.fonts.load(`600 16px ${FONT}`);
}
