import { KEYS, PICKUP_KINDS, ROBOT_KINDS, type Wall } from '../../../formats/mine/schema';
import type { Pointer, Tool } from '../../editor';
import { addLamp, airAbove, placeThing, setWall, type ThingKind } from '../edits/fittings';
import { lightFields, wallFields } from '../forms/fittings';
import { choice } from '../forms/rows';
import { openingUnder, spotUnder } from '../picking';
import type { Site } from '../site';
import { WARM_LIGHT } from '../starters';
import { COLOURS, markPart } from '../view/annotations';

const SHELVES: Record<string, readonly ThingKind[]> = {
  robot: [...ROBOT_KINDS, 'generator'],
  pickup: PICKUP_KINDS.filter((kind) => !kind.endsWith('-key')),
  key: KEYS.map((colour) => `${colour}-key` as const),
  goal: ['reactor', 'start'],
};

export function markSpot({ level, marks }: Site, pointer: Pointer | undefined): void {
  const spot = pointer && spotUnder(level.mine, pointer);
  if (!spot) return;
  markPart(marks, level.mine, { kind: 'side', index: spot.side }, COLOURS.faint);
  marks.dots([spot.at], COLOURS.hover, 5);
}

export function markOpening({ level, marks }: Site, pointer: Pointer | undefined): void {
  const index = pointer && openingUnder(level.mine, pointer);
  if (index !== undefined) markPart(marks, level.mine, { kind: 'side', index }, COLOURS.hover);
}

/** Things, Lamps and Doors. */
export function createPlacingTools(site: Site): Record<'things' | 'lamps' | 'doors', Tool> {
  const { level, marks } = site;
  let shelf = 'robot';
  let kind = SHELVES[shelf][0];
  let light = WARM_LIGHT;
  let design: Pick<Wall, 'kind' | 'lock'> = { kind: 'door', lock: undefined };

  return {
    things: {
      label: 'Things',
      icon: 'M6 9h12v10H6zM12 9V5M11 4h2M9.5 13v1M14.5 13v1M3 13v3M21 13v3',
      hint: () =>
        'Choose a robot, a pickup or a key, and click the floor where it goes. The reactor and the start are under Goal.',
      fields: () => [
        { kind: 'heading', label: 'New things' },
        choice('Sort', Object.keys(SHELVES), shelf, (to) => ([shelf, kind] = [to, SHELVES[to][0]])),
        choice('Kind', SHELVES[shelf], kind, (to) => (kind = to)),
      ],
      press(pointer) {
        const spot = spotUnder(level.mine, pointer);
        if (spot) level.change(...placeThing(level.mine, spot, kind));
        return undefined;
      },
      draw(pointer) {
        const spot = pointer && spotUnder(level.mine, pointer);
        if (!spot) return;
        const at = airAbove(level.mine, spot, kind);
        markSpot(site, pointer);
        marks.lines([[spot.at, at]], COLOURS.hover);
        marks.label(at, kind.replace('-', ' '), COLOURS.hover);
      },
    },
    lamps: {
      label: 'Lamps',
      icon: 'M9 17v-2a6 6 0 116 0v2zM10 21h4',
      hint: () =>
        'Click a wall to hang a lamp, or Shift-click for the roof. Turn the work light off to see the true light.',
      fields: () => [{ kind: 'heading', label: 'New lamps' }, ...lightFields(light, (to) => (light = to))],
      press(pointer) {
        const spot = spotUnder(level.mine, pointer);
        if (spot) level.change(addLamp(level.mine, spot, light), undefined);
        return undefined;
      },
      draw: (pointer) => markSpot(site, pointer),
    },
    doors: {
      label: 'Doors',
      icon: 'M6 21V3h12v18M3 21h18M14.5 11v2',
      hint: () => 'Click beside an opening between two cubes to put a door, or another kind of wall, in it.',
      fields: () => [
        { kind: 'heading', label: 'New doors and walls' },
        ...wallFields(design, (to) => (design = to)),
      ],
      press(pointer) {
        const side = openingUnder(level.mine, pointer);
        if (side !== undefined) level.change(setWall(level.mine, side, design), undefined);
        return undefined;
      },
      draw: (pointer) => markOpening(site, pointer),
    },
  };
}
