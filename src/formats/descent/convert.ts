import { clamp } from '../../math/scalar';
import { vec3 } from '../../math/vector';
import { assembleMine, type Mine, sideNumber } from '../mine/mine';
import { playForward } from '../mine/progress';
import type { Wall } from '../mine/schema';
import { centreOfSide } from '../mine/triangles';
import { generatorsOf, objectsOf } from './contents';
import { hangLamps } from './lamps';
import type { Level } from './level';
import { lineCubes } from './lining';
import { createSettler, type Settler } from './settler';
import { shellOf } from './shell';
import { circuitsOf, triggersOf } from './triggers';
import { wallsOf } from './walls';

/** A level states its countdown for Descent's hardest skill. Its middle skill allows this many times as long. */
const MIDDLE_SKILL = 1.5;
/** Units within which a grating may be what a switch is meant to be shot through. */
const SHOOTING_RANGE = 40;

/** Descent's gratings let shots by, and ours do not. So one that guards a switch can be shot away instead. */
function freeSwitches(mine: Mine, { cubeAt }: Settler): Wall[] {
  const { hasTrigger } = playForward(mine, cubeAt);
  const caged = mine.triggers.flatMap((trigger, index) =>
    trigger.on === 'shot' && !hasTrigger(index) ? [trigger.at] : [],
  );
  const gratings = mine.walls.filter(({ kind, name }) => kind === 'grating' && !name);
  const centres = gratings.map((wall) => centreOfSide([0, 0, 0], mine, sideNumber(wall)));
  const cages = new Set(
    caged.map((at) => {
      const distances = centres.map((centre) => vec3.distance(centre, at));
      return gratings[distances.indexOf(Math.min(SHOOTING_RANGE, ...distances))];
    }),
  );
  return mine.walls.map((wall) => (cages.has(wall) ? { ...wall, kind: 'cracked' } : wall));
}

/** A level as a mine, and what had to be mended or left out to make it one. */
export function convertLevel(level: Level, spareName: string): { mine: Mine; problems: string[] } {
  const shell = shellOf(level);
  const mine = assembleMine({
    ...shell.mine,
    name: (level.name || spareName).slice(0, 60),
    countdown: clamp(Math.round(MIDDLE_SKILL * level.countdown), 5, 600),
    cubes: lineCubes(shell),
    walls: wallsOf(shell),
  });
  const settler = createSettler(mine);
  mine.objects = objectsOf(shell, settler);
  mine.generators = generatorsOf(shell, settler);
  mine.triggers = triggersOf(shell, mine, settler);
  mine.walls = freeSwitches(mine, settler);
  const started = new Set(mine.triggers.flatMap(({ ambush }) => ambush));
  mine.generators = mine.generators.filter(({ ambush }) => started.has(ambush));
  return {
    mine: { ...mine, ...hangLamps(shell, mine, circuitsOf(shell), settler) },
    problems: shell.problems,
  };
}
