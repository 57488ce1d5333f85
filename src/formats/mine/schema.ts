import * as v from 'valibot';
import { wholeWithin, within } from '../json/checked-json';

export const MOST_CUBES = 20_000;
export const MOST_CORNERS = 8 * MOST_CUBES;
/** Of walls, lamps, triggers, objects and generators, each. */
export const MOST_FITTINGS = 5000;
export const MOST_COORDINATE = 20_000;
export const MOST_NAME_LENGTH = 60;
export const MOST_MESSAGE_LENGTH = 200;
/** In one list. */
export const MOST_NAMES = 100;

/** They face -x, +x, -y, +y, -z and +z in a cube that has not been turned. */
export const SIDES = ['west', 'east', 'floor', 'ceiling', 'south', 'north'] as const;
export const TEXTURES = [
  'rock',
  'ore',
  'ice',
  'plate',
  'tread',
  'hazard',
  'conduit',
  'screen',
  'lava',
  'sky',
] as const;
export const KEYS = ['blue', 'yellow', 'red'] as const;
export const WALL_KINDS = [
  'door',
  'secret',
  'solid',
  'cracked',
  'illusion',
  'grating',
  'glass',
  'field',
] as const;
export const ROBOT_KINDS = [
  'drone',
  'flanker',
  'driller',
  'sentry',
  'sapper',
  'hauler',
  'scrapper',
  'canary',
  'foreman',
] as const;
export const PICKUP_KINDS = [
  'shield',
  'energy',
  'laser',
  'riveter',
  'plasma',
  'rockets',
  'seekers',
  'flares',
  'life',
  'miner',
  'blue-key',
  'yellow-key',
  'red-key',
] as const;

const Coordinate = within(-MOST_COORDINATE, MOST_COORDINATE);
const Point = v.strictTuple([Coordinate, Coordinate, Coordinate]);
export const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MOST_NAME_LENGTH));
const Names = v.optional(v.pipe(v.array(Name), v.maxLength(MOST_NAMES)), []);
const Texture = v.picklist(TEXTURES);
const Brightness = within(0, 20);
const list = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(v.pipe(v.array(item), v.maxLength(MOST_FITTINGS)), []);

const sideOfCube = { cube: wholeWithin(0, MOST_CUBES - 1), side: v.picklist(SIDES) };

export const Cube = v.strictObject({
  /** Corner `n` lies toward +x if bit 0 of `n` is set, +y for bit 1 and +z for bit 2. */
  corners: v.pipe(v.array(wholeWithin(0, MOST_CORNERS - 1)), v.length(8)),
  /** One for all its sides, or one for each. */
  texture: v.union(
    [Texture, v.pipe(v.array(Texture), v.length(6))],
    `Give one texture, or a list of six, from: ${TEXTURES.join(', ')}`,
  ),
  /** Sides that are solid even though another cube has the same four corners. */
  sealed: v.optional(v.pipe(v.array(v.picklist(SIDES)), v.maxLength(6))),
  /** White light on its sides that comes from no lamp. */
  glow: v.optional(Brightness, 0),
  /** What the panel calls it. */
  place: v.optional(Name),
});

/** It stands in the opening between two cubes, and is listed from one of them. */
export const Wall = v.strictObject({
  ...sideOfCube,
  kind: v.picklist(WALL_KINDS),
  /** Triggers act on every wall with the name that they give. */
  name: v.optional(Name),
  /** What a door needs: a key, or a trigger to open it. */
  lock: v.optional(v.picklist([...KEYS, 'trigger'])),
  startsOpen: v.optional(v.boolean(), false),
});

export const Lamp = v.strictObject({
  at: Point,
  /** Linear light, which may exceed 1. */
  colour: v.strictTuple([Brightness, Brightness, Brightness]),
  reach: within(1, 200),
  /** Triggers switch every lamp on the circuit that they name. */
  circuit: v.optional(Name),
});

const effects = {
  open: Names,
  shut: Names,
  unlock: Names,
  lightsOn: Names,
  lightsOff: Names,
  ambush: Names,
  say: v.optional(v.pipe(v.string(), v.maxLength(MOST_MESSAGE_LENGTH))),
  exit: v.optional(v.boolean(), false),
};

export const Trigger = v.variant('on', [
  v.strictObject({
    on: v.literal('cross'),
    ...sideOfCube,
    /** It fires only on the way out of its cube. */
    oneWay: v.optional(v.boolean(), false),
    /** It fires each time, and not just the first. */
    repeats: v.optional(v.boolean(), false),
    ...effects,
  }),
  v.strictObject({ on: v.literal('shot'), at: Point, facing: Point, ...effects }),
  v.strictObject({ on: v.literal('reactor'), ...effects }),
]);

export const MineObject = v.strictObject({
  kind: v.picklist(['start', 'reactor', ...ROBOT_KINDS, ...PICKUP_KINDS]),
  at: Point,
  facing: v.optional(Point, [0, 0, 1]),
  up: v.optional(Point, [0, 1, 0]),
  /** It appears only when a trigger starts the ambush with this name. */
  ambush: v.optional(Name),
  /** What a robot leaves when it is destroyed. */
  carries: v.optional(v.picklist(PICKUP_KINDS)),
});

/** It makes a few robots, each of one of these kinds, whenever a trigger starts its ambush. */
export const Generator = v.strictObject({
  at: Point,
  ambush: Name,
  robots: v.pipe(v.array(v.picklist(ROBOT_KINDS)), v.nonEmpty(), v.maxLength(64)),
});

export const MineSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  name: Name,
  /** Seconds to reach the exit once the reactor is destroyed. */
  countdown: v.optional(wholeWithin(5, 600), 45),
  /** Flat, inside-out and overlapping cubes are listed as problems, and not refused. */
  rough: v.optional(v.boolean(), false),
  /** The circuits that start switched off. */
  dark: Names,
  corners: v.pipe(v.array(Point), v.maxLength(MOST_CORNERS)),
  cubes: v.pipe(v.array(Cube), v.nonEmpty(), v.maxLength(MOST_CUBES)),
  walls: list(Wall),
  lamps: list(Lamp),
  triggers: list(Trigger),
  objects: list(MineObject),
  generators: list(Generator),
});

export type MineFile = v.InferOutput<typeof MineSchema>;
export type Wall = MineFile['walls'][number];
export type Lamp = MineFile['lamps'][number];
export type Trigger = MineFile['triggers'][number];
export type MineObject = MineFile['objects'][number];
export type Generator = MineFile['generators'][number];
export type TextureName = (typeof TEXTURES)[number];
export type KeyColour = (typeof KEYS)[number];
export type RobotKind = (typeof ROBOT_KINDS)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];
