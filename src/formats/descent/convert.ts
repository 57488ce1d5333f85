import { clamp } from '../../math/scalar';
import { vec3 } from '../../math/vector';
import { assembleMine, type Mine, NONE, sideNumber } from '../mine/mine';
import { playForward } from '../mine/progress';
import type { Wall } from '../mine/schema';
import { centreOfSide } from '../mine/triangles';
import { generatorsOf, objectsOf, startOf } from './contents';
import type { Triple } from './cursor';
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
const CORNER_SIGNS = ['++-', '+--', '---', '-+-', '+++', '+-+', '--+', '-++'];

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

/** Adds a plain segment, clear of all the rest. */
function withSpareCube(level: Level): Level {
  const middle = level.vertices.reduce((most, [x]) => Math.max(most, x), 0) + 20;
  const vertices = CORNER_SIGNS.map((signs): Triple => {
    const [x, y, z] = [...signs].map((sign) => (sign === '+' ? 10 : -10));
    return [middle + x, y, z];
  });
  const face = { child: NONE, wall: NONE, surface: { texture: 0, overlay: 0, lights: [1, 1, 1, 1] } };
  const corners = vertices.map((_, corner) => level.vertices.length + corner);
  const segment = { corners, faces: Array.from({ length: 6 }, () => face), type: 0 };
  return { ...level, vertices: [...level.vertices, ...vertices], segments: [...level.segments, segment] };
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
  const start = startOf(shell, settler);
  if (!start) {
    const roomier = convertLevel(withSpareCube(level), spareName);
    roomier.problems.push(
      `no cube has room for the ship, so it starts in a new one, cube ${mine.cubes.length}`,
    );
    return roomier;
  }
  mine.objects = [start, ...objectsOf(shell, settler)];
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
