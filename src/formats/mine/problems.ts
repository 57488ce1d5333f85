import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { createCubeFinder } from './cube-finder';
import { Hulls } from './hulls';
import {
  coreKindOf,
  cornersOf,
  cubeOf,
  isSealed,
  isTwisted,
  type Mine,
  NONE,
  nameOfSide,
  type Side,
  sideNumber,
} from './mine';
import { flawOf, overlapOf } from './overlaps';
import { playForward } from './progress';
import { SIDES, type Trigger } from './schema';

export interface Problem {
  /** The cube at fault, or the one nearest to the fault. */
  cube?: number;
  message: string;
  /** A mine file with a fatal problem is refused. */
  fatal: boolean;
}

type Problems = Generator<Problem>;

interface Site {
  mine: Mine;
  hulls: Hulls;
  cubeAt: (point: ReadonlyVec3) => number;
}

/** The search stops at this many, since a heap of cubes in one place would take the square of their number. */
const MOST_OVERLAPS = 100;
/** Units. Anything nearer to a solid side than this could be taken to lie on either side of it. */
const LEAST_GAP = 0.001;
/** How many units into the rock a switch may lie, since it is set in a wall. */
const SWITCH_SLACK = 0.5;

const nearest = vector();

const fatal = (message: string, cube?: number): Problem => ({ cube, message, fatal: true });
const warning = (message: string, cube?: number): Problem => ({ cube, message, fatal: false });
const sideInWords = (side: Side) => `the ${SIDES[side % 6]} side of cube ${cubeOf(side)}`;

function* shapeProblems({ mine, hulls }: Site): Problems {
  const flaws = mine.cubes.map((_, cube) => flawOf(hulls, cube));
  const isSound = (cube: number) => !flaws[cube];
  const misshapen = mine.rough ? warning : fatal;
  let overlaps = 0;
  for (const [cube, flaw] of flaws.entries()) {
    if (flaw) yield misshapen(`cube ${cube} ${flaw}`, cube);
    const other = flaw || overlaps === MOST_OVERLAPS ? undefined : overlapOf(hulls, cube, isSound);
    if (other === undefined) continue;
    overlaps++;
    yield misshapen(`cube ${cube} overlaps cube ${other}`, cube);
  }
}

function* joinProblems({ mine }: Site): Problems {
  const openings = new Map<string, Side>();
  for (const [side, other] of mine.joins.entries()) {
    if (other > side) openings.set(nameOfSide(mine, side), side);
    if (other === NONE || other > side) continue;
    if (!isTwisted(cornersOf(mine, side), cornersOf(mine, other))) continue;
    yield fatal(`${sideInWords(side)} has the corners of ${sideInWords(other)}, but twisted`, cubeOf(side));
  }
  for (const [side, other] of mine.joins.entries()) {
    const taken = other === NONE && !isSealed(mine, side) ? openings.get(nameOfSide(mine, side)) : undefined;
    if (taken === undefined) continue;
    const pair = `${cubeOf(taken)} and ${cubeOf(mine.joins[taken])}`;
    yield fatal(`${sideInWords(side)} is already the opening between cubes ${pair}`, cubeOf(side));
  }
}

function* placeProblems({ mine, hulls, cubeAt }: Site): Problems {
  function* needsOpening(what: string, side: Side): Problems {
    if (mine.joins[side] === NONE)
      yield fatal(`${what} is on ${sideInWords(side)}, which is no opening`, cubeOf(side));
  }
  function* needsRoom(what: string, at: ReadonlyVec3): Problems {
    const cube = cubeAt(at);
    const touches = (side: Side) => vec3.distance(hulls.nearestOn(nearest, side, at), at) < LEAST_GAP;
    const touched = SIDES.map((_, side) => 6 * cube + side).filter(touches);
    const solid = touched.find((side) => mine.joins[side] === NONE);
    if (solid !== undefined) yield fatal(`${what} is right on ${sideInWords(solid)}: move it off`, cube);
    else if (touched.length === 0 && !hulls.holds(cube, at))
      yield fatal(`${what} is outside the mine, near cube ${cube}`, cube);
  }

  for (const [index, wall] of mine.walls.entries()) {
    const side = sideNumber(wall);
    yield* needsOpening(`wall ${index}`, side);
    if (mine.wallIn[side] === index) continue;
    yield warning(`wall ${index} is in the same opening as wall ${mine.wallIn[side]}`, wall.cube);
  }
  for (const [index, trigger] of mine.triggers.entries()) {
    if (trigger.on === 'cross') yield* needsOpening(`trigger ${index}`, sideNumber(trigger));
    if (trigger.on === 'shot' && hulls.measure(cubeAt(trigger.at), trigger.at).gap > SWITCH_SLACK)
      yield* needsRoom(`trigger ${index} (a switch)`, trigger.at);
  }
  for (const [index, { kind, at }] of mine.objects.entries()) {
    yield* needsRoom(`object ${index} (${kind})`, at);
  }
  for (const [index, { at }] of mine.generators.entries()) {
    yield* needsRoom(`generator ${index}`, at);
  }
}

