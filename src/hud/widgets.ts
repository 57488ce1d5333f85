import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../math/scalar';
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

export function addText(parent: Container, size: number, color: string): TextBlock {
  const text = Object.assign(new TextBlock(), { color, fontFamily: FONT, fontWeight: '600', fontSize: size });
  text.textHorizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  parent.addControl(text);
  return text;
}

const CAPTION_GAP = 3;

/** Breaks words into lines that each fit, as far as a single word can. */
function wrap(words: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Centred text on a plate of its own size, so that it reads over any scene. */
export function addCaption(parent: Container, size: number, colour: string) {
  const plate = Object.assign(addGlass(parent), { thickness: 0, cornerRadius: size / 2 });
  const text = addText(plate, size, colour);
  text.textHorizontalAlignment = Control.HORIZONTAL_ALIGNMENT_CENTER;
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');

  /** Letters snap to whole pixels, so a line is measured at the size that it will be drawn. */
  function widthOf(line: string): number {
    if (!ruler) return 0;
    ruler.font = `600 ${text.fontSizeInPixels}px ${FONT}`;
    return ruler.measureText(line).width / text.host.idealRatio + 1.2 * size;
  }

  /** Centres the words in a strip of the screen, and gives the height that they take. They may stand on `top`. */
  return (words: string, [left, top, room]: readonly [number, number, number], isAbove = false): number => {
    plate.isVisible = words !== '';
    if (!words) return 0;
    const lines = wrap(words, (line) => widthOf(line) <= room);
    const width = Math.max(...lines.map(widthOf));
    const height = size * (0.5 + 1.2 * lines.length);
    text.text = lines.join('\n');
    moveTo(plate, [left + (room - width) / 2, isAbove ? top - height : top, width, height]);
    return height + CAPTION_GAP;
  };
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
      context.fillRect(segment * step, 0, (step - SEGMENT_GAP) * clamp(shown.lit - segment, 0, 1), height);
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
