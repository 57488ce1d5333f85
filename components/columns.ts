import type { Vec3 } from '../src/math/vector';

/** Hot loops read `flat`, in which an entity's vector begins at its id times the width. */
export type VectorColumn = readonly Vec3[] & { readonly flat: Float64Array };

/** One vector for each entity, all of them views of a single block of memory. */
export function vectorColumn(capacity: number, width: 3 | 4 = 3): VectorColumn {
  const flat = new Float64Array(capacity * width);
  const vectors = Array.from({ length: capacity }, (_, entity) =>
    flat.subarray(entity * width, (entity + 1) * width),
  );
  return Object.assign(vectors, { flat });
}

/** One piece of plain data for each entity. */
export function dataColumn<Data>(capacity: number): Data[] {
  return new Array(capacity);
}

/** Fractions that are boxed once. One read from a typed array is boxed afresh each time it is passed to a function. */
export function boxedColumn(capacity: number): number[] {
  return new Array(capacity).fill(undefined);
}

export function isVectorColumn(column: readonly unknown[]): column is VectorColumn {
  return ArrayBuffer.isView(column.flat);
}

export function copyVectors(to: VectorColumn, from: VectorColumn, entities: Uint32Array): void {
  const width = from[0].length;
  const [target, source] = [to.flat, from.flat];
  for (let index = 0; index < entities.length; index++) {
    const at = entities[index] * width;
    target[at] = source[at];
    target[at + 1] = source[at + 1];
    target[at + 2] = source[at + 2];
    if (width === 4) target[at + 3] = source[at + 3];
  }
}
