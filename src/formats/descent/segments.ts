import { NONE } from '../mine/mine';
import { MOST_CUBES } from '../mine/schema';
import type { Cursor, Triple } from './cursor';

const FIRST_XL_VERSION = 9;
/** A side's `child`, where it is the open end of the exit tunnel. */
export const OUTSIDE = -2;
export const SEGMENT = { energy: 1, reactor: 3, generator: 4, blueGoal: 5, redGoal: 6 };

/** Which of a segment's corners each side has. */
const CORNERS_OF_FACE = [
  [7, 6, 2, 3],
  [0, 4, 7, 3],
  [0, 1, 5, 4],
  [2, 6, 5, 1],
  [4, 5, 6, 7],
  [3, 2, 1, 0],
];

export interface Surface {
  texture: number;
  /** 0 for none. */
  overlay: number;
  /** At each corner, where 1 is full brightness. */
  lights: number[];
}

/** A side as the file has it. */
export interface Face {
  /** The segment beyond it, `NONE` or `OUTSIDE`. */
  child: number;
  wall: number;
  /** Only on a side that is solid or has a wall. */
  surface?: Surface;
}

export interface Segment {
  corners: number[];
  faces: Face[];
  type: number;
}

function readSurface(cursor: Cursor): Surface {
  const base = cursor.u16();
  const overlay = base & 0x8000 ? cursor.u16() & 0x3fff : 0;
  const lights = cursor.list(4, () => {
    cursor.skip(4);
    return cursor.u16() / 32768;
  });
  return { texture: base & 0x7fff, overlay, lights };
}

function readWallNumber(cursor: Cursor, version: number): number {
  const [wall, none] = version >= 13 ? [cursor.u16(), 2047] : [cursor.u8(), 255];
  return wall === none ? NONE : wall;
}

/** XL makes wedges and pyramids by leaving corners out. Each goes to the neighbour that a side lists in its stead. */
function collapse(corners: number[], listed: number[][], vertexCount: number): number[] {
  return corners.map((vertex, corner) => {
    if (vertex < vertexCount) return vertex;
    const faces = [...CORNERS_OF_FACE.entries()].filter(([, usual]) => usual.includes(corner));
    const standIns = faces.flatMap(([face, usual]) => listed[face].filter((other) => !usual.includes(other)));
    const neighbours = faces.flatMap(([, usual]) =>
      [1, 3].map((step) => usual[(usual.indexOf(corner) + step) % 4]),
    );
    const kept = [
      ...standIns.filter((other) => neighbours.includes(other)),
      ...neighbours,
      ...corners.keys(),
    ];
    return kept.map((other) => corners[other]).find((other) => other < vertexCount) ?? vertex;
  });
}

function readSegment(cursor: Cursor, version: number, vertexCount: number): Segment {
  if (version >= FIRST_XL_VERSION) cursor.skip(2);
  const mask = cursor.u8();
  const readChildren = () => cursor.list(6, (face) => (mask & (1 << face) ? cursor.i16() : NONE));
  const readType = () => (mask & 0x40 ? cursor.bytes[cursor.skip(4)] : 0);
  let type = version === 5 ? readType() : 0;
  const early = version === 5 ? undefined : readChildren();
  const corners = cursor.list(8, cursor.u16);
  const children = early ?? readChildren();
  if (version === 1) type = readType();
  if (version <= 5) cursor.skip(2);

  const wallMask = cursor.u8();
  const walls = cursor.list(6, (face) => (wallMask & (1 << face) ? readWallNumber(cursor, version) : NONE));
  const listed: number[][] = [];
  const faces = children.map((child, face): Face => {
    if (version >= 25) listed.push(cursor.list(4, cursor.u8));
    const wall = walls[face];
    return { child, wall, surface: child === NONE || wall !== NONE ? readSurface(cursor) : undefined };
  });
  return { corners: version >= 25 ? collapse(corners, listed, vertexCount) : corners, faces, type };
}

export function readGeometry(cursor: Cursor, version: number): { vertices: Triple[]; segments: Segment[] } {
  cursor.skip(1);
  const vertexCount = cursor.u16();
  const count = cursor.limit(cursor.u16(), MOST_CUBES, 'cubes');
  if (count === 0) cursor.fail('the level has no cubes');
  cursor.place = 'the vertices';
  const vertices = cursor.list(vertexCount, cursor.vec);
  const segments = cursor.list(count, (index) => {
    cursor.place = `cube ${index}`;
    const segment = readSegment(cursor, version, vertexCount);
    const last = Math.max(...segment.corners);
    if (last >= vertexCount)
      cursor.fail(`cube ${index} names vertex ${last}, but the level has ${vertexCount}, numbered from 0`);
    return segment;
  });

  cursor.place = 'the types of the cubes';
  const rowSize = 8 + (version >= 20 ? 5 : 0) + (version >= 24 ? 2 : 0);
  if (version >= 6) for (const segment of segments) segment.type = cursor.bytes[cursor.skip(rowSize)];
  return { vertices, segments };
}
