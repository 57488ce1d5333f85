import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { addControlPanel, MARGIN, type Slot } from './control-panel';
import type { HudModel } from './model';
import { hudSize, INK } from './style';
import { addCaption, addGauge, addGlass, addText, moveTo } from './widgets';

const CHEAT_LINE_HEIGHT = 20;
/** HUD units beside the objective, under which the list of cheats moves below it. */
const NARROW = 380;
const BOSS_SEGMENTS = 3;

export interface HudDesign {
  accent: string;
  slots: readonly Slot[];
  /** Stands in the top left corner. */
  map?: { control: Control; width: number; height: number };
}

export interface Hud {
  /** Hides the HUD when given nothing. */
  show(model: HudModel | undefined): void;
}

export function createHud(overlay: Scene, { accent, slots, map }: HudDesign): Hud {
  const texture = AdvancedDynamicTexture.CreateFullscreenUI('hud', true, overlay);
  const root = texture.rootContainer;
  const panel = addControlPanel(root, slots);
  const place = addCaption(root, 13, accent);
  const objective = addCaption(root, 17, INK.text);
  const bossHealth = addGauge(root);
  const banner = addCaption(root, 26, INK.warning);
  const hint = addCaption(root, 19, INK.text);
  const cheatGlass = addGlass(root);
  const cheats = addText(cheatGlass, 15, INK.warning);
  const mapGlass = map && addGlass(root).addControl(map.control);
  let shown = '';

  function arrange(model: HudModel, width: number, height: number): void {
    texture.idealWidth = width;
    const panelTop = panel.layOut(width, height);
    const side = 2 * MARGIN + (map?.width ?? 0);
    const middle = Math.min(480, width - 2 * side);
    const left = (width - middle) / 2;
    const barHeight = model.bossHealth ? 15 : 0;
    place(model.place.toUpperCase(), [left, MARGIN, middle]);
    moveTo(bossHealth.control, [left, MARGIN + 26, middle, 10]);
    objective(model.objective, [left, MARGIN + 25 + barHeight, middle]);
    banner(model.banner, [MARGIN, height * 0.23, width - 2 * MARGIN]);
    hint(model.hint, [MARGIN, panelTop - 44, width - 2 * MARGIN]);
    if (map && mapGlass) moveTo(mapGlass, [MARGIN, MARGIN, map.width, map.height]);
    const cheatsHeight = model.cheats.length * CHEAT_LINE_HEIGHT + MARGIN;
    moveTo(cheatGlass, [width - MARGIN - 170, width - middle < NARROW ? 110 : MARGIN, 170, cheatsHeight]);
    moveTo(cheats, [MARGIN, 0, 160, cheatsHeight]);
  }

  return {
    show(model) {
      if (texture.layer) texture.layer.isEnabled = model !== undefined;
      const { width, height } = hudSize();
      const wanted = JSON.stringify([model, width, height]);
      if (!model || wanted === shown) return;
      shown = wanted;
      arrange(model, width, height);
      panel.show(model.readouts);
      cheats.text = model.cheats.join('\n');
      cheatGlass.isVisible = model.cheats.length > 0;
      const lit = BOSS_SEGMENTS * (model.bossHealth ?? 0);
      bossHealth.show(lit > 0 ? { lit, segments: BOSS_SEGMENTS, colour: INK.warning } : undefined);
    },
  };
}
