import type { Control } from '@babylonjs/gui/2D/controls/control';
import { inForce } from '../input/in-force';
import type { Display } from '../view/display';
import { addControlPanel, MARGIN, type Slot } from './control-panel';
import { HudTexture } from './hud-texture';
import type { HudModel } from './model';
import { hudSize, INK } from './style';
import { addCaption, addGauge, addGlass, moveTo } from './widgets';

/** HUD units under which the screen counts as narrow, and as short. */
const NARROW = 700;
const SHORT = 600;
/** The style sheet stacks the buttons in the corner of a screen wider than this, and else lines them along the top. */
const STACKING_ASPECT = 4 / 3;
const BUTTONS = { width: 125, height: 46 };
const BOSS_SEGMENTS = 3;
const NO_BREAK = '\u00a0';

export interface HudDesign {
  accent: string;
  slots: readonly Slot[];
  /** Whether to leave room for the page's own buttons. */
  hasButtons?: boolean;
  /** Stands in the top left corner. */
  map?: { control: Control; width: number; height: number };
  /** Stands under the banner, shrunk if it must be to clear the panel. */
  sheet?: { control: Control; width: number; height: number };
}

export interface Hud {
  /** Hides the HUD when given nothing. */
  show(model: HudModel | undefined): void;
}

export function createHud(display: Display, { accent, slots, map, sheet, hasButtons }: HudDesign): Hud {
  const texture = new HudTexture(display);
  const root = texture.rootContainer;
  const panel = addControlPanel(root, slots);
  const place = addCaption(root, 13, accent);
  const objective = addCaption(root, 17, INK.text);
  const bossHealth = addGauge(root);
  const banner = addCaption(root, 23, INK.warning);
  const hint = addCaption(root, 19, INK.text);
  const cheats = addCaption(root, 14, INK.warning);
  const mapGlass = map && addGlass(root).addControl(map.control);
  if (sheet) root.addControl(sheet.control);
  let shown = '';

  function arrange(model: HudModel, { width, height, enlarged }: ReturnType<typeof hudSize>): void {
    texture.idealWidth = width;
    const panelTop = panel(model.readouts, width, height);
    // The touch controls stand just above the panel, where the hint would otherwise be.
    document.body.style.setProperty('--panel-height', `${100 * (1 - panelTop / height)}%`);
    const stacked = width / height > STACKING_ASPECT;
    const corner = map?.control.isVisible ? map.width : hasButtons && stacked ? BUTTONS.width / enlarged : 0;
    const side = corner > 0 ? corner + 2 * MARGIN : MARGIN;
    const ceiling = MARGIN + (hasButtons && !stacked ? BUTTONS.height / enlarged : 0);
    const middle = width < NARROW ? width - side - MARGIN : Math.min(480, width - 2 * side);
    const left = width < NARROW ? side : (width - middle) / 2;
    const top = ceiling + place((model.boss?.name ?? model.place).toUpperCase(), [left, ceiling, middle]);
    moveTo(bossHealth.control, [left, top + 1, middle, 10]);
    // Each caption stands under the last, so that none covers another or the ship, on however small a screen.
    let below = top + (model.boss ? 15 : 0);
    below += objective(model.objective, [left, below, middle]);
    const wide = width < NARROW ? [side, width - side - MARGIN] : [side, width - 2 * side];
    below += cheats(model.cheats.map((line) => line.replaceAll(' ', NO_BREAK)).join('   '), [
      wide[0],
      below,
      wide[1],
    ]);
    below = Math.max(below, height * 0.19);
    below += banner(model.banner, [wide[0], below, wide[1]]);
    if (height < SHORT || inForce.device === 'touch') hint(model.hint, [wide[0], below, wide[1]]);
    else hint(model.hint, [MARGIN, panelTop - 12, width - 2 * MARGIN], true);
    if (sheet) {
      const fit = Math.min(1, (panelTop - MARGIN - below) / sheet.height);
      moveTo(sheet.control, [(width - fit * sheet.width) / 2, below, fit * sheet.width, fit * sheet.height]);
    }
    if (!map || !mapGlass) return;
    mapGlass.isVisible = map.control.isVisible;
    moveTo(mapGlass, [MARGIN, MARGIN, map.width, map.height]);
  }

  return {
    show(model) {
      texture.quads.mesh.setEnabled(model !== undefined);
      display.messages = model ? [model.banner, model.objective, model.hint] : [];
      const size = hudSize(display.wishes.hudScale);
      const wanted = JSON.stringify([model, size, texture.getSize(), inForce.device]);
      if (!model || wanted === shown) return;
      shown = wanted;
      arrange(model, size);
      const lit = BOSS_SEGMENTS * (model.boss?.health ?? 0);
      bossHealth.show(lit > 0 ? { lit, segments: BOSS_SEGMENTS, colour: INK.warning } : undefined);
    },
  };
}
