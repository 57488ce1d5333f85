import type { ReadonlyVec3 } from '../../math/vector';
import { coreKindOf, cubeOf, type Mine, NONE, type Side, sideNumber } from './mine';
import type { MineObject, Trigger, Wall } from './schema';

/** Something that a player has achieved: a zone's number once it is reached, or else a few words. */
type Fact = number | string;

interface Rule {
  needs: Fact[];
  gives: Fact[];
}

/** The objects and triggers that a player can get to, by their places in the mine's lists. */
export interface Progress {
  hasObject(object: number): boolean;
  hasTrigger(trigger: number): boolean;
}

/** All that follows from some rules. Each is looked at once for each thing that it needs. */
function deduce(rules: Rule[]): Set<Fact> {
  const known = new Set<Fact>();
  const waiting = new Map<Fact, Rule[]>();
  const pending = [...rules];
  for (let rule = pending.pop(); rule; rule = pending.pop()) {
    const missing = rule.needs.find((fact) => !known.has(fact));
    if (missing !== undefined) {
      if (!waiting.get(missing)?.push(rule)) waiting.set(missing, [rule]);
      continue;
    }
    for (const fact of rule.gives) {
      known.add(fact);
      for (const woken of waiting.get(fact) ?? []) pending.push(woken);
      waiting.delete(fact);
    }
  }
  return known;
}

function wallRules({ kind, name, lock, startsOpen }: Wall, index: number): Rule[] {
  const ways: Fact[][] = name ? [[`open ${name}`]] : [];
  if (startsOpen || kind === 'cracked' || kind === 'illusion') ways.push([]);
  if (kind === 'door' || kind === 'secret') {
    if (lock !== 'trigger') ways.push(lock ? [`${lock}-key`] : []);
    if (name) ways.push([`unlock ${name}`]);
  }
  return ways.map((needs) => ({ needs, gives: [`wall ${index}`] }));
}

/** Numbers each cube by the first of those that it is joined to with no wall between. */
function zonesOf({ cubes, joins, wallIn }: Mine): Int32Array {
  const zones = new Int32Array(cubes.length).fill(NONE);
  for (let first = 0; first < zones.length; first++) {
    if (zones[first] !== NONE) continue;
    zones[first] = first;
    const found = [first];
    for (const cube of found) {
      for (let side = 6 * cube; side < 6 * cube + 6; side++) {
        if (joins[side] === NONE || wallIn[side] !== NONE || zones[cubeOf(joins[side])] !== NONE) continue;
        zones[cubeOf(joins[side])] = first;
        found.push(cubeOf(joins[side]));
      }
    }
  }
  return zones;
}

/** Plays a mine forward from its start. It supposes that the player is never caught by a wall that shuts. */
export function playForward(mine: Mine, cubeAt: (point: ReadonlyVec3) => number): Progress {
  const zones = zonesOf(mine);
  const zoneAt = (point: ReadonlyVec3) => zones[cubeAt(point)];
  const zoneOf = (side: Side) => zones[cubeOf(side)];
  const toCross = (side: Side): Fact[] =>
    mine.wallIn[side] === NONE ? [zoneOf(side)] : [zoneOf(side), `wall ${mine.wallIn[side]}`];
  const core = coreKindOf(mine) ?? 'reactor';

  function objectRule({ kind, at, ambush, carries }: MineObject, index: number): Rule {
    if (kind === 'start') return { needs: [], gives: [zoneAt(at)] };
    return {
      needs: ambush ? [zoneAt(at), `ambush ${ambush}`] : [zoneAt(at)],
      gives: [`object ${index}`, kind, carries ?? kind],
    };
  }

  function toFire(trigger: Trigger): Fact[] {
    if (trigger.on === 'cross') return toCross(sideNumber(trigger));
    return [trigger.on === 'shot' ? zoneAt(trigger.at) : core];
  }

  function triggerRule(trigger: Trigger, index: number): Rule {
    const opened = trigger.open.map((name) => `open ${name}`);
    const unlocked = trigger.unlock.map((name) => `unlock ${name}`);
    const started = trigger.ambush.map((name) => `ambush ${name}`);
    return { needs: toFire(trigger), gives: [`trigger ${index}`, ...opened, ...unlocked, ...started] };
  }

  const doorways = mine.walls
    .map(sideNumber)
    .flatMap((side) => (mine.joins[side] === NONE ? [] : [side, mine.joins[side]]));
  const known = deduce([
    ...doorways.map((side) => ({ needs: toCross(side), gives: [zoneOf(mine.joins[side])] })),
    ...mine.walls.flatMap(wallRules),
    ...mine.objects.map(objectRule),
    ...mine.triggers.map(triggerRule),
  ]);
  return {
    hasObject: (object) => known.has(`object ${object}`),
    hasTrigger: (trigger) => known.has(`trigger ${trigger}`),
  };
}
