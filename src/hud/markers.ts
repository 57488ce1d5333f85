import { type ReadonlyVec3, vector } from '../math/vector';
import type { Display } from '../view/display';
import type { Colour } from '../view/lighting';
import { GLYPH_COUNT, type Glyph, glyphIndex, paintGlyphs } from './glyphs';
import { createStamps } from './stamps';

/** How far apart characters stand, in their own sizes. */
const ADVANCE = 1.05;
/** How far from the middle of the screen a goal can stray before chevrons lead back to it. */
const STRAY = 0.55;
/** These fit round what they mark, whatever the size of the HUD. */
const SURROUNDS: readonly string[] = ['bracket', 'target', 'ring'] satisfies Glyph[];

/**
 * The parts of the HUD that move on every frame, which would be dear to redraw as GUI.
 * Places and sizes are in the units of `Eye.project`: halves of the screen's shorter side.
 */
export interface Markers {
  add(
    glyph: Glyph,
    x: number,
    y: number,
    size: number,
    colour: Colour,
    opacity?: number,
    angle?: number,
  ): void;
  /** Writes digits, centred. */
  write(text: string, x: number, y: number, size: number, colour: Colour, opacity: number): void;
  /** Where a point is on the screen, or nothing if it is off it. The result holds until the next call. */
  onScreen(point: ReadonlyVec3): ReadonlyVec3 | undefined;
  /** Points toward something from a ring round the middle of the screen. */
  pointTo(
    glyph: Glyph,
    point: ReadonlyVec3,
    ring: number,
    size: number,
    colour: Colour,
    opacity?: number,
  ): void;
  /** Marks a goal, and adds chevrons that lead back to it when it strays from the middle of the screen. */
  leadTo(goal: ReadonlyVec3, colour: Colour, opacity?: number): void;
  flush(): void;
}

export function createMarkers({ overlay, eye, wishes }: Display): Markers {
  const { stamp, toScreen, flush } = createStamps(overlay, paintGlyphs(overlay), GLYPH_COUNT);
  const seen = vector();
  const add = (name: string, x: number, y: number, size: number, colour: Colour, opacity = 1, angle = 0) =>
    stamp(
      glyphIndex(name),
      x,
      y,
      SURROUNDS.includes(name) ? size : size * wishes.hudScale,
      colour,
      opacity,
      angle,
    );

  const markers: Markers = {
    add,
    write(text, x, y, size, colour, opacity) {
      const advance = size * wishes.hudScale * ADVANCE;
      const left = x - ((text.length - 1) / 2) * advance;
      for (let index = 0; index < text.length; index++)
        add(text[index], left + index * advance, y, size, colour, opacity);
    },
    onScreen(point) {
      eye.project(seen, point);
      const inside = Math.abs(seen[0] * toScreen[0]) < 1 && Math.abs(seen[1] * toScreen[1]) < 1;
      return inside && seen[2] > 0 ? seen : undefined;
    },
    pointTo(glyph, point, ring, size, colour, opacity) {
      eye.project(seen, point);
      const angle = Math.atan2(seen[1], seen[0]);
      add(glyph, ring * Math.cos(angle), ring * Math.sin(angle), size, colour, opacity, angle);
    },
    leadTo(goal, colour, opacity) {
      const at = markers.onScreen(goal);
      if (at) for (const size of [0.045, 0.085]) add('diamond', at[0], at[1], size, colour, opacity);
      if (!at || Math.hypot(at[0], at[1]) > STRAY)
        markers.pointTo('chevrons', goal, 0.24, 0.075, colour, opacity);
    },
    flush,
  };
  return markers;
}
