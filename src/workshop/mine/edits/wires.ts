import { type MineFile, MOST_NAMES, type Trigger } from '../../../formats/mine/schema';
import { remembered } from '../../../formats/remembered';
import { Refusal } from '../../../sim/refusal';
import { changed } from './lists';

// A trigger reaches its targets by their names. These edits make up the names, and clear them away.

/** For each list that a trigger can act on: the field that holds an item's name, and what can be done to it. */
const TARGETS = {
  walls: { field: 'name', effects: ['open', 'shut', 'unlock'], stem: 'wall' },
  lamps: { field: 'circuit', effects: ['lightsOn', 'lightsOff'], stem: 'circuit' },
  objects: { field: 'ambush', effects: ['ambush'], stem: 'ambush' },
  generators: { field: 'ambush', effects: ['ambush'], stem: 'ambush' },
} as const;

export type TargetList = keyof typeof TARGETS;
export type Effect = (typeof TARGETS)[TargetList]['effects'][number];
export interface Target {
  kind: TargetList;
  index: number;
}
export interface Wire {
  trigger: number;
  effect: Effect;
  target: Target;
}

const LISTS = Object.keys(TARGETS) as TargetList[];
const EFFECTS = [...new Set(LISTS.flatMap((list): readonly Effect[] => TARGETS[list].effects))];
const effectsOn = (list: TargetList): readonly Effect[] => TARGETS[list].effects;

export const isTarget = (part: { kind: string }): part is Target => part.kind in TARGETS;

export function idleEffects(): Pick<Trigger, Effect | 'exit'> {
  return { open: [], shut: [], unlock: [], lightsOn: [], lightsOff: [], ambush: [], exit: false };
}

const namesIn = (file: MineFile, list: TargetList) =>
  file[list].map((item) => (item as Record<string, unknown>)[TARGETS[list].field] as string | undefined);

const namesFor = (file: MineFile, effect: Effect) =>
  new Set(LISTS.filter((list) => effectsOn(list).includes(effect)).flatMap((list) => namesIn(file, list)));

const namesWired = ({ triggers }: MineFile, ...effects: Effect[]) =>
  new Set<string | undefined>(triggers.flatMap((trigger) => effects.flatMap((effect) => trigger[effect])));

/** One that nothing in the mine has or asks for. */
export function freshName(file: MineFile, stem: string): string {
  const taken = new Set([
    ...LISTS.flatMap((list) => namesIn(file, list)),
    ...namesWired(file, ...EFFECTS),
    ...file.dark,
  ]);
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

export const wiresOf = remembered((file: MineFile): Wire[] =>
  LISTS.flatMap((kind) => {
    const named = new Map<string | undefined, number[]>();
    for (const [index, name] of namesIn(file, kind).entries())
      if (!named.get(name)?.push(index)) named.set(name, [index]);
    return file.triggers.flatMap((fields, trigger) =>
      effectsOn(kind).flatMap((effect) =>
        fields[effect]
          .flatMap((name) => named.get(name) ?? [])
          .map((index) => ({ trigger, effect, target: { kind, index } })),
      ),
    );
  }),
);

/** Wires a trigger to a target, and sets the target so that the effect shows: a door is locked, a lamp put out. */
export function connect(file: MineFile, trigger: number, { kind, index }: Target, effect: Effect): MineFile {
  if (kind === 'objects' && ['start', 'reactor'].includes(file.objects[index].kind))
    throw new Refusal('A trigger can bring in a robot or a pickup, but not the start or the reactor.');
  const name = namesIn(file, kind)[index] ?? freshName(file, TARGETS[kind].stem);
  const names = [...new Set([...file.triggers[trigger][effect], name])];
  let wired = changed(file, 'triggers', trigger, { [effect]: names });
  wired = changed(wired, kind, index, { [TARGETS[kind].field]: name });
  const isFirst = !namesWired(file, ...effectsOn(kind)).has(name);
  if (isFirst && effect === 'lightsOn') wired = { ...wired, dark: [...new Set([...file.dark, name])] };
  if (isFirst && kind === 'walls') {
    const wall = file.walls[index];
    const isDoor = wall.kind === 'door' || wall.kind === 'secret';
    const lock = wall.lock ?? (isDoor ? 'trigger' : undefined);
    wired = changed(wired, 'walls', index, { lock, startsOpen: effect === 'shut' });
  }
  if (Math.max(names.length, wired.dark.length) > MOST_NAMES)
    throw new Refusal(`A trigger may have ${MOST_NAMES} wires of a kind, and a mine as many dark circuits.`);
  return wired;
}

export function disconnect(file: MineFile, { trigger, effect, target }: Wire): MineFile {
  const name = namesIn(file, target.kind)[target.index];
  const rest = file.triggers[trigger][effect].filter((other) => other !== name);
  return dropLooseEnds(file, changed(file, 'triggers', trigger, { [effect]: rest }));
}

/** After a removal: forgets the names that are gone, and frees whatever waited for a trigger that is gone. */
export function dropLooseEnds(before: MineFile, after: MineFile): MineFile {
  function lostBy(names: (file: MineFile) => Set<string | undefined>) {
    const [had, has] = [names(before), names(after)];
    return (name: string | undefined) => had.has(name) && !has.has(name);
  }
  const isGone = Object.fromEntries(
    EFFECTS.map((effect) => [effect, lostBy((file) => namesFor(file, effect))]),
  );
  const isNeverOpened = lostBy((file) => namesWired(file, 'open', 'unlock'));
  const isNeverLit = lostBy((file) => namesWired(file, 'lightsOn'));
  const isNeverStarted = lostBy((file) => namesWired(file, 'ambush'));
  const kept = (trigger: Trigger) =>
    Object.fromEntries(
      EFFECTS.map((effect) => [effect, trigger[effect].filter((name) => !isGone[effect](name))]),
    );
  return {
    ...after,
    dark: after.dark.filter((name) => !isGone.lightsOn(name) && !isNeverLit(name)),
    walls: after.walls.map((wall) =>
      wall.lock === 'trigger' && isNeverOpened(wall.name) ? { ...wall, lock: undefined } : wall,
    ),
    triggers: after.triggers.map((trigger) => ({ ...trigger, ...kept(trigger) })),
    objects: after.objects.map((object) =>
      isNeverStarted(object.ambush) ? { ...object, ambush: undefined } : object,
    ),
  };
}
