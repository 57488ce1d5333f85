import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { addControlPanel, MARGIN, type Slot } from './control-panel';
import type { HudModel } from './model';
import { hudSize, INK } from './style';
import { addGauge, addGlass, addText, moveTo } from './widgets';

const CHEAT_LINE_HEIGHT = 20;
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
  const place = addText(root, 13, accent, 'centre');
  const objective = addText(root, 18, INK.text, 'centre');
  const bossHealth = addGauge(root);
  const banner = addText(root, 30, INK.warning, 'centre');
  const hint = addText(root, 19, INK.text, 'centre');
  const cheatGlass = addGlass(root);
  const cheats = addText(cheatGlass, 15, INK.warning, 'left');
  const mapGlass = map && addGlass(root).addControl(map.control);
  let shown = '';

  function layOut(width: number, height: number, cheatCount: number): void {
    texture.idealWidth = width;
    const panelTop = panel.layOut(width, height);
    const side = 2 * MARGIN + (map?.width ?? 0);
    const middle = Math.min(460, width - 2 * side);
    const left = (width - middle) / 2;
    moveTo(place, [left, MARGIN, middle, 20]);
    moveTo(bossHealth.control, [left, MARGIN + 22, middle, 8]);
    moveTo(objective, [left, MARGIN + 26, middle, 46]);
    moveTo(banner, [MARGIN, height * 0.22, width - 2 * MARGIN, 80]);
    moveTo(hint, [MARGIN, panelTop - 52, width - 2 * MARGIN, 48]);
    if (map && mapGlass) moveTo(mapGlass, [MARGIN, MARGIN, map.width, map.height]);
    const cheatsHeight = cheatCount * CHEAT_LINE_HEIGHT + MARGIN;
    moveTo(cheatGlass, [width - MARGIN - 170, width - middle < 380 ? 84 : MARGIN, 170, cheatsHeight]);
    moveTo(cheats, [MARGIN, 0, 160, cheatsHeight]);
  }

  return {
    show(model) {
      if (texture.layer) texture.layer.isEnabled = model !== undefined;
      const { width, height } = hudSize();
      const wanted = JSON.stringify([model, width, height]);
      if (!model || wanted === shown) return;
      shown = wanted;
      layOut(width, height, model.cheats.length);
      panel.show(model.readouts);
      place.text = model.place.toUpperCase();
      objective.text = model.objective;
      banner.text = model.banner;
      hint.text = model.hint;
      cheats.text = model.cheats.join('\n');
      cheatGlass.isVisible = model.cheats.length > 0;
      const lit = BOSS_SEGMENTS * (model.bossHealth ?? 0);
      bossHealth.show(lit > 0 ? { lit, segments: BOSS_SEGMENTS, colour: INK.warning } : undefined);
    },
  };
}
