import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Readout } from './model';
import { Sketch } from './sketch';
import { FONT, INK } from './style';

/** Left, top, width and height in HUD units, from the top left of the parent. */
export type Box = readonly [number, number, number, number];

export function moveTo(control: Control, [left, top, width, height]: Box): void {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = left;
  control.topInPixels = top;
  control.widthInPixels = width;
  control.heightInPixels = height;
}

export function addText(parent: Container, size: number, color: string, align: 'left' | 'centre'): TextBlock {
  const text = Object.assign(new TextBlock(), { color, fontFamily: FONT, fontWeight: '600', fontSize: size });
  if (align === 'left') text.textHorizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  // Centred text floats over the scene, which may be of any colour.
  else Object.assign(text, { textWrapping: true, outlineWidth: size / 5, outlineColor: INK.glass });
  parent.addControl(text);
  return text;
}

export function addGlass(parent: Container): Rectangle {
  const glass = Object.assign(new Rectangle(), { background: INK.glass, color: INK.line, cornerRadius: 10 });
  parent.addControl(glass);
  return glass;
}

export interface Gauge {
  control: Control;
  show(gauge: Readout['gauge']): void;
}

const SEGMENT_GAP = 2;

export function addGauge(parent: Container): Gauge {
  let shown: Readout['gauge'];
  const control = new Sketch((context, width, height) => {
    if (!shown) return;
    const step = (width + SEGMENT_GAP) / shown.segments;
    for (let segment = 0; segment < shown.segments; segment++) {
      context.fillStyle = INK.line;
      context.fillRect(segment * step, 0, step - SEGMENT_GAP, height);
      context.fillStyle = shown.colour;
      context.fillRect(
        segment * step,
        0,
        (step - SEGMENT_GAP) * Math.max(0, Math.min(1, shown.lit - segment)),
        height,
      );
    }
  });
  parent.addControl(control);
  return {
    control,
    show(gauge) {
      shown = gauge;
      control.show(JSON.stringify(gauge ?? null));
    },
  };
}
