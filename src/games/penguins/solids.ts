// Triangles are gathered as a flat list of their corners' x, y and z, and share no vertices.

import type { TriangleMesh } from '../../space/space';

/** x and z. */
export type Spot = readonly [number, number];
/** x, y and z. */
export type Triple = readonly [number, number, number];

/** It lies along the world's axes, and `size` is the whole length of each side. */
export interface Box {
  centre: Triple;
  size: Triple;
}

/** Walls along a line. They face inward if it runs anticlockwise as seen from above. */
export function wallsAlong(line: readonly Spot[], bottom: number, top: number): number[] {
  const corners: number[] = [];
  for (let index = 1; index < line.length; index++) {
    const [[ax, az], [bx, bz]] = [line[index - 1], line[index]];
    corners.push(ax, bottom, az, ax, top, az, bx, top, bz, ax, bottom, az, bx, top, bz, bx, bottom, bz);
  }
  return corners;
}

/** A level fan from an outline's first spot. It faces up if the outline runs anticlockwise. */
export function fanOver(outline: readonly Spot[], y: number): number[] {
  const corners: number[] = [];
  const [x, z] = outline[0];
  for (let index = 2; index < outline.length; index++) {
    const [[ax, az], [bx, bz]] = [outline[index - 1], outline[index]];
    corners.push(x, y, z, ax, y, az, bx, y, bz);
  }
  return corners;
}

export function reversed(outline: readonly Spot[]): Spot[] {
  return [...outline].reverse();
}

export function facesOf({ centre: [x, y, z], size: [width, height, depth] }: Box): number[] {
  const outline: Spot[] = [
    [x - width / 2, z + depth / 2],
    [x + width / 2, z + depth / 2],
    [x + width / 2, z - depth / 2],
    [x - width / 2, z - depth / 2],
  ];
  const [bottom, top] = [y - height / 2, y + height / 2];
  return wallsAlong([outline[0], ...reversed(outline)], bottom, top).concat(
    fanOver(outline, top),
    fanOver(reversed(outline), bottom),
  );
}

export function meshOf(...parts: readonly ArrayLike<number>[]): TriangleMesh {
  const positions = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    positions.set(part, filled);
    filled += part.length;
  }
  const indices = new Uint32Array(positions.length / 3);
  for (let index = 0; index < indices.length; index++) indices[index] = index;
  return { positions, indices };
}