function cubeOfTrigger({ cubeAt }: Site, trigger: Trigger): number | undefined {
  if (trigger.on === 'reactor') return undefined;
  return trigger.on === 'cross' ? trigger.cube : cubeAt(trigger.at);
}

function* routeProblems(site: Site): Problems {
  const { mine, cubeAt } = site;
  const objects = [...mine.objects.entries()];
  const starts = objects.filter(([, { kind }]) => kind === 'start');
  const exits = [...mine.triggers.entries()].filter(([, { exit }]) => exit);
  if (starts.length === 0) yield fatal('the mine has no start');
  for (const [index, { at }] of starts.slice(1)) {
    yield fatal(`object ${index} is another start, after object ${starts[0][0]}`, cubeAt(at));
  }
  const core = coreKindOf(mine);
  if (!core) yield warning('the mine has no reactor');
  if (exits.length === 0) yield warning('the mine has no exit');
  if (starts.length === 0) return;

  const progress = playForward(mine, cubeAt);
  function unreachable(what: string, cube?: number): Problem {
    return warning(`${what}${cube === undefined ? '' : ` in cube ${cube}`} cannot be reached`, cube);
  }
  for (const [index, { kind, at, carries }] of objects) {
    const prize = [kind, carries].find((name) => name === core || name?.endsWith('-key'));
    if (prize && !progress.hasObject(index)) yield unreachable(`object ${index} (${prize})`, cubeAt(at));
  }
  for (const [index, trigger] of exits) {
    if (!progress.hasTrigger(index))
      yield unreachable(`trigger ${index} (exit)`, cubeOfTrigger(site, trigger));
  }
}

function* nameProblems(site: Site): Problems {
  const { walls, lamps, objects, generators, triggers, dark } = site.mine;
  const known = {
    wall: new Set(walls.map(({ name }) => name)),
    circuit: new Set(lamps.map(({ circuit }) => circuit)),
    ambush: new Set([...objects, ...generators].map(({ ambush }) => ambush)),
  };
  function* needsNames(what: string, kind: keyof typeof known, names: string[], cube?: number): Problems {
    for (const name of names) {
      if (!known[kind].has(name))
        yield warning(`${what} names the ${kind} ${JSON.stringify(name)}, but there is none`, cube);
    }
  }

  yield* needsNames('"dark"', 'circuit', dark);
  for (const [index, trigger] of triggers.entries()) {
    const [what, cube] = [`trigger ${index}`, cubeOfTrigger(site, trigger)];
    yield* needsNames(what, 'wall', [...trigger.open, ...trigger.shut, ...trigger.unlock], cube);
    yield* needsNames(what, 'circuit', [...trigger.lightsOn, ...trigger.lightsOff], cube);
    yield* needsNames(what, 'ambush', trigger.ambush, cube);
  }
  const started = new Set(triggers.flatMap(({ ambush }) => ambush));
  for (const [what, list] of Object.entries({ object: objects, generator: generators })) {
    for (const [index, { ambush, at }] of list.entries()) {
      if (!ambush || started.has(ambush)) continue;
      yield warning(
        `${what} ${index} waits for the ambush ${JSON.stringify(ambush)}, which no trigger starts`,
        site.cubeAt(at),
      );
    }
  }
}

/** Everything that is wrong with a mine, with the fatal problems first. */
export function findProblems(mine: Mine): Problem[] {
  const hulls = new Hulls(mine);
  const site = { mine, hulls, cubeAt: createCubeFinder(mine, hulls) };
  return [joinProblems, shapeProblems, placeProblems, routeProblems, nameProblems]
    .flatMap((check) => [...check(site)])
    .sort((a, b) => +b.fatal - +a.fatal);
}
