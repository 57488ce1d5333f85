import { blendRows } from '../texture/blend';
import { linearChannelsOf } from '../texture/colour';
import type { PaintedSurface } from './assemble';
import { NO_JOINT } from './joints';

/** What vertices cannot vary: surfaces that differ in it need separate draw calls. */
export interface DrawState {
  translucent: boolean;
  twoSided: boolean;
  texture?: string;
}

export interface Primitive extends DrawState {
  positions: number[];
  normals: number[];
  uvs: number[];
  /** Linear red, green and blue, and opacity, from 0 to 255. */
  colours: number[];
  glowAndGloss: number[];
  /** The coat runs from glazed at -1, through plain at 0, to metal at 1. */
  wobbleAndCoat: number[];
  /** The joint that carries each vertex, and -1 where it is mirrored or else 1. */
  jointAndSide: number[];
  indices: number[];
}

/** How many numbers each vertex has in each list. */
export const WIDTHS = {
  positions: 3,
  normals: 3,
  uvs: 2,
  colours: 4,
  glowAndGloss: 2,
  wobbleAndCoat: 2,
  jointAndSide: 2,
} as const;
export type Attribute = keyof typeof WIDTHS;
export const ATTRIBUTES = Object.keys(WIDTHS) as Attribute[];

export const countTriangles = (primitives: readonly Primitive[]) =>
  primitives.reduce((sum, { indices }) => sum + indices.length / 3, 0);

// Floats on a grid of a power of two end in zero bytes, which gzip removes.
const POSITION_STEP = 1 / 512;
/** For what is yet to be scaled, or will never be downloaded. */
export const FINE_STEP = 1 / 1_048_576;
const NORMAL_STEP = 1 / 256;
const UV_STEP = 1 / 1024;
const FINISH_STEP = 1 / 128;

function pushSnapped(list: number[], values: ArrayLike<number>, step: number): void {
  // Adding zero turns -0 into 0.
  for (let at = 0; at < values.length; at++) list.push(Math.round(values[at] / step) * step + 0);
}

function append(primitive: Primitive, { surface, materials, joints }: PaintedSurface, step: number): void {
  const paints = materials.map(({ colour, opacity, glow, gloss, wobble, glazed, metal }) => [
    ...[...linearChannelsOf(colour), opacity].map((share) => 255 * share),
    glow,
    gloss,
    wobble,
    glazed ? -1 : metal,
  ]);
  // Indices compress best when vertices come in the order of their first use.
  const indexOfCorner = new Int32Array(surface.vertices.length).fill(-1);
  for (let at = 0; at < 3 * surface.triangles.length; at++) {
    const corner = surface.triangles[Math.floor(at / 3)][at % 3];
    const isNew = indexOfCorner[corner] < 0;
    if (isNew) indexOfCorner[corner] = primitive.positions.length / 3;
    primitive.indices.push(indexOfCorner[corner]);
    if (!isNew) continue;
    const { position, normal, uv, blend } = surface.vertices[corner];
    const [red, green, blue, opacity, glow, gloss, wobble, coat] =
      paints.length > 1 ? blendRows(paints, blend) : paints[0];
    pushSnapped(primitive.positions, position, step);
    pushSnapped(primitive.normals, normal, NORMAL_STEP);
    if (primitive.texture) pushSnapped(primitive.uvs, uv, UV_STEP);
    pushSnapped(primitive.colours, [red, green, blue, opacity], 1);
    pushSnapped(primitive.glowAndGloss, [glow, gloss], FINISH_STEP);
    pushSnapped(primitive.wobbleAndCoat, [wobble, coat], FINISH_STEP);
    primitive.jointAndSide.push(
      joints[Math.round(blend * (joints.length - 1))] ?? NO_JOINT,
      surface.mirrored ? -1 : 1,
    );
  }
}

/** Gathers surfaces into as few primitives as their materials allow. */
export function merge(surfaces: PaintedSurface[], positionStep = POSITION_STEP): Primitive[] {
  const primitives = new Map<string, Primitive>();
  for (const painted of surfaces) {
    const { texture, twoSided } = painted.materials[0];
    const state = { translucent: painted.materials.some(({ opacity }) => opacity < 1), twoSided, texture };
    const key = JSON.stringify(state);
    const primitive = primitives.get(key) ?? {
      ...state,
      positions: [],
      normals: [],
      uvs: [],
      colours: [],
      glowAndGloss: [],
      wobbleAndCoat: [],
      jointAndSide: [],
      indices: [],
    };
    primitives.set(key, primitive);
    append(primitive, painted, positionStep);
  }
  return [...primitives.values()];
}
