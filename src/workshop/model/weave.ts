import { mat3, mat4 } from 'gl-matrix';
import {
  ATTRIBUTES,
  type Attribute,
  type DrawState,
  type Primitive,
  WIDTHS,
} from '../../formats/model/merge';
import { type Copy, isReflection, type Placed } from './layout';

/** One draw call, ready for the GPU. */
export type Woven = DrawState & Record<Attribute, Float32Array> & { indices: Uint32Array; pieces: Piece[] };

type Piece = { source: Primitive; copy: Copy };

const bend = mat3.create();

function addPiece(
  into: Woven,
  { source, copy: { matrix, mirrored } }: Piece,
  first: number,
  firstIndex: number,
): void {
  for (const name of ATTRIBUTES) into[name].set(source[name], first * WIDTHS[name]);
  mat3.normalFromMat4(bend, matrix);
  const { positions: p, normals: n, indices } = source;
  const { positions, normals, colours, jointAndSide } = into;
  for (let from = 0, vertex = first; from < p.length; from += 3, vertex++) {
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * vertex + axis] =
        matrix[axis] * p[from] +
        matrix[4 + axis] * p[from + 1] +
        matrix[8 + axis] * p[from + 2] +
        matrix[12 + axis];
      const normal = bend[axis] * n[from] + bend[3 + axis] * n[from + 1] + bend[6 + axis] * n[from + 2];
      normals[3 * vertex + axis] = normal;
      squared += normal * normal;
    }
    const length = Math.sqrt(squared);
    for (let axis = 0; axis < 3; axis++) normals[3 * vertex + axis] /= length;
    for (let channel = 0; channel < 4; channel++) colours[4 * vertex + channel] /= 255;
    jointAndSide[2 * vertex + 1] = mirrored ? -1 : 1;
  }
  const swap = isReflection(matrix) ? 1 : 0;
  for (let at = 0; at < indices.length; at += 3) {
    into.indices[firstIndex + at] = first + indices[at];
    into.indices[firstIndex + at + 1] = first + indices[at + 1 + swap];
    into.indices[firstIndex + at + 2] = first + indices[at + 2 - swap];
  }
}

function emptyWoven(pieces: Piece[]): Woven {
  const { translucent, twoSided, texture } = pieces[0].source;
  const total = (name: 'positions' | 'indices') =>
    pieces.reduce((sum, { source }) => sum + source[name].length, 0);
  const vertices = total('positions') / 3;
  const lists = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, new Float32Array(vertices * WIDTHS[name])]),
  ) as Record<Attribute, Float32Array>;
  return { ...lists, translucent, twoSided, texture, indices: new Uint32Array(total('indices')), pieces: [] };
}

const takeSameRoom = ({ source }: Piece, { source: other }: Piece) =>
  source.positions.length === other.positions.length && source.indices.length === other.indices.length;

const areAlike = ({ source, copy }: Piece, other?: Piece) =>
  source === other?.source &&
  copy.mirrored === other.copy.mirrored &&
  mat4.exactEquals(copy.matrix, other.copy.matrix);

function weavePieces(pieces: Piece[], last?: Woven): Woven {
  const fits =
    last?.pieces.length === pieces.length &&
    pieces.every((piece, at) => takeSameRoom(piece, last.pieces[at]));
  const woven = fits ? last : emptyWoven(pieces);
  let [first, firstIndex] = [0, 0];
  for (const [at, piece] of pieces.entries()) {
    if (!areAlike(piece, woven.pieces[at])) addPiece(woven, piece, first, firstIndex);
    first += piece.source.positions.length / 3;
    firstIndex += piece.source.indices.length;
  }
  return Object.assign(woven, { pieces });
}

export const drawKeyOf = ({ translucent, twoSided, texture }: DrawState) =>
  `${translucent} ${twoSided} ${texture ?? ''}`;

/**
 * Puts every copy of every part in its place, in as few draw calls as the games would make.
 * It writes over what it gave `last`, where only some pieces have moved.
 */
export function weave(level: readonly Placed[], last: readonly Woven[] = []): Woven[] {
  const calls = new Map<string, Piece[]>();
  for (const { body, copies } of level) {
    for (const source of body?.primitives ?? []) {
      const pieces = calls.get(drawKeyOf(source)) ?? [];
      calls.set(drawKeyOf(source), pieces);
      for (const copy of copies) pieces.push({ source, copy });
    }
  }
  return [...calls].map(([key, pieces]) =>
    weavePieces(
      pieces,
      last.find((woven) => drawKeyOf(woven) === key),
    ),
  );
}
