import type { Vec3 } from '../src/math/vector';

/** One vector for each entity, all of them views of a single block of memory. */
export function vectorColumn(capacity: number, width: 3 | 4 = 3): readonly Vec3[] {
  const block = new Float64Array(capacity * width);
  return Array.from({ length: capacity }, (_, entity) =>
    block.subarray(entity * width, (entity + 1) * width),
  );
}

/** One piece of plain data for each entity. */
export function dataColumn<Data>(capacity: number): Data[] {
  return new Array(capacity);
}
