import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { assemble } from '../../../src/formats/model/assemble';
import { FINE_STEP, merge } from '../../../src/formats/model/merge';
import { checkModel, PNG_PREFIX } from '../../../src/formats/model/schema';

export const SHIPPED = readdirSync('assets/models').flatMap((group) =>
  readdirSync(`assets/models/${group}`).map((file) => `assets/models/${group}/${file}`),
);
export const jsonAt = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const shipped = (name) => jsonAt(`assets/models/${name}.model.json`);
export const bathDuck = () => jsonAt('assets/workshop/bath-duck.model.json');

export const pngOf = (width, height) =>
  Buffer.from(
    encode({ width, height, data: new Uint8Array(3 * width * height).map((_, at) => 37 * at), channels: 3 }),
  );
export const imageOf = (width, height) => PNG_PREFIX + pngOf(width, height).toString('base64');

export const compiled = (doc) => merge(assemble(checkModel(doc, 'doc'), 'doc'), FINE_STEP);

/** One attribute of some primitives, for each corner of each triangle in turn. */
export const cornersOf = (primitives, attribute = 'positions', width = 3) =>
  primitives.flatMap((primitive) =>
    Array.from(primitive.indices, (index) => [
      ...primitive[attribute].slice(width * index, width * (index + 1)),
    ]),
  );

export function greatestGap(rows, others) {
  expect(rows.length).toBe(others.length);
  return rows.reduce(
    (most, row, at) => Math.max(most, ...row.map((value, axis) => Math.abs(value - others[at][axis]))),
    0,
  );
}
