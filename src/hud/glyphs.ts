import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import { FONT } from './style';

/** Strokes in a square from -50 to 50, as SVG paths. Those that point, point right. */
const SHAPES = {
  crosshair: 'M-38 0h17M38 0h-17M0-38v17M0 38v-17M-1 0h2',
  hit: 'M-34-34l15 15M34-34l-15 15M-34 34l15-15M34 34l-15-15',
  bracket: 'M-38-20v-18h18M38-20v-18h-18M-38 20v18h18M38 20v18h-18',
  target: 'M-38-20v-18h18M38-20v-18h-18M-38 20v18h18M38 20v18h-18M0-41v12M0 41v-12M-41 0h12M41 0h-12',
  ring: 'M-38 0a38 38 0 0 0 76 0a38 38 0 0 0-76 0',
  arrow: 'M-26-28L30 0L-26 28L-12 0Z',
  chevrons: 'M-26-26L-2 0L-26 26M4-26L28 0L4 26',
  diamond: 'M0-32L32 0L0 32L-32 0ZM-1 0h2',
  arc: 'M4-40Q26 0 4 40Q14 0 4-40',
  dash: 'M-20 0h40M-20-7h40M-20 7h40',
  warning: 'M0-34L36 30H-36ZM0-10V8M0 19v1',
};
const CHARACTERS = '0123456789+';

export type Glyph = keyof typeof SHAPES;

const NAMES = [...Object.keys(SHAPES), ...CHARACTERS];
export const GLYPH_COUNT = NAMES.length;
const CELL_PIXELS = 128;

/** A glyph's or a character's place in the strip. */
export function glyphIndex(name: string): number {
  return NAMES.indexOf(name);
}

/** Paints all the glyphs in one strip, in white with a dark edge, for the markers to tint. */
export function paintGlyphs(scene: Scene): DynamicTexture {
  const texture = new DynamicTexture(
    'glyphs',
    { width: CELL_PIXELS * GLYPH_COUNT, height: CELL_PIXELS },
    scene,
    true,
  );
  const context = texture.getContext() as CanvasRenderingContext2D;
  const paths = Object.values(SHAPES).map((path) => new Path2D(path));
  Object.assign(context, {
    lineCap: 'round',
    lineJoin: 'round',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.font = `600 84px ${FONT}`;
  context.fillStyle = 'white';

  NAMES.forEach((name, index) => {
    const path = paths.at(index);
    context.setTransform(
      CELL_PIXELS / 100,
      0,
      0,
      CELL_PIXELS / 100,
      (index + 0.5) * CELL_PIXELS,
      CELL_PIXELS / 2,
    );
    Object.assign(context, { strokeStyle: 'rgba(0, 0, 0, 0.75)', lineWidth: 17 });
    if (path) context.stroke(path);
    else context.strokeText(name, 0, 6);
    Object.assign(context, { strokeStyle: 'white', lineWidth: 8 });
    if (path) context.stroke(path);
    else context.fillText(name, 0, 6);
  });
  texture.update(true, true);
  return texture;
}
