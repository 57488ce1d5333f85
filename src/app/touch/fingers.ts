/** What one finger does from when it lands until it lifts. */
export interface Grip {
  /** Is given where the finger is, and how far it has just moved, in pixels. */
  move?(x: number, y: number, right: number, down: number): void;
  lift?(): void;
}

/** `source` tells this finger from the others. */
export type Grasp = (source: string) => Grip | undefined;

/** Follows any number of fingers at once. Gives a function that makes an element answer to them. */
export function followFingers(): (target: HTMLElement, grasp: Grasp) => void {
  const fingers = new Map<number, { grip: Grip; target: HTMLElement; x: number; y: number }>();

  addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    finger.grip.move?.(x, y, x - finger.x, y - finger.y);
    Object.assign(finger, { x, y });
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => {
      const finger = fingers.get(pointerId);
      fingers.delete(pointerId);
      finger?.target.classList.remove('held');
      finger?.grip.lift?.();
    });
  }

  return (target, grasp) => {
    target.addEventListener('pointerdown', ({ pointerType, pointerId, clientX: x, clientY: y }) => {
      const grip = pointerType === 'touch' && grasp(`finger ${pointerId}`);
      if (!grip) return;
      fingers.set(pointerId, { grip, target, x, y });
      target.classList.add('held');
      grip.move?.(x, y, 0, 0);
    });
    // Or a tap would come again as a click of the mouse, on whatever stood there by then.
    target.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  };
}
