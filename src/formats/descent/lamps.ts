// A level has no lamps, only the light that they left at the corners of its sides. This works back from that.

import { clamp } from '../../math/scalar';
import { type Vec3, vec3, vector } from '../../math/vector';
import { falloff } from '../mine/light-map';
import { createSpread } from '../mine/light-spread';
import { cornersOf, cubeOf, type Mine, NONE, type Side, sideNumber, textureOf } from '../mine/mine';
import { type Lamp, type MineFile, MOST_FITTINGS, type TextureName } from '../mine/schema';
import { pointAcross } from '../mine/spots';
import { centreOfSide, normalOfSide } from '../mine/triangles';
import type { Triple } from './cursor';
import { SEGMENT } from './segments';
import { rounded, type Settler } from './settler';
import { type Shell, sidesOfCube } from './shell';

/** A lamp's brightness where the level is fully lit. Light in a file is as seen, so it is squared. */
const FULL_LAMP = 2.3;
/** A side darker than this gets no lamp, and none counts as brighter than that. */
const DIMMEST = 0.03;
const BRIGHTEST = 1.4;
/** A cube that has this share of its light already needs no lamp, which leaves shade between the pools. */
const LIT_ENOUGH = 0.15;
/** The share of a cube's light that it has with no lamp, and what it has instead once the lamps run out. */
const GLOW = { usual: 0.035, unlit: 0.4 };
/** Units. A lamp reaches further in a big cube, by so many times its width. A signal keeps its colour close. */
const REACH = { least: 25, signal: 16, most: 200, widths: 1.6 };
/** Units off its side: near enough to have a fitting, or else hanging free, as a share of its reach. */
const LIFT = { fitted: 1, free: 0.14 };
const WIDEST_FITTED = 40;
/** How much a ceiling is preferred to a wall that is as bright, and that to a floor. */
const OVERHEAD = 0.15;

const HUES = {
  amber: [1.25, 0.72, 0.3],
  white: [1, 0.95, 0.82],
  cold: [0.55, 0.78, 1.3],
  teal: [0.45, 0.9, 0.95],
  gold: [1.4, 1, 0.15],
  violet: [1, 0.3, 1.5],
  green: [0.25, 1.2, 0.4],
  blue: [0.12, 0.35, 1.7],
  yellow: [1.3, 1.05, 0.1],
  red: [1.6, 0.22, 0.1],
} satisfies Record<string, Triple>;
type Hue = keyof typeof HUES;

/** A texture's number picks among the hues that suit it, so that each part of a level has its own. */
const HUES_OF_TEXTURE: Partial<Record<TextureName, Hue[]>> = {
  rock: ['amber', 'cold', 'white'],
  ore: ['amber', 'teal'],
  ice: ['cold'],
  lava: ['red'],
};
const BUILT_HUES: Hue[] = ['white', 'cold', 'amber', 'teal'];
const HUE_OF_ROOM: Partial<Record<number, Hue>> = {
  [SEGMENT.energy]: 'gold',
  [SEGMENT.reactor]: 'red',
  [SEGMENT.generator]: 'violet',
  [SEGMENT.blueGoal]: 'blue',
  [SEGMENT.redGoal]: 'red',
};

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The cubes whose lamps tell of something: a special room, a door that needs a key, or the way out. */
function signalsOf({ level }: Shell, mine: Mine): Map<number, Hue> {
  const signals = new Map<number, Hue>();
  for (const [cube, { type }] of level.segments.entries()) {
    const hue = HUE_OF_ROOM[type];
    if (hue) signals.set(cube, hue);
  }
  for (const wall of mine.walls) {
    if (!wall.lock || wall.lock === 'trigger') continue;
    signals.set(wall.cube, wall.lock).set(cubeOf(mine.joins[sideNumber(wall)]), wall.lock);
  }
  for (const trigger of mine.triggers) {
    if (trigger.on === 'cross' && trigger.exit) signals.set(cubeOf(mine.joins[sideNumber(trigger)]), 'green');
  }
  return signals;
}

