import * as v from 'valibot';
import type { HeightGrid } from '../../space/height-field';
import { checked, within } from '../json/checked-json';

/** Tiles along each side of a block, which is drawn as one tile from afar. */
export const BLOCK_TILES = 3;
/** The most whose corners can be numbered in 16 bits. */
export const MOST_TILES = 255;
export const MOST_TILE_SIZE = 50;
export const MOST_HEIGHT = 1000;
export const MOST_TREES = 2000;
export const MOST_FLOCKS = 50;
export const TREE_KINDS = ['oak', 'pine', 'poplar'] as const;
export const TREE_HEIGHTS = [1, 60] as const;
export const FLOCK_SIZES = [1, 10] as const;

/** What covers a corner, and the character that stands for it in a file. */
export const COVER = { grass: '.', dirt: '#', reeds: '|' } as const;

const Coordinate = within(-10_000, 10_000);

const HeightRow = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue }) => {
    const words = dataset.value.trim().split(/\s+/);
    const bad = words.findIndex((word) => !/^-?\d+(\.\d+)?$/.test(word) || Math.abs(+word) > MOST_HEIGHT);
    if (bad >= 0) {
      addIssue({ message: `Expected a height within ±${MOST_HEIGHT} in column ${bad}, not "${words[bad]}"` });
    }
    return words.map(Number);
  }),
);

const strayCover = (row: string) =>
  [...row].findIndex((mark) => !Object.values<string>(COVER).includes(mark));

const CoverRow = v.pipe(
  v.string(),
  v.check(
    (row) => strayCover(row) < 0,
    ({ input }) => `Expected one of ${Object.values(COVER).join(' ')} in column ${strayCover(input)}`,
  ),
);

const Tree = v.strictTuple([v.picklist(TREE_KINDS), Coordinate, Coordinate, within(...TREE_HEIGHTS)]);
const Flock = v.strictTuple([Coordinate, Coordinate, within(...FLOCK_SIZES)]);

export const TerrainFile = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  name: v.pipe(v.string(), v.nonEmpty('Expected a name, not empty text'), v.maxLength(60)),
  tileSize: within(1, MOST_TILE_SIZE),
  waterLevel: within(-MOST_HEIGHT, MOST_HEIGHT),
  hunter: v.strictTuple([Coordinate, Coordinate]),
  trees: v.pipe(v.array(Tree), v.maxLength(MOST_TREES)),
  flocks: v.optional(v.pipe(v.array(Flock), v.maxLength(MOST_FLOCKS)), []),
  heights: v.pipe(
    v.array(HeightRow),
    v.minLength(BLOCK_TILES + 1),
    v.maxLength(MOST_TILES + 1),
    v.check(
      (rows) => rows.length % BLOCK_TILES === 1,
      ({ input }) => `Expected one row more than a multiple of ${BLOCK_TILES}, not ${input.length}`,
    ),
  ),
  cover: v.array(CoverRow),
});

export type TreeKind = v.InferOutput<typeof Tree>[0];

export interface Terrain extends HeightGrid {
  $schema?: string;
  name: string;
  waterLevel: number;
  hunter: [x: number, z: number];
  trees: [kind: TreeKind, x: number, z: number, height: number][];
  /** Where the ducks start, shared out by size. With none, they start anywhere near the middle. */
  flocks: [x: number, z: number, size: number][];
  /** One of `COVER` for each corner, in the order of `heights`. */
  cover: string;
}

/** Checks the JSON of a `*.terrain.json` file. An error names the place in it and the cause. */
export function parseTerrain(json: unknown, file = 'terrain'): Terrain {
  const { version: _, heights, cover, ...fields } = checked(TerrainFile, json, file);
  const side = heights.length;
  const half = ((side - 1) * fields.tileSize) / 2;

  function refuse(place: string, cause: string): never {
    throw new Error(`${file}: ${place}: ${cause}`);
  }

  function checkSquare(field: string, rows: ArrayLike<unknown>[]): void {
    if (rows.length !== side) refuse(field, `Expected ${side} rows, not ${rows.length}`);
    rows.forEach(({ length }, row) => {
      if (length !== side) refuse(`${field}.${row}`, `Expected ${side} corners, not ${length}`);
    });
  }

  function checkPlace(place: string, x: number, z: number): void {
    if (Math.max(Math.abs(x), Math.abs(z)) > half) refuse(place, `Expected a place within ±${half}`);
  }

  checkSquare('heights', heights);
  checkSquare('cover', cover);
  checkPlace('hunter', ...fields.hunter);
  for (const [index, [, x, z]] of fields.trees.entries()) checkPlace(`trees.${index}`, x, z);
  for (const [index, [x, z]] of fields.flocks.entries()) checkPlace(`flocks.${index}`, x, z);
  return { ...fields, tiles: side - 1, heights: Float32Array.from(heights.flat()), cover: cover.join('') };
}
