import type { Colour } from '../../../view/lighting';
import type { Effect } from '../../../view/particles';

const EMBER: Colour = [0.5, 0.04, 0];

export const SPARKS: Effect = [
  { shape: 'glow', count: 1, seconds: 0.2, size: [0.8, 1.6], brightness: 0.8, lightReach: 7 },
  {
    shape: 'glow',
    count: 8,
    seconds: 0.45,
    size: [0.16, 0.05],
    speed: 18,
    brightness: 1.6,
    streak: 0.03,
    coolsTo: EMBER,
  },
];
export const EXPLOSION: Effect = [
  { shape: 'glow', count: 1, seconds: 0.5, size: [1.6, 3], brightness: 1.5, lightReach: 5 },
  { shape: 'ring', count: 1, seconds: 0.35, size: [0.6, 3], brightness: 0.5 },
  { shape: 'puff', count: 12, seconds: 1.2, size: [0.6, 1.6], speed: 4.5, brightness: 1.4, coolsTo: EMBER },
  { shape: 'smoke', count: 6, seconds: 2.2, size: [0.7, 1.9], speed: 2.6, brightness: 0.8 },
  {
    shape: 'glow',
    count: 22,
    seconds: 0.8,
    size: [0.09, 0.03],
    speed: 15,
    brightness: 2,
    streak: 0.035,
    coolsTo: EMBER,
  },
];
/** The end of a reactor or a foreman, which lights its whole hall. */
export const CATACLYSM: Effect = [
  { shape: 'glow', count: 1, seconds: 2.4, size: [1.5, 2.6], brightness: 1, lightReach: 6 },
  { shape: 'ring', count: 1, seconds: 1, size: [0.6, 5], brightness: 0.9 },
  { shape: 'puff', count: 26, seconds: 2.6, size: [0.5, 1.2], speed: 4.5, brightness: 1.5, coolsTo: EMBER },
  {
    shape: 'glow',
    count: 70,
    seconds: 1.8,
    size: [0.05, 0.02],
    speed: 13,
    brightness: 3,
    streak: 0.05,
    coolsTo: EMBER,
  },
];
/** What is left of one. */
export const BLAZE: Effect = [
  { shape: 'puff', count: 1, seconds: 1.3, size: [0.25, 0.75], speed: 1.6, brightness: 0.9, coolsTo: EMBER },
  { shape: 'smoke', count: 1, seconds: 2, size: [0.4, 1.1], speed: 2.5, brightness: 0.8 },
];
/** There is no air to hold smoke. */
export const ERUPTION: Effect = EXPLOSION.filter(({ shape }) => shape !== 'smoke');
export const DUST: Effect = [
  { shape: 'smoke', count: 10, seconds: 1.8, size: [0.4, 1], speed: 2, brightness: 1.5 },
];
export const EXHAUST: Effect = [
  { shape: 'glow', count: 1, seconds: 0.12, size: [0.7, 0.3], brightness: 1 },
  { shape: 'smoke', count: 1, seconds: 0.9, size: [0.3, 1], speed: 1, brightness: 1 },
];
export const FIZZ: Effect = [
  {
    shape: 'glow',
    count: 1,
    seconds: 0.6,
    size: [0.12, 0.03],
    speed: 9,
    brightness: 1,
    streak: 0.03,
    coolsTo: EMBER,
  },
];
export const RIPPLE: Effect = [{ shape: 'ring', count: 1, seconds: 0.35, size: [0.3, 1.8], brightness: 0.8 }];
export const SPARKLE: Effect = [
  { shape: 'ring', count: 1, seconds: 0.6, size: [0.5, 2], brightness: 0.8, lightReach: 6 },
  { shape: 'glow', count: 22, seconds: 0.8, size: [0.12, 0.03], speed: 6, brightness: 1.4 },
];

export const MUZZLE_FLASH: Effect = [SPARKS[0]];
export const SMOULDER: Effect = [...FIZZ, EXHAUST[1]];
