export type Way = 'Up' | 'Left' | 'Down' | 'Right';
export type Rectangle = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** How much worse a pixel to the side is than a pixel ahead. */
const SIDEWAYS_COST = { vertical: 0.5, level: 8 };
/** Only enough to choose between things that are equally near. */
const OFF_CENTRE_COST = 0.02;

/** Turns a rectangle so that the way leads along its first span. */
function spans({ left, right, top, bottom }: Rectangle, way: Way): number[] {
  if (way === 'Up') return [-bottom, -top, left, right];
  if (way === 'Down') return [top, bottom, left, right];
  return way === 'Left' ? [-right, -left, top, bottom] : [left, right, top, bottom];
}

/** The place of the rectangle that a push one way should reach, or -1 if there is none that way. */
export function nearestWay(from: Rectangle, others: readonly Rectangle[], way: Way): number {
  const [, front, low, high] = spans(from, way);
  const sideways = SIDEWAYS_COST[way === 'Up' || way === 'Down' ? 'vertical' : 'level'];
  const costs = others.map((other) => {
    const [near, far, least, most] = spans(other, way);
    if ((3 * near + far) / 4 < front) return Infinity;
    const aside = Math.max(0, least - high, low - most);
    return (
      Math.max(0, near - front) + sideways * aside + OFF_CENTRE_COST * Math.abs(least + most - low - high)
    );
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
