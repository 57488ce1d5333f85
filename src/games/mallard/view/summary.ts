import words from '../../../../assets/mallard/words.json';
import { Sketch } from '../../../hud/sketch';
import { FONT, INK } from '../../../hud/style';
import type { HuntWorld } from '../state';
import { card } from './card';
import { linesRevealed, sheetOf } from './tally';

/** HUD units. */
const SIZE = { width: 350, height: 190 };
const PADDING = 18;
const LINE_HEIGHT = 27;
/** The right edge of the figures. */
const FIGURES = 220;

/** The card that sums up a round, a line at a time. */
export function createSummary() {
  let lines: string[][] = [];
  let verdict = '';

  const control = new Sketch((context, width, height) => {
    context.scale(width / SIZE.width, height / SIZE.height);
    Object.assign(context, { fillStyle: INK.glass, strokeStyle: card.accent, textBaseline: 'middle' });
    context.beginPath();
    context.roundRect(1, 1, SIZE.width - 2, SIZE.height - 2, 12);
    context.fill();
    context.stroke();
    function write(text: string, x: number, line: number, size: number, colour: string, textAlign: string) {
      Object.assign(context, { font: `600 ${size}px ${FONT}`, fillStyle: colour, textAlign });
      context.fillText(text, x, 26 + LINE_HEIGHT * line, SIZE.width - 2 * PADDING);
    }
    lines.forEach(([label, figure, points], line) => {
      write(label, PADDING, line, 16, INK.label, 'left');
      write(figure, FIGURES, line, 21, INK.text, 'right');
      write(points, SIZE.width - PADDING, line, 21, card.accent, 'right');
    });
    context.fillStyle = INK.line;
    context.fillRect(PADDING, SIZE.height - 42, SIZE.width - 2 * PADDING, 1);
    write(verdict, SIZE.width / 2, 5.3, 15, INK.text, 'center');
  });

  return {
    control,
    ...SIZE,
    show(world: HuntWorld): void {
      const revealed = linesRevealed(world);
      control.isVisible = world.state.phase === 'summary' && world.outcome === 'running';
      if (!control.isVisible) return;
      const sheet = sheetOf(world);
      lines = sheet.lines.slice(0, revealed);
      verdict = revealed > sheet.lines.length ? words.verdicts[sheet.grade][world.state.round] : '';
      control.show(`${lines}${verdict}`);
    },
  };
}
