import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Readout } from './model';
import { INK } from './style';
import { addGauge, addGlass, addText, type Box, moveTo } from './widgets';

/** HUD units. */
export const MARGIN = 10;
const PADDING = 14;
const ROW_HEIGHT = 58;

/** A place in the panel, `width` HUD units wide: for the readout with a label, or for a control of the game's own. */
export type Slot = { width: number } & ({ label: string } | { control: Control });

/** Lays the readouts along the bottom of the screen, in as few rows as fit, and gives the panel's top edge. */
export type ControlPanel = (readouts: readonly Readout[], width: number, height: number) => number;

function addReadout(parent: Container, name: string) {
  const frame = Object.assign(addGlass(parent), {
    background: '',
    color: INK.warning,
    thickness: 2,
    cornerRadius: 6,
  });
  const label = addText(parent, 12, INK.label);
  const value = addText(parent, 25, INK.text);
  const gauge = addGauge(parent);
  return {
    place([left, top, width]: Box) {
      moveTo(frame, [left - PADDING / 2, top, width + PADDING - 1, ROW_HEIGHT]);
      moveTo(label, [left, top + 2, width + PADDING, 20]);
      moveTo(value, [left, top + 19, width + PADDING, 30]);
      moveTo(gauge.control, [left, top + 48, width, 5]);
    },
    /** Tells whether there is such a readout to show. */
    show(readouts: readonly Readout[]) {
      const readout = readouts.find((candidate) => candidate.label === name);
      label.text = readout ? name : '';
      value.text = readout?.value ?? '';
      value.color = readout?.alert ? INK.warning : INK.text;
      frame.isVisible = readout?.alert ?? false;
      gauge.show(readout?.gauge);
      return readout !== undefined;
    },
  };
}

function addOwn(parent: Container, control: Control) {
  parent.addControl(control);
  return {
    place: ([left, top, width, height]: Box) => moveTo(control, [left, top + 4, width, height - 8]),
    show: () => control.isVisible,
  };
}

export function addControlPanel(parent: Container, slots: readonly Slot[]): ControlPanel {
  const glass = addGlass(parent);
  const allCells = slots.map((slot) => ({
    width: slot.width + PADDING,
    ...('label' in slot ? addReadout(glass, slot.label) : addOwn(glass, slot.control)),
  }));
  const widthOf = (row: typeof allCells) => row.reduce((sum, { width }) => sum + width, 0);

  return (readouts, screenWidth, screenHeight) => {
    const cells = allCells.filter((cell) => cell.show(readouts));
    const room = Math.min(widthOf(cells), screenWidth - 2 * MARGIN - PADDING);
    const rowCount = Math.ceil(widthOf(cells) / room);
    const perRow = Math.ceil(cells.length / rowCount);
    for (let rank = 0; rank < rowCount; rank++) {
      const row = cells.slice(rank * perRow, (rank + 1) * perRow);
      let left = PADDING;
      for (const cell of row) {
        const width = (cell.width * room) / widthOf(row);
        cell.place([left, 3 + rank * ROW_HEIGHT, width - PADDING, ROW_HEIGHT]);
        left += width;
      }
    }
    const height = rowCount * ROW_HEIGHT + 9;
    const top = screenHeight - MARGIN - height;
    moveTo(glass, [(screenWidth - room - PADDING) / 2, top, room + PADDING, height]);
    return top;
  };
}
