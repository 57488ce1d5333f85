import { cubeOf, NONE, type Side } from '../../../formats/mine/mine';
import type { Lamp, MineFile, MineObject, Wall } from '../../../formats/mine/schema';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { Refusal } from '../../../sim/refusal';
import { dig, faceAhead, paint } from './cubes';
import {
  assembled,
  CUBE_SIZE,
  cubeCentre,
  inwardOf,
  isOpening,
  openingsOf,
  type Point,
  pointOf,
  sideCentre,
  sideFields,
  sidesOf,
} from './geometry';
import { added, changed, type Fitting } from './lists';
import { connect, dropLooseEnds, freshName, idleEffects } from './wires';

/** A point on a side. */
export interface Spot {
  side: Side;
  at: ReadonlyVec3;
}
export type ThingKind = MineObject['kind'] | 'generator';
export type Light = Pick<Lamp, 'colour' | 'reach'>;

/** How far a thing is drawn toward the middle of its cube, to be clear of the other sides. */
const CENTRING = 0.5;
/** Units off the wall. */
const LAMP_LIFT = 1;
const SWITCH_LIFT = 0.3;
const EXIT_LIGHT: Light = { colour: [0.3, 2.4, 0.6], reach: 24 };

const lifted = (file: MineFile, { side, at }: Spot, units: number) =>
  vec3.scaleAndAdd(vector(), at, inwardOf(file, side), units);

/** Where a thing goes when a spot is clicked: out in the air of that cube. */
export function airAbove(file: MineFile, spot: Spot, kind: ThingKind): Point {
  const centre = cubeCentre(file, cubeOf(spot.side));
  const height = vec3.dot(vec3.subtract(vector(), centre, spot.at), inwardOf(file, spot.side));
  const isBulky = kind === 'reactor' || kind === 'foreman';
  return pointOf(vec3.lerp(vector(), lifted(file, spot, height), centre, isBulky ? 1 : CENTRING));
}

/** Level, and toward a way out of the cube. */
function facingIn(file: MineFile, cube: number): Point {
  const ways = openingsOf(file, cube).map((side) => inwardOf(file, side));
  const [x, , z] = ways.find(([, y]) => Math.abs(y) < 0.7) ?? [0, 0, -1];
  return pointOf([-x, 0, -z]);
}

/** Gives the mine, and where the thing is listed. There is one start and one reactor, so those are moved. */
export function placeThing(
  file: MineFile,
  spot: Spot,
  kind: ThingKind,
): [MineFile, { kind: Fitting; index: number }] {
  const at = airAbove(file, spot, kind);
  if (kind === 'generator') {
    const mine = added(file, 'generators', { at, ambush: freshName(file, 'ambush'), robots: ['drone'] });
    return [mine, { kind: 'generators', index: file.generators.length }];
  }
  const object: MineObject = { kind, at, facing: facingIn(file, cubeOf(spot.side)), up: [0, 1, 0] };
  const only =
    kind === 'start' || kind === 'reactor' ? file.objects.findIndex((other) => other.kind === kind) : -1;
  return only < 0
    ? [added(file, 'objects', object), { kind: 'objects', index: file.objects.length }]
    : [changed(file, 'objects', only, object), { kind: 'objects', index: only }];
}

export function addLamp(file: MineFile, spot: Spot, light: Light): MineFile {
  return added(file, 'lamps', { at: pointOf(lifted(file, spot, LAMP_LIFT)), ...light });
}

function needsOpening(file: MineFile, side: Side): void {
  if (!isOpening(file, side)) throw new Refusal('That goes in an opening between two cubes.');
}

/** It takes the place of any wall that is there, and keeps that one's wires. */
export function setWall(file: MineFile, side: Side, design: Pick<Wall, 'kind' | 'lock'>): MineFile {
  needsOpening(file, side);
  const old = assembled(file).wallIn[side];
  return old === NONE
    ? added(file, 'walls', { ...sideFields(side), ...design, startsOpen: false })
    : changed(file, 'walls', old, design);
}

export function addSwitch(file: MineFile, spot: Spot): MineFile {
  if (isOpening(file, spot.side)) throw new Refusal('A switch goes on a solid side.');
  const [at, facing] = [lifted(file, spot, SWITCH_LIFT), inwardOf(file, spot.side)].map(pointOf);
  return added(file, 'triggers', { on: 'shot', at, facing, ...idleEffects() });
}

export function addTripwire(file: MineFile, side: Side, exit = false): MineFile {
  needsOpening(file, side);
  return added(file, 'triggers', {
    on: 'cross',
    ...sideFields(side),
    oneWay: false,
    repeats: false,
    ...idleEffects(),
    exit,
  });
}

/** Gives the number of the trigger that the reactor fires, and adds one if there is none. */
export function withReactorTrigger(file: MineFile): [MineFile, number] {
  const found = file.triggers.findIndex(({ on }) => on === 'reactor');
  return found >= 0
    ? [file, found]
    : [added(file, 'triggers', { on: 'reactor', ...idleEffects() }), file.triggers.length];
}

/** Digs a way out behind a solid side: a door that the reactor's end opens, a short tunnel, and the exit. */
export function addExit(file: MineFile, side: Side): MineFile {
  // Its corners are its own, or it could open into a neighbour and leave a way round the door.
  let mine = dig(file, side, CUBE_SIZE, 0);
  const threshold = faceAhead(mine, side);
  mine = paint(mine, sidesOf(cubeOf(threshold)), 'hazard');
  mine = dig(mine, threshold, CUBE_SIZE, 0);
  mine = paint(mine, [faceAhead(mine, side)], 'sky');
  mine = addTripwire(mine, threshold, true);
  mine = addLamp(mine, { side, at: sideCentre(mine, side) }, EXIT_LIGHT);
  mine = addLamp(mine, { side: threshold, at: sideCentre(mine, threshold) }, EXIT_LIGHT);
  const [armed, trigger] = withReactorTrigger(setWall(mine, side, { kind: 'door' }));
  return connect(armed, trigger, { kind: 'walls', index: armed.walls.length - 1 }, 'open');
}

export function removeFitting(file: MineFile, list: Fitting, index: number): MineFile {
  const starts = file.objects.filter(({ kind }) => kind === 'start');
  if (starts.length === 1 && file[list][index] === starts[0])
    throw new Refusal('A mine needs its start. Move it instead.');
  return dropLooseEnds(file, { ...file, [list]: file[list].toSpliced(index, 1) });
}
