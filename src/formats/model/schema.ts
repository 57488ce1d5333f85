import * as v from 'valibot';
import { checked, readCheckedJson, Seed, wholeWithin, within } from '../json/checked-json';
import { HexColour } from '../texture/colour';
import { Area } from '../texture/schema';

/** The shader keeps five uniforms for each. */
export const MOST_JOINTS = 16;
const MOST_SCULPTS = 64;
const MOST_VARIETIES = 8;

export const PNG_PREFIX = 'data:image/png;base64,';

const Coordinate = within(-1000, 1000);
const Length = within(0, 1000);
const Size = within(0.001, 1000);
const Point = v.strictTuple([Coordinate, Coordinate, Coordinate]);
const Flag = v.optional(v.boolean(), false);
const Name = v.pipe(v.string(), v.regex(/^[\w-]+$/, 'Expected a name of letters, digits and hyphens'));
const Divisions = wholeWithin(1, 256);
const Sides = wholeWithin(3, 256);
const Detail = wholeWithin(1, 12);

const listOf = <Item extends v.GenericSchema>(item: Item, least: number) =>
  v.pipe(v.array(item), v.minLength(least));

const Material = v.strictObject({
  colour: HexColour,
  glow: v.optional(within(0, 50), 0),
  gloss: v.optional(within(0, 1), 0.6),
  metal: v.optional(within(0, 1), 0),
  glazed: Flag,
  opacity: v.optional(within(0, 1), 1),
  wobble: v.optional(within(0, 1), 0),
  texture: v.optional(Name),
  twoSided: Flag,
});

const curve = {
  path: listOf(Point, 2),
  radii: listOf(Length, 1),
  coil: v.optional(
    v.strictObject({ radii: listOf(Length, 1), turns: Coordinate, phase: v.optional(Coordinate, 0) }),
  ),
};
const solid = { detail: v.optional(Detail, 1), dual: Flag };
const ballsAndSticks = {
  ballDetail: v.optional(Detail, 2),
  bonds: v.strictObject({ radius: Size, material: Name }),
};

const Index = wholeWithin(0, 1e6);
const Uv = within(-100, 100);

/** X, Y and Z, and then perhaps how far it lies through the part's materials and joints. */
const MeshPoint = v.pipe(v.tupleWithRest(Point.items, within(0, 1)), v.maxLength(4));

const Mesh = v.pipe(
  v.strictObject({
    kind: v.literal('mesh'),
    points: listOf(MeshPoint, 3),
    faces: listOf(
      v.strictObject({
        at: v.strictTuple([Index, Index, Index]),
        uv: v.optional(v.strictTuple([Uv, Uv, Uv, Uv, Uv, Uv]), [0, 0, 0, 0, 0, 0]),
        material: v.optional(Name),
      }),
      1,
    ),
  }),
  v.check(
    ({ points, faces }) => faces.every(({ at }) => Math.max(...at) < points.length),
    'A face uses a point that is not in the list. The first is number 0.',
  ),
);

const Shape = v.variant('kind', [
  v.strictObject({ kind: v.literal('ball'), radius: Size, detail: v.optional(Detail, 2) }),
  v.strictObject({ kind: v.literal('globe'), radius: Size, sides: Sides }),
  v.strictObject({
    kind: v.literal('lathe'),
    profile: listOf(v.strictTuple([Length, Coordinate]), 2),
    sides: Sides,
    steps: v.optional(Divisions),
  }),
  v.strictObject({
    kind: v.literal('box'),
    size: v.strictTuple([Size, Size, Size]),
    bevel: Size,
    steps: v.optional(Divisions, 2),
  }),
  v.strictObject({
    kind: v.literal('torus'),
    radius: Size,
    thickness: Size,
    knot: v.optional(v.strictObject({ laps: Divisions, turns: Divisions, radius: Size })),
    sides: Sides,
    steps: Sides,
  }),
  v.strictObject({ kind: v.literal('tube'), ...curve, sides: Sides, steps: Divisions }),
  v.strictObject({
    kind: v.literal('sheet'),
    rows: listOf(listOf(Point, 2), 2),
    sides: Divisions,
    steps: Divisions,
  }),
  v.strictObject({
    kind: v.literal('polyhedron'),
    ...solid,
    seam: within(0.01, 0.99),
    raise: v.optional(Coordinate, 0),
  }),
  v.strictObject({ kind: v.literal('cage'), ...solid, ...ballsAndSticks, atomRadius: Size }),
  v.strictObject({ kind: v.literal('chain'), ...curve, ...ballsAndSticks, atoms: wholeWithin(2, 256) }),
  v.strictObject({
    kind: v.literal('molecule'),
    ...ballsAndSticks,
    bondLength: Size,
    elements: listOf(v.strictObject({ material: Name, radius: Size, at: listOf(Point, 1) }), 1),
  }),
  Mesh,
]);