/**
 * Goes from the brightest side to the dimmest, and hangs a lamp on each whose cube is still short of light.
 * `circuits` has the sides whose light a trigger switches. Each gets a lamp, and lamps in its reach join it.
 */
export function hangLamps(
  shell: Shell,
  mine: Mine,
  circuits: Map<Side, string>,
  settler: Settler,
): Pick<MineFile, 'lamps' | 'cubes'> {
  const { faces } = shell;
  const lightOf = faces.map(({ surface }) =>
    Math.min(mean(surface?.lights.map((light) => light * light) ?? []), BRIGHTEST),
  );
  const wanted = mine.cubes.map((_, cube) =>
    mean(sidesOfCube(cube).flatMap((side) => (faces[side].surface ? [lightOf[side]] : []))),
  );
  const middles = mine.cubes.map((_, cube) => pointAcross(mine, cube));
  const signals = signalsOf(shell, mine);
  const spread = createSpread(mine);
  const openness = mine.walls.map(({ startsOpen }) => +startsOpen);
  const received = new Float32Array(mine.cubes.length);
  const circuitIn = new Map<number, string>();
  const lamps: Lamp[] = [];
  const normal = vector();

  function hueOf(side: Side): Hue {
    const hues = HUES_OF_TEXTURE[textureOf(mine, side)] ?? BUILT_HUES;
    return signals.get(cubeOf(side)) ?? hues[(faces[side].surface?.texture ?? 0) % hues.length];
  }

  function hang(side: Side, light: number): void {
    const cube = cubeOf(side);
    const at: Vec3 = centreOfSide(vector(), mine, side);
    const width =
      2 *
      Math.max(...cornersOf(mine, side).map((corner) => vec3.distance(mine.corners[corner], middles[cube])));
    const least = signals.has(cube) ? REACH.signal : REACH.least;
    const reach = Math.round(clamp((REACH.widths * width) / Math.sqrt(3), least, REACH.most));
    vec3.scaleAndAdd(
      at,
      at,
      normalOfSide(normal, mine, side),
      reach > WIDEST_FITTED ? LIFT.free * reach : LIFT.fitted,
    );
    const [spot] = [at, middles[cube]].filter(settler.isClear);
    if (!spot) return;
    const circuit = circuits.get(side) ?? circuitIn.get(cube);
    const colour = rounded(vec3.scale(vector(), HUES[hueOf(side)], FULL_LAMP * light));
    lamps.push({ at: rounded(spot), colour, reach, ...(circuit && { circuit }) });
    for (const other of spread.cubes.subarray(0, spread.from(cube, spot, reach, openness))) {
      received[other] += light * falloff(vec3.distance(middles[other], spot), reach);
      if (circuit && circuits.has(side)) circuitIn.set(other, circuit);
    }
    received[cube] = Math.max(received[cube], wanted[cube]);
    signals.delete(cube);
  }

  for (const side of [...circuits.keys()].slice(0, MOST_FITTINGS)) hang(side, Math.max(lightOf[side], 1 / 2));
  const appeal = lightOf.map((light, side) => light * (1 - OVERHEAD * normalOfSide(normal, mine, side)[1]));
  const sides = [...faces.keys()].filter((side) => mine.joins[side] === NONE && lightOf[side] >= DIMMEST);
  const isSignal = (side: Side) => Number(signals.has(cubeOf(side)));
  for (const side of sides.sort((a, b) => isSignal(b) - isSignal(a) || appeal[b] - appeal[a])) {
    const isShort = isSignal(side) || received[cubeOf(side)] < LIT_ENOUGH * wanted[cubeOf(side)];
    if (isShort && lamps.length < MOST_FITTINGS) hang(side, lightOf[side]);
  }

  const cubes = mine.cubes.map((cube, index) => {
    const share = received[index] < LIT_ENOUGH * wanted[index] ? GLOW.unlit : GLOW.usual;
    return { ...cube, glow: circuitIn.has(index) ? 0 : Math.round(1000 * share * wanted[index]) / 1000 };
  });
  return { lamps, cubes };
}
