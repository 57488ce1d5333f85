import { type Side, sideNumber } from '../../../formats/mine/mine';
import type { MineFile } from '../../../formats/mine/schema';
import { remembered } from '../../../formats/remembered';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { Marks } from '../../shell/marks';
import { cubeCentre, meanOf, pointsOf, sidesOf } from '../edits/geometry';
import { cornersIn, describe, isFitting, type Part, positionOf } from '../edits/parts';
import { type Effect, wiresOf } from '../edits/wires';

export const COLOURS = {
  hover: '#fff4f6',
  chosen: '#7df9ff',
  danger: '#ff7a6b',
  good: '#9dffb0',
  tripwire: '#ff8de8',
  place: '#d9cbd8',
  faint: '#fff4f660',
};
const WIRE_COLOURS: Record<Effect, string> = {
  open: COLOURS.good,
  unlock: COLOURS.good,
  shut: COLOURS.danger,
  lightsOn: '#ffe27a',
  lightsOff: '#8fa8ff',
  ambush: '#ff9d4d',
};
const EFFECT_WORDS: Record<Effect, string> = {
  open: 'opens',
  unlock: 'unlocks',
  shut: 'shuts',
  lightsOn: 'lights',
  lightsOff: 'puts out',
  ambush: 'brings in',
};
const KEY_LABELS: Record<string, [text: string, colour: string]> = {
  'blue-key': ['Blue key', '#7db8ff'],
  'yellow-key': ['Yellow key', '#ffe27a'],
  'red-key': ['Red key', COLOURS.danger],
};
/** Units. A shorter wire has no room for its label. */
const SHORTEST_LABELLED = 20;
/** Units above a thing at which its label stands. */
const LABEL_LIFT = 3;
const ARROW_LENGTH = 7;

export const loopOf = (points: ReadonlyVec3[]) => [...points, points[0]];
const outlineOf = (file: MineFile, side: Side) => loopOf(pointsOf(file, side));
const above = (at: ReadonlyVec3) => vector(at[0], at[1] + LABEL_LIFT, at[2]);

/** Outlines or dots a part, and names a fitting. */
export function markPart(marks: Marks, file: MineFile, part: Part, colour: string): void {
  const points = cornersIn(file, part).map((corner) => file.corners[corner]);
  const at = positionOf(file, part);
  if (part.kind === 'cube')
    marks.lines(
      sidesOf(part.index).map((side) => outlineOf(file, side)),
      colour,
      2,
    );
  else if (points.length > 1) marks.lines([loopOf(points)], colour, points.length === 2 ? 4 : 2.5);
  else if (at) marks.dots([at], colour, 5);
  if (at && isFitting(part)) marks.label(above(at), describe(file, part), colour);
}

const placesOf = remembered((file: MineFile) => {
  const cubesIn = new Map<string, number[]>();
  for (const [cube, { place }] of file.cubes.entries())
    if (place && !cubesIn.get(place)?.push(cube)) cubesIn.set(place, [cube]);
  // A place may wind about, so it is labelled at one of its own cubes.
  return [...cubesIn].map(([text, cubes]) => ({ text, at: cubeCentre(file, cubes[cubes.length >> 1]) }));
});

const wireLinesOf = remembered((file: MineFile) =>
  wiresOf(file).flatMap((wire) => {
    const [from, to] = [
      positionOf(file, { kind: 'triggers', index: wire.trigger }),
      positionOf(file, wire.target),
    ];
    return from && to ? { ...wire, from, to } : [];
  }),
);

export function markPlaces(marks: Marks, file: MineFile): void {
  for (const { at, text } of placesOf(file)) marks.label(at, text, COLOURS.place);
}

/** Marks what the game does not show. The wires of the `chosen` part are bold, and say what they do. */
export function annotate(marks: Marks, file: MineFile, chosen: Part | undefined): void {
  for (const { trigger, effect, target, from, to } of wireLinesOf(file)) {
    const isChosen = [target, { kind: 'triggers', index: trigger }].some(
      ({ kind, index }) => kind === chosen?.kind && index === chosen.index,
    );
    const colour = WIRE_COLOURS[effect];
    marks.lines([[from, to]], isChosen ? colour : `${colour}90`, isChosen ? 2.5 : 1.2);
    marks.dots([to], colour, isChosen ? 3.5 : 2);
    if (isChosen && vec3.distance(from, to) > SHORTEST_LABELLED)
      marks.label(meanOf([from, to]), EFFECT_WORDS[effect], colour);
  }
  for (const trigger of file.triggers) {
    if (trigger.on !== 'cross') continue;
    const [a, b, c, d] = pointsOf(file, sideNumber(trigger));
    marks.lines(
      [
        [a, b, c, d, a, c],
        [b, d],
      ],
      trigger.exit ? COLOURS.good : COLOURS.tripwire,
      1.2,
    );
    if (trigger.exit) marks.label(above(meanOf([a, c])), 'Exit', COLOURS.good);
  }
  for (const { kind, at, facing, carries = kind } of file.objects) {
    if (carries in KEY_LABELS) marks.label(above(at), ...KEY_LABELS[carries]);
    if (kind !== 'start') continue;
    const ahead = vec3.normalize(vector(), facing);
    marks.lines([[at, vec3.scaleAndAdd(ahead, at, ahead, ARROW_LENGTH)]], COLOURS.good, 2);
    marks.label(above(at), 'Start', COLOURS.good);
  }
  if (chosen) markPart(marks, file, chosen, COLOURS.chosen);
}