const Repeat = v.variant('kind', [
  v.strictObject({ kind: v.literal('mirror') }),
  v.strictObject({ kind: v.literal('ring'), count: Divisions }),
  v.strictObject({
    kind: v.literal('sphere'),
    count: Divisions,
    band: v.optional(v.strictTuple([within(-1, 1), within(-1, 1)]), [-1, 1]),
    vary: v.optional(within(0, 0.9), 0),
    seed: Seed,
  }),
]);

const Sculpt = v.variant('kind', [
  v.strictObject({ kind: v.literal('lumps'), height: Length, frequency: Size, seed: Seed }),
  v.strictObject({
    kind: v.literal('pull'),
    at: Point,
    by: Point,
    reach: Size,
    swell: v.optional(Length, 0),
  }),
]);

const Stretch = v.pipe(Coordinate, v.notValue(0));

const Names = v.union([
  v.pipe(
    Name,
    v.transform((name) => [name]),
  ),
  listOf(Name, 1),
]);

const PerAxis = v.optional(Point, [0, 0, 0]);

const Joint = v.strictObject({
  name: Name,
  parent: v.optional(Name),
  pivot: Point,
  rest: PerAxis,
  swing: PerAxis,
  lag: PerAxis,
  limp: PerAxis,
});

const PartFields = v.strictObject({
  name: Name,
  shape: v.optional(Shape),
  material: v.optional(Names),
  joint: v.optional(Names),
  uvArea: v.optional(Area),
  sculpt: v.optional(v.pipe(v.array(Sculpt), v.maxLength(MOST_SCULPTS)), []),
  faceted: Flag,
  insideOut: Flag,
  scale: v.optional(v.union([Stretch, v.strictTuple([Stretch, Stretch, Stretch])]), 1),
  rotation: PerAxis,
  position: PerAxis,
  repeat: v.optional(Repeat),
});

export type Part = v.InferOutput<typeof PartFields> & { parts: Part[] };
/** As it is written, without its defaults. */
export type PartFile = v.InferInput<typeof PartFields> & { parts?: PartFile[] };

const Part: v.GenericSchema<PartFile, Part> = v.strictObject({
  ...PartFields.entries,
  parts: v.optional(v.array(v.lazy(() => Part)), []),
});

const Image = v.pipe(v.string(), v.startsWith(PNG_PREFIX, `Expected a picture that begins "${PNG_PREFIX}"`));

export const ModelFile = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  materials: v.record(Name, Material),
  skins: v.optional(v.pipe(listOf(Name, 1), v.maxLength(MOST_VARIETIES))),
  joints: v.optional(v.pipe(v.array(Joint), v.maxLength(MOST_JOINTS)), []),
  parts: listOf(Part, 1),
  simpler: v.optional(v.pipe(v.array(listOf(Part, 1)), v.maxLength(MOST_VARIETIES)), []),
  images: v.optional(v.pipe(v.record(Name, Image), v.maxEntries(MOST_VARIETIES))),
});

export type Material = v.InferOutput<typeof Material>;
export type Model = v.InferOutput<typeof ModelFile>;
export type ModelFile = v.InferInput<typeof ModelFile>;
export type Repeat = v.InferOutput<typeof Repeat>;
export type Sculpt = v.InferOutput<typeof Sculpt>;
export type Shape = v.InferOutput<typeof Shape>;
export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

/** Checks a model that was imported as JSON. */
export function checkModel(json: unknown, file: string): Model {
  return checked(ModelFile, json, file);
}

export function checkPart(json: unknown, place: string): Part {
  return checked(Part, json, place);
}

export function readModel(text: string, file: string): Model {
  return readCheckedJson(ModelFile, text, file);
}
