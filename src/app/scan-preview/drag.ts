/** Follows a pointer from the moment that it is pressed on an element. `begin` gives what hears its moves. */
export function onDrag(
  target: HTMLElement,
  begin: (press: PointerEvent) => (move: PointerEvent) => void,
): void {
  target.onpointerdown = (press) => {
    if (press.button !== 0) return;
    target.setPointerCapture(press.pointerId);
    const follow = begin(press);
    target.onpointermove = follow;
    follow(press);
  };
  target.onlostpointercapture = () => {
    target.onpointermove = null;
  };
}

/** How far across and down an element a pointer is, from 0 to 1. */
export function sharesOf(target: HTMLElement, { clientX, clientY }: MouseEvent): [number, number] {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** The way that each arrow key leads, across and down. */
export const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
