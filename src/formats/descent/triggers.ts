import { vec3, vector } from '../../math/vector';
import { wallAt } from '../mine/light-tiles';
import { cubeOf, type Mine, NONE, type Side, sideNumber } from '../mine/mine';
import { MOST_FITTINGS, type Trigger, type Wall } from '../mine/schema';
import { centreOfSide, normalOfSide } from '../mine/triangles';
import { generatorName } from './contents';
import { type Action, type LevelTrigger, type Target, WALL } from './records';
import { OUTSIDE } from './segments';
import { LEAST_ROOM, rounded, type Settler } from './settler';
import { placeOfSide, type Shell, sidesOfCube } from './shell';
import { lockOf } from './walls';

/** Units that a switch stands off its side. */
const SWITCH_LIFT = 0.3;
const NO_TRIGGER = 255;

const noEffects = () => ({
  open: [] as string[],
  shut: [] as string[],
  unlock: [] as string[],
  lightsOn: [] as string[],
  lightsOff: [] as string[],
  ambush: [] as string[],
  exit: false,
});
type Effects = ReturnType<typeof noEffects>;

const isDoor = ({ kind }: Wall) => kind === 'door' || kind === 'secret';
const isIllusion = ({ kind }: Wall) => kind === 'illusion';
const isAny = () => true;
/** Shutting a door is not among them, since a door that a trigger opens stays open, and others shut by themselves. */
const WALL_ACTIONS: Partial<Record<Action, ['open' | 'shut' | 'unlock', (wall: Wall) => boolean]>> = {
  openDoor: ['open', isAny],
  removeWall: ['open', isAny],
  makeIllusion: ['open', isAny],
  illusionOff: ['open', isIllusion],
  illusionOn: ['shut', isIllusion],
  restoreWall: ['shut', isAny],
  lock: ['shut', isDoor],
  unlock: ['unlock', isDoor],
};

const doesSomething = (effects: Effects) => Object.values(effects).flat().some(Boolean);

/** The sides whose light a trigger switches, each with the name of its circuit. */
export function circuitsOf({ level, sideOf }: Shell): Map<Side, string> {
  const sides = level.triggers
    .filter(({ actions }) => actions.includes('lightsOn') || actions.includes('lightsOff'))
    .flatMap(({ targets }) => targets.map(sideOf));
  return new Map(sides.filter((side) => side !== NONE).map((side) => [side, `lights ${cubeOf(side)}`]));
}

/** `mine` has its walls, objects and generators. */
export function triggersOf(shell: Shell, mine: Mine, { settle, cubeAt }: Settler): Trigger[] {
  const { level, faces, sideOf } = shell;
  const circuits = circuitsOf(shell);
  const ambushes = new Set(mine.generators.map(({ ambush }) => ambush));

  function wallNames(targets: Target[], suits: (wall: Wall) => boolean): string[] {
    const walls = targets.map(sideOf).flatMap((side) => (side === NONE ? [] : (wallAt(mine, side) ?? [])));
    return [...new Set(walls.filter(suits).flatMap(({ name }) => name ?? []))];
  }

  function effectsOf({ actions, targets }: LevelTrigger): Effects {
    const effects = noEffects();
    for (const action of actions) {
      const [effect, suits] = WALL_ACTIONS[action] ?? [];
      if (effect && suits) effects[effect].push(...wallNames(targets, suits));
      if (action === 'exit' || action === 'secretExit') effects.exit = true;
      if (action === 'lightsOn' || action === 'lightsOff')
        effects[action] = [...new Set(targets.flatMap((target) => circuits.get(sideOf(target)) ?? []))];
      if (action === 'generate')
        effects.ambush = targets
          .map(({ segment }) => generatorName(segment))
          .filter((name) => ambushes.has(name));
    }
    return effects;
  }

  function crossing(side: Side, effects: Effects, repeats = false): Trigger {
    return { on: 'cross', ...placeOfSide(side), oneWay: !effects.exit, repeats, ...effects };
  }

  function entering(cube: number, effects: Effects, but = NONE): Trigger[] {
    const openings = sidesOfCube(cube).filter((side) => side !== but && mine.joins[side] !== NONE);
    return openings.map((side) => crossing(mine.joins[side], effects));
  }

  function switchOn(side: Side, effects: Effects): Trigger[] {
    const facing = normalOfSide(vector(), mine, side);
    const centre = centreOfSide(vector(), mine, side);
    const at = settle(vec3.scaleAndAdd(centre, centre, facing, SWITCH_LIFT), LEAST_ROOM, cubeOf(side));
    return at ? [{ on: 'shot', at, facing: rounded(facing), ...effects }] : [];
  }

  const own = faces.flatMap(({ wall: number, surface }, side) => {
    const wall = level.walls[number];
    const trigger = wall && wall.trigger !== NO_TRIGGER && level.triggers[wall.trigger];
    const effects = trigger && effectsOf(trigger);
    if (!effects || !doesSomething(effects)) return [];
    const isSolid = mine.joins[side] === NONE;
    if (isSolid && effects.exit) return entering(cubeOf(side), effects);
    const isSwitch =
      wall.type === WALL.overlay || (wall.type === WALL.closed && surface?.overlay && level.version > 1);
    if (isSolid || (isSwitch && !effects.exit)) return switchOn(side, effects);
    return [crossing(side, effects, !trigger.isOnce && !effects.exit)];
  });

  // A door that is locked from one side alone is unlocked by coming up to the other.
  const start = cubeAt(mine.objects[0].at);
  const latches = mine.walls.flatMap((wall) => {
    const free = [sideNumber(wall), mine.joins[sideNumber(wall)]].find((side) => {
      const half = level.walls[faces[side].wall];
      return !half || !lockOf(half);
    });
    if (!wall.lock || !wall.name || free === undefined) return [];
    const effects = { ...noEffects(), unlock: [wall.name] };
    return cubeOf(free) === start ? switchOn(free, effects) : entering(cubeOf(free), effects, free);
  });

  const tunnelEnds = own.some(({ exit }) => exit)
    ? []
    : [...faces.keys()].filter((side) => faces[side].child === OUTSIDE);
  const exits = tunnelEnds.flatMap((side) => entering(cubeOf(side), { ...noEffects(), exit: true }));
  const open = wallNames(level.reactorTargets, isAny);
  const meltdown: Trigger[] = open.length > 0 ? [{ on: 'reactor', ...noEffects(), open }] : [];
  return [...meltdown, ...exits, ...own, ...latches].slice(0, MOST_FITTINGS);
}
