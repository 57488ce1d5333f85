import { cubeOf, type Side } from '../../../formats/mine/mine';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { Drag, Pointer, Tool } from '../../editor';
import { digTunnel, faceAhead, needsRock } from '../edits/cubes';
import { addExit, type Spot } from '../edits/fittings';
import { CUBE_SIZE, inwardOf, isOpening, pointsOf } from '../edits/geometry';
import { type Part, remove } from '../edits/parts';
import { fittingUnder, spotUnder } from '../picking';
import type { Site } from '../site';
import { COLOURS, loopOf, markPart } from '../view/annotations';

const MOST_CUBES_A_DRAG = 20;
/** A line that points more nearly at the eye than this cosine is too foreshortened to drag along. */
const END_ON = 0.98;

/** How far along a line lies the point that the mouse is nearest to. */
function distanceAlong(start: ReadonlyVec3, way: ReadonlyVec3, { from, direction }: Pointer): number {
  const toEye = vec3.subtract(vector(), from, start);
  const cosine = vec3.dot(way, direction);
  if (Math.abs(cosine) > END_ON) return 0;
  return (vec3.dot(toEye, way) - cosine * vec3.dot(toEye, direction)) / (1 - cosine * cosine);
}

/** Dig, Exit and Erase. */
export function createDiggingTools({ level, marks }: Site) {
  let depth = CUBE_SIZE;

  function ghost(pointer: Pointer | undefined, length: number, colour: string): void {
    const side = pointer && spotUnder(level.mine, pointer)?.side;
    if (side === undefined || isOpening(level.mine, side)) return;
    const near = pointsOf(level.mine, side);
    const far = near.map((point) => vec3.scaleAndAdd(vector(), point, inwardOf(level.mine, side), -length));
    marks.lines([loopOf(far), ...near.map((point, step) => [point, far[step]])], `${colour}90`, 1.5);
    marks.lines([loopOf(near)], colour, 2.5);
  }

  function digOut(from: typeof level.mine, side: Side, count: number): void {
    const dug = digTunnel(from, side, depth, count);
    level.change(dug, { kind: 'side', index: faceAhead(dug, side) });
  }

  function pull({ side, at }: Spot): Drag {
    const { mine } = level;
    needsRock(mine, side);
    const outward = vec3.negate(vector(), inwardOf(mine, side));
    let dug = 0;
    return (pointer) => {
      const reached = Math.ceil(distanceAlong(at, outward, pointer) / depth);
      const count = Math.min(Math.max(reached, 1), MOST_CUBES_A_DRAG);
      if (count !== dug) digOut(mine, side, count);
      dug = count;
    };
  }

  function doomed(pointer: Pointer): Part | undefined {
    const spot = spotUnder(level.mine, pointer);
    return fittingUnder(level.mine, marks, pointer) ?? (spot && { kind: 'cube', index: cubeOf(spot.side) });
  }

  const dig: Tool = {
    label: 'Dig',
    icon: 'M3 8h9v11H3zM12 8h4M12 19h4M15 13.5h7M19 10l3 3.5-3 3.5',
    hint: () =>
      'Click a wall to dig a cube behind it, or drag out a tunnel. Shift reaches the near walls and the roof.',
    fields: () => [
      { kind: 'heading', label: 'New cubes' },
      {
        kind: 'number',
        label: 'Depth',
        least: 2,
        most: 40,
        step: 1,
        value: depth,
        set: (to) => (depth = to),
      },
    ],
    press(pointer) {
      const spot = spotUnder(level.mine, pointer);
      return spot && pull(spot);
    },
    draw: (pointer) => ghost(pointer, depth, COLOURS.hover),
  };

  const exit: Tool = {
    label: 'Exit',
    icon: 'M13 4H5v16h8M10 12h11M17 8l4 4-4 4',
    hint: () =>
      'Click a wall with room behind it. That makes a tunnel out, and a door that opens when the reactor blows.',
    press(pointer) {
      const spot = spotUnder(level.mine, pointer);
      if (spot) level.change(addExit(level.mine, spot.side), undefined);
      return undefined;
    },
    draw: (pointer) => ghost(pointer, 2 * CUBE_SIZE, COLOURS.good),
  };

  const erase: Tool = {
    label: 'Erase',
    icon: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
    hint: () => 'Click a thing to delete it, or a cube to fill it in with all that it holds.',
    press(pointer) {
      const part = doomed(pointer);
      if (part) level.change(remove(level.mine, part), undefined);
      return undefined;
    },
    draw(pointer) {
      const part = pointer && doomed(pointer);
      if (part) markPart(marks, level.mine, part, COLOURS.danger);
    },
  };

  return {
    dig,
    exit,
    erase,
    digOn: () => level.part?.kind === 'side' && digOut(level.mine, level.part.index, 1),
  };
}
