import type { ThumbAction } from '../../input/touch-layout';

const SVG = 'http://www.w3.org/2000/svg';

/** Strokes on a square of 24. */
const PATHS: Record<ThumbAction | 'pause' | 'more', string> = {
  fire: 'M12 5a7 7 0 1 0 .01 0M12 1v6M12 17v6M1 12h6M17 12h6M12 12h.01',
  fireMissile: 'M21 3c-6 0-10 4-12 9l3 3c5-2 9-6 9-12M10 10l-5 1M14 14l-1 5M7 17l-4 4',
  jump: 'M12 16V3M7 8l5-5 5 5M5 21h14',
  use: 'M9 14V5a2 2 0 0 1 4 0v6l6 1-1 9H9l-5-7 2-1z',
  boost: 'M4 5l7 7-7 7M13 5l7 7-7 7',
  throw: 'M12 9a3 3 0 1 0 .01 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2',
  rise: 'M4 17l8-9 8 9',
  sink: 'M4 8l8 9 8-9',
  rollLeft: 'M4 4v6h6M4 10a8.5 8.5 0 1 1 2 8',
  rollRight: 'M20 4v6h-6M20 10a8.5 8.5 0 1 0-2 8',
  pause: 'M8 5v14M16 5v14',
  more: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
};

export function icon(name: keyof typeof PATHS): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.ariaHidden = 'true';
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', PATHS[name]);
  return picture;
}
