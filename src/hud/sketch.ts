import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import { Control } from '@babylonjs/gui/2D/controls/control';

/** Paints in HUD units, from the top left of its own box. */
export type Paint = (context: CanvasRenderingContext2D, width: number, height: number) => void;

/** A GUI control that paints itself: a gauge, a trace or a map. */
export class Sketch extends Control {
  private subject: unknown;

  constructor(private readonly paint: Paint) {
    super();
  }

  /** Asks for a repaint if `subject`, which stands for what it shows, has changed. */
  show(subject: string | number): void {
    if (subject !== this.subject) this.markAsDirty();
    this.subject = subject;
  }

  override _draw(context: ICanvasRenderingContext): void {
    const { left, top, width, height } = this._currentMeasure;
    const scale = this.host.idealRatio;
    context.save();
    context.translate(left, top);
    context.scale(scale, scale);
    this.paint(context as CanvasRenderingContext2D, width / scale, height / scale);
    context.restore();
  }
}
