import { cubeOf, textureOf } from '../../../formats/mine/mine';
import { MOST_COORDINATE, TEXTURES } from '../../../formats/mine/schema';
import { UNTURNED } from '../../../math/rotation';
import { vec3, vector } from '../../../math/vector';
import type { Field } from '../../shell/fields';
import { namePlace, paint } from '../edits/cubes';
import { pointOf, sidesOf } from '../edits/geometry';
import { changed, type Fitting, type Item } from '../edits/lists';
import { describe, isFitting, type Part, positionOf, remove, transform } from '../edits/parts';
import type { OpenLevel } from '../open-level';
import type { Site } from '../site';
import { generatorFields, lightFields, objectFields, triggerFields, wallFields } from './fittings';
import { choice, nameField, toggle } from './rows';

export function deleteSelection(level: OpenLevel): void {
  if (level.part) level.change(remove(level.mine, level.part), undefined);
}

function cubeFields(level: OpenLevel, cube: number, sides: number[]): Field[] {
  const { mine } = level;
  const { glow, place } = mine.cubes[cube];
  const setGlow = (to: number) => level.change(changed(mine, 'cubes', cube, { glow: to }));
  return [
    choice('Texture', TEXTURES, textureOf(mine, sides[0]), (to) => level.change(paint(mine, sides, to))),
    {
      kind: 'number',
      label: 'Glow',
      least: 0,
      most: Math.max(glow, 2),
      step: 0.05,
      value: glow,
      set: setGlow,
    },
    nameField('Place', place, (to) => level.change(namePlace(mine, cube, to))),
  ];
}

function ownFields(level: OpenLevel, { kind, index }: Part): Field[] {
  const { mine } = level;
  const set =
    <List extends Fitting>(list: List) =>
    (changes: Partial<Item<List>>) =>
      level.change(changed(mine, list, index, changes));
  switch (kind) {
    case 'cube':
      return cubeFields(level, index, sidesOf(index));
    case 'side':
      return cubeFields(level, cubeOf(index), [index]);
    case 'lamps':
      return lightFields(mine.lamps[index], set(kind));
    case 'objects':
      return objectFields(mine.objects[index], set(kind));
    case 'generators':
      return generatorFields(mine.generators[index], set(kind));
    case 'triggers':
      return triggerFields(mine.triggers[index], set(kind));
    case 'walls':
      return [
        ...wallFields(mine.walls[index], set(kind)),
        toggle('Starts open', mine.walls[index].startsOpen, (startsOpen) => set(kind)({ startsOpen })),
      ];
    default:
      return [];
  }
}

function placeFields(level: OpenLevel, part: Part): Field[] {
  const { mine } = level;
  const at = positionOf(mine, part);
  if (!at || (isFitting(part) && !('at' in mine[part.kind][part.index]))) return [];
  const set = (to: readonly number[]) =>
    level.change(
      transform(mine, part, {
        move: vec3.subtract(vector(), to, pointOf(at)),
        turn: UNTURNED,
        scale: [1, 1, 1],
      }),
    );
  const range = { least: -MOST_COORDINATE, most: MOST_COORDINATE, step: 0.5 };
  return [{ kind: 'numbers', label: 'At', names: ['x', 'y', 'z'], ...range, value: pointOf(at), set }];
}

/** The form for whatever is selected. */
export function partFields({ level }: Site): Field[] {
  const { mine, part } = level;
  if (!part) return [];
  const label = `Delete ${isFitting(part) ? describe(mine, part) : 'cube'}`;
  const deletion: Field[] = ['corner', 'edge'].includes(part.kind)
    ? []
    : [{ kind: 'button', label, run: () => deleteSelection(level) }];
  return [
    { kind: 'heading', label: describe(mine, part) },
    ...placeFields(level, part),
    ...ownFields(level, part),
    ...deletion,
  ];
}
