import type { Side } from '../../../formats/mine/mine';
import type { MineFile } from '../../../formats/mine/schema';
import { solidSides } from '../../../formats/mine/triangles';
import { directionTo, type Vec3, vec3, vector } from '../../../math/vector';
import type { Pointer, Tool } from '../../editor';
import { needsRock } from '../edits/cubes';
import { assembled, inwardOf, sideCentre } from '../edits/geometry';
import { bridge, weld } from '../edits/joins';
import { spotUnder } from '../picking';
import type { Site } from '../site';
import { COLOURS, markPart } from '../view/annotations';

const WAYS = { bridge, pull: weld };
const MOST_OFFERS = 8;
/** The cosine of the widest angle at which two sides count as facing each other across the rock. */
const FACING = 0.5;

/** One of two sides that face each other is always cut away, so the likely ones are offered as dots. */
function sidesFacing(file: MineFile, side: Side): { side: Side; at: Vec3 }[] {
  const [from, inward] = [sideCentre(file, side), inwardOf(file, side)];
  const way = vector();
  return solidSides(assembled(file))
    .map((other) => ({ side: other, at: sideCentre(file, other) }))
    .filter(
      (other) =>
        vec3.dot(directionTo(way, from, other.at), inward) < -FACING &&
        vec3.dot(way, inwardOf(file, other.side)) > FACING,
    )
    .sort((a, b) => vec3.distance(a.at, from) - vec3.distance(b.at, from))
    .slice(0, MOST_OFFERS);
}

export function createJoinTool({ level, marks }: Site): Tool {
  let way: keyof typeof WAYS = 'bridge';
  let begun: { mine: MineFile; side: Side; offers: ReturnType<typeof sidesFacing> } | undefined;
  const pending = () =>
    begun?.mine === level.mine && level.part?.kind === 'side' && level.part.index === begun.side
      ? begun
      : undefined;

  function sideUnder(pointer: Pointer): Side | undefined {
    const offers = pending()?.offers ?? [];
    return (
      offers[
        marks.nearest(
          offers.map(({ at }) => at),
          pointer,
        )
      ] ?? spotUnder(level.mine, pointer)
    )?.side;
  }

  return {
    label: 'Join',
    icon: 'M2 7h6v10H2zM16 7h6v10h-6zM8 10h8M8 14h8',
    hint: () =>
      pending()
        ? 'Now click the other wall, or one of the dots on those that face this one. Esc starts again.'
        : 'Click a wall, and then another, to open a way between them.',
    fields: () => [
      { kind: 'heading', label: 'Join' },
      {
        kind: 'choice',
        label: 'How',
        options: Object.keys(WAYS),
        value: way,
        set: (to) => (way = to as typeof way),
      },
      {
        kind: 'note',
        label: way === 'bridge' ? 'New cubes fill the gap.' : 'The first wall moves on to the second.',
      },
    ],
    press(pointer) {
      const [side, first, { mine }] = [sideUnder(pointer), pending(), level];
      if (side === undefined) return undefined;
      needsRock(mine, side);
      if (first) level.change(WAYS[way](mine, first.side, side), undefined);
      else {
        begun = { mine, side, offers: sidesFacing(mine, side) };
        level.select({ kind: 'side', index: side });
      }
      return undefined;
    },
    draw(pointer) {
      const [side, first] = [pointer && sideUnder(pointer), pending()];
      marks.dots(first?.offers.map(({ at }) => at) ?? [], COLOURS.good, 5);
      if (side === undefined) return;
      markPart(marks, level.mine, { kind: 'side', index: side }, COLOURS.hover);
      if (first) marks.lines([[first.side, side].map((end) => sideCentre(level.mine, end))], COLOURS.good, 2);
    },
  };
}
