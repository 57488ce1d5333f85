import { cubeOf, type Side } from '../../../formats/mine/mine';
import { type MineFile, TEXTURES, type TextureName } from '../../../formats/mine/schema';
import type { Tool } from '../../editor';
import { namePlace, paint } from '../edits/cubes';
import { sidesOf } from '../edits/geometry';
import { choice, nameField } from '../forms/rows';
import { spotUnder } from '../picking';
import type { Site } from '../site';
import { COLOURS, markPart, markPlaces } from '../view/annotations';

/** Paint and Places, which act on whatever they are dragged over. */
export function createBrushes({ level, marks }: Site): { paint: Tool; places: Tool } {
  const settings = {
    texture: 'ice' as TextureName,
    covers: 'side',
    place: 'New Place' as string | undefined,
  };

  function brush(apply: (side: Side) => MineFile, coversCube: () => boolean): Pick<Tool, 'press' | 'draw'> {
    return {
      press: (first) =>
        spotUnder(level.mine, first) &&
        ((pointer) => {
          const spot = spotUnder(level.mine, pointer);
          if (spot) level.change(apply(spot.side), undefined);
        }),
      draw(pointer) {
        const side = pointer && spotUnder(level.mine, pointer)?.side;
        if (side === undefined) return;
        const part = coversCube()
          ? ({ kind: 'cube', index: cubeOf(side) } as const)
          : ({ kind: 'side', index: side } as const);
        markPart(marks, level.mine, part, COLOURS.hover);
      },
    };
  }

  const paintsCube = () => settings.covers === 'cube';
  const naming = brush(
    (side) => namePlace(level.mine, cubeOf(side), settings.place),
    () => true,
  );

  return {
    paint: {
      label: 'Paint',
      icon: 'M4 4h13v5H4zM17 6h3v6h-9v3M10 15h2v6h-2z',
      hint: () =>
        'Click or drag over walls to paint them. Lava burns and shines, and sky is a window to the stars.',
      fields: () => [
        { kind: 'heading', label: 'Paint' },
        choice('Texture', TEXTURES, settings.texture, (to) => (settings.texture = to)),
        choice('Covers', ['side', 'cube'], settings.covers, (to) => (settings.covers = to)),
      ],
      ...brush(
        (side) => paint(level.mine, paintsCube() ? sidesOf(cubeOf(side)) : [side], settings.texture),
        paintsCube,
      ),
    },
    places: {
      label: 'Places',
      icon: 'M6 21V4h12l-3 4 3 4H6',
      hint: () =>
        'Type a name, then click or drag over cubes. The ship’s panel shows it there. An empty name clears it.',
      fields: () => [
        { kind: 'heading', label: 'Places' },
        nameField('Place', settings.place, (to) => (settings.place = to)),
      ],
      press: naming.press,
      draw(pointer) {
        const named = level.mine.cubes.flatMap(({ place }, cube) =>
          place && place === settings.place ? cube : [],
        );
        for (const index of named) markPart(marks, level.mine, { kind: 'cube', index }, COLOURS.faint);
        markPlaces(marks, level.mine);
        naming.draw?.(pointer);
      },
    },
  };
}
