import type { Item } from '../../ship/plan';

/** In a square from -10 to 10, as SVG paths: a shape to fill, and lines to draw on it. */
const ICONS: Record<Item, { colour: string; shape: string; lines: string }> = {
  scrap: {
    colour: '#c9d3e6',
    shape: 'M-2-9h4l1 3 3-2 3 3-2 3 2 0v4h-2l2 3-3 3-3-2-1 3h-4l-1-3-3 2-3-3 2-3h-2v-4h2l-2-3 3-3 3 2z',
    lines: 'M2.5 0a2.5 2.5 0 1 0 0 .1',
  },
  wire: {
    colour: '#ff8a3d',
    shape: 'M-8-9h16v3h-2v12h2v3h-16v-3h2v-12h-2z',
    lines: 'M-6-6h12M-6-1.5l12-2M-6 2.5l12-2M-6 6h12',
  },
  cell: { colour: '#4be37a', shape: 'M-2-10h4v2h4v18h-12v-18h4z', lines: 'M2-5l-4 6h4l-4 6' },
  chip: {
    colour: '#b585ff',
    shape: 'M-7-7h2v-3h3v3h4v-3h3v3h2v14h-2v3h-3v-3h-4v3h-3v-3h-2z',
    lines: 'M-3-3h6v6h-6z',
  },
};

export function paintIcon(
  context: CanvasRenderingContext2D,
  item: Item,
  x: number,
  y: number,
  size: number,
): void {
  const { colour, shape, lines } = ICONS[item];
  context.save();
  context.transform(size / 20, 0, 0, size / 20, x, y);
  Object.assign(context, { fillStyle: colour, strokeStyle: 'black', lineWidth: 1.6, lineJoin: 'round' });
  context.fill(new Path2D(shape));
  context.stroke(new Path2D(lines));
  context.restore();
}
