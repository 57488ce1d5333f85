import { COVER, type Terrain } from '../../formats/terrain/schema';
import { clamp, lerp } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { heightOn } from '../../space/height-field';
import type { Shortcut, Tool } from '../editor';
import type { Field } from '../shell/fields';
import { type Cover, type Dab, flatten, paint, raise, smooth, underDab } from './brushes';
import { groundUnder } from './ground-ray';
import { COLOURS, footOf, ringOn, type TerrainBench } from './scenery';
import type { Place } from './things';

const RADII = { least: 3, most: 120, step: 1 };
/** At a strength of 1: units of height a second, and shares of the way to the goal a second. */
const RISE_RATE = 4;
const SETTLE_RATE = 4;
/** A quick stroke is filled in with dabs this share of the radius apart, up to a limit for each frame. */
const DAB_SPACING = 0.5;
const MOST_DABS = 6;
/** Tiles from the brush. */
const REEDS_MARKED = 14;

/** `effort` is seconds times strength, and `level` the height at which the stroke began. */
type Stroke = (terrain: Terrain, dab: Dab, how: { effort: number; shift: boolean; level: number }) => Terrain;

function describeHeight(terrain: Terrain, at: Place): string {
  const height = heightOn(terrain, ...at) - terrain.waterLevel;
  return `${Math.abs(height).toFixed(1)} ${height < 0 ? 'deep' : 'high'}`;
}

export function createBrushTools({ work, marks }: TerrainBench): { tools: Tool[]; shortcuts: Shortcut[] } {
  const brush = { radius: 30, strength: 5, cover: 'dirt' };
  const resize = (radius: number) => (brush.radius = clamp(Math.round(radius), RADII.least, RADII.most));
  const size = (): Field => ({ kind: 'number', label: 'Size', ...RADII, value: brush.radius, set: resize });
  const strength = (): Field => ({
    kind: 'number',
    label: 'Strength',
    least: 1,
    most: 10,
    step: 1,
    value: brush.strength,
    set: (value) => (brush.strength = value),
  });
  const cover = (): Field => ({
    kind: 'choice',
    label: 'Cover',
    options: Object.keys(COVER),
    value: brush.cover,
    set: (value) => (brush.cover = value),
  });

  /** Reeds are too thin to see from afar. */
  function markReeds([x, z]: Place): void {
    const { tiles, tileSize, cover } = work.doc;
    const along = (steps: number) => (steps - tiles / 2) * tileSize;
    const reeds: Vec3[] = [];
    underDab(work.doc, { x, z, radius: Math.min(2 * brush.radius, REEDS_MARKED * tileSize) }, (corner) => {
      const place: Place = [along(corner % (tiles + 1)), along(Math.floor(corner / (tiles + 1)))];
      if (cover[corner] === COVER.reeds) reeds.push(footOf(work.doc, place));
    });
    marks.dots(reeds, COLOURS.flock, 1.2);
  }

  function tool(label: string, icon: string, hint: () => string, stroke: Stroke, setting = strength): Tool {
    return {
      label,
      icon,
      hint,
      fields: () => [{ kind: 'heading', label: `${label} brush` }, size(), setting()],
      press(first) {
        const start = groundUnder(work.doc, first);
        if (!start) return undefined;
        const level = heightOn(work.doc, ...start);
        let last = start;
        return (pointer, seconds) => {
          const at = groundUnder(work.doc, pointer);
          if (!at) return;
          const gap = Math.hypot(at[0] - last[0], at[1] - last[1]);
          const dabs = clamp(Math.ceil(gap / (DAB_SPACING * brush.radius)), 1, MOST_DABS);
          const how = { effort: (seconds * brush.strength) / dabs, shift: pointer.shift, level };
          let terrain = work.doc;
          for (let dab = 1; dab <= dabs; dab++) {
            const [x, z] = at.map((to, axis) => lerp(last[axis], to, dab / dabs));
            terrain = stroke(terrain, { x, z, radius: brush.radius }, how);
          }
          work.change(terrain);
          last = at;
        };
      },
      draw(pointer) {
        const at = pointer && groundUnder(work.doc, pointer);
        if (!at) return;
        marks.lines([ringOn(work.doc, at, brush.radius)], COLOURS.brush, 2);
        marks.lines([ringOn(work.doc, at, brush.radius / 2)], COLOURS.faint, 1);
        marks.dots([footOf(work.doc, at)], COLOURS.brush, 2);
        if (setting === cover) markReeds(at);
        else marks.label(footOf(work.doc, at), describeHeight(work.doc, at), COLOURS.brush);
      },
    };
  }

  const lift =
    (way: number): Stroke =>
    (terrain, dab, { effort, shift }) =>
      raise(terrain, dab, (shift ? -way : way) * RISE_RATE * effort);

  return {
    tools: [
      tool(
        'Raise',
        'M2 20c5 0 6-7 10-7s5 7 10 7M12 10V3M9 6l3-3 3 3',
        () => 'Hold the mouse on the ground to raise a hill. With Shift, it digs.',
        lift(1),
      ),
      tool(
        'Lower',
        'M2 13c5 0 6 7 10 7s5-7 10-7M12 4v8M9 9l3 3 3-3',
        () => 'Hold the mouse on the ground to dig. Dig below the water level to make a lake.',
        lift(-1),
      ),
      tool(
        'Smooth',
        'M2 9l4-4 4 5 4-6 4 5 4-3M2 18c7-5 13 3 20-2',
        () => 'Rub the mouse over rough ground to smooth it.',
        (terrain, dab, { effort }) => smooth(terrain, dab, SETTLE_RATE * effort),
      ),
      tool(
        'Flatten',
        'M2 20l5-9h10l5 9M6 6h12',
        () => 'Press on the height that you want, then drag to level the ground to it.',
        (terrain, dab, { effort, level }) => flatten(terrain, dab, level, SETTLE_RATE * effort),
      ),
      tool(
        'Paint',
        'M20 4l-9 9M11 13c-5-2-4 6-8 6 5 3 11-1 8-6z',
        () => `Drag on the ground to paint ${brush.cover}. The edges blend by themselves.`,
        (terrain, dab) => paint(terrain, dab, brush.cover as Cover),
        cover,
      ),
    ],
    shortcuts: [
      { keys: ['['], does: 'a smaller brush', run: () => resize(0.8 * brush.radius) },
      { keys: [']'], does: 'a larger brush', run: () => resize(1.25 * brush.radius) },
    ],
  };
}
