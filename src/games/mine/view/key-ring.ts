import { KEYS, type KeyColour } from '../../../formats/mine/schema';
import { Sketch } from '../../../hud/sketch';
import { FONT, INK } from '../../../hud/style';

export const KEY_INKS: Record<KeyColour, string> = { blue: '#4aa8ff', yellow: '#ffe14a', red: '#ff4a4a' };
/** An opacity, as the last two digits of a colour. */
const FAINT = '59';
/** The shape of each key's bow, and of the badge on its doors, in a box 16 across. */
const OUTLINES: Record<KeyColour, string> = {
  blue: 'M0 8a8 8 0 1 0 16 0a8 8 0 1 0 -16 0',
  yellow: 'M8 0L16 15H0Z',
  red: 'M1 1H15V15H1Z',
};

/** The shapes of the three keys, each filled in once it is held. */
export function createKeyRing() {
  let held: readonly KeyColour[] = [];
  const control = new Sketch((context, width) => {
    Object.assign(context, { font: `600 12px ${FONT}`, fillStyle: INK.label, textBaseline: 'middle' });
    context.fillText('Keys', 0, 6);
    for (const [index, colour] of KEYS.entries()) {
      const outline = new Path2D();
      outline.addPath(new Path2D(OUTLINES[colour]), { e: 2 + (index * width) / KEYS.length, f: 23 });
      const ink = KEY_INKS[colour] + (held.includes(colour) ? '' : FAINT);
      Object.assign(context, { fillStyle: ink, strokeStyle: ink, lineWidth: 2, lineJoin: 'round' });
      context.stroke(outline);
      if (held.includes(colour)) context.fill(outline);
    }
  });
  return {
    control,
    show(keys: readonly KeyColour[]): void {
      held = keys;
      control.show(keys.join());
    },
  };
}
