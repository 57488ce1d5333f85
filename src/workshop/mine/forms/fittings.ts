import {
  type Generator,
  KEYS,
  type MineObject,
  MOST_MESSAGE_LENGTH,
  PICKUP_KINDS,
  ROBOT_KINDS,
  type Trigger,
  WALL_KINDS,
  type Wall,
} from '../../../formats/mine/schema';
import type { Field } from '../../shell/fields';
import type { Light } from '../edits/fittings';
import { pointOf } from '../edits/geometry';
import { choice, choiceOrNone, nameField, toggle } from './rows';

type Setter<Item> = (changes: Partial<Item>) => void;
type Design = Pick<Wall, 'kind' | 'lock'>;

const GAMMA = 2.2;
const WALL_NOTES: Record<Wall['kind'], string> = {
  door: 'It opens at a touch or a shot.',
  secret: 'A door that looks like the wall.',
  solid: 'Only a trigger opens it.',
  cracked: 'It can be shot away.',
  illusion: 'It looks solid, and is not.',
  grating: 'Bars that only a trigger opens.',
  glass: 'A window that only a trigger opens.',
  field: 'A force field that only a trigger turns off.',
};

export function lightFields({ colour, reach }: Light, set: (light: Light) => void): Field[] {
  const power = Math.max(...colour);
  const hue = colour.map((part) => (power > 0 ? part / power : 1));
  const hex = hue.map((part) =>
    Math.round(255 * part ** (1 / GAMMA))
      .toString(16)
      .padStart(2, '0'),
  );
  const hueOf = (text: string) =>
    [1, 3, 5].map((at) => (Number.parseInt(text.slice(at, at + 2), 16) / 255) ** GAMMA);
  const relight = (parts: number[], by: number) =>
    set({ reach, colour: pointOf(parts.map((part) => part * by)) });
  return [
    // The picker's own brightness is set aside, or the power would sink with each move of it.
    {
      kind: 'colour',
      label: 'Colour',
      value: `#${hex.join('')}`,
      set: (to) => Math.max(...hueOf(to)) > 0 && relight(hueOf(to), power / Math.max(...hueOf(to))),
    },
    {
      kind: 'number',
      label: 'Power',
      least: 0.2,
      most: 20,
      step: 0.1,
      value: power,
      set: (to) => relight(hue, to),
    },
    {
      kind: 'number',
      label: 'Reach',
      least: 1,
      most: 200,
      step: 1,
      value: reach,
      set: (to) => set({ colour, reach: to }),
    },
  ];
}

export function wallFields({ kind, lock }: Design, set: (design: Design) => void): Field[] {
  const locks = (of: Wall['kind']) => of === 'door' || of === 'secret';
  return [
    choice('Kind', WALL_KINDS, kind, (to) => set({ kind: to, lock: locks(to) ? lock : undefined })),
    ...(locks(kind)
      ? [choiceOrNone('Lock', [...KEYS, 'trigger'], lock, (to) => set({ kind, lock: to }))]
      : []),
    {
      kind: 'note',
      label: lock
        ? `It stays shut without ${lock === 'trigger' ? 'a trigger' : `the ${lock} key`}.`
        : WALL_NOTES[kind],
    },
  ];
}

export function objectFields({ kind, carries, ambush }: MineObject, set: Setter<MineObject>): Field[] {
  const waiting: Field[] = ambush ? [{ kind: 'note', label: 'It appears when its trigger fires.' }] : [];
  if (kind === 'start' || kind === 'reactor') return [];
  if ((PICKUP_KINDS as readonly string[]).includes(kind))
    return [choice<typeof kind>('Kind', PICKUP_KINDS, kind, (to) => set({ kind: to })), ...waiting];
  return [
    choice<typeof kind>('Kind', ROBOT_KINDS, kind, (to) => set({ kind: to })),
    choiceOrNone('Carries', PICKUP_KINDS, carries, (to) => set({ carries: to })),
    ...waiting,
  ];
}

export function generatorFields({ robots }: Generator, set: Setter<Generator>): Field[] {
  return [
    { kind: 'note', label: 'Each time its trigger fires, it makes a few of these.' },
    ...ROBOT_KINDS.map((kind) =>
      toggle(kind, robots.includes(kind), (makes) => {
        const kinds = ROBOT_KINDS.filter((other) => (other === kind ? makes : robots.includes(other)));
        if (kinds.length > 0) set({ robots: kinds });
      }),
    ),
  ];
}

export function triggerFields(trigger: Trigger, set: Setter<Trigger>): Field[] {
  const message = nameField('Message', trigger.say, (say) => set({ say }), MOST_MESSAGE_LENGTH);
  if (trigger.on !== 'cross') return [message];
  return [
    message,
    toggle('Fires every time', trigger.repeats, (repeats) => set({ repeats })),
    toggle('Fires one way only', trigger.oneWay, (oneWay) => set({ oneWay })),
    toggle('Is the exit', trigger.exit, (exit) => set({ exit })),
  ];
}
