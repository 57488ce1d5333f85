import * as v from 'valibot';
import type { HeightGrid } from '../../space/height-field';
import { within } from '../texture/checked-json';

/** Tiles along each side of a block, which is drawn as one tile from afar. */
export const BLOCK_TILES = 3;
/** The most whose corners can be numbered in 16 bits. */
const MOST_TILES = 255;
const MOST_HEIGHT = 1000;
const MOST_TREES = 2000;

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

const Tree = v.strictTuple([v.picklist(['oak', 'pine', 'poplar']), Coordinate, Coordinate, within(1, 60)]);

const TerrainFile = v.strictObject({
  version: v.literal(1),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(60)),
  tileSize: within(1, 50),
  waterLevel: within(-MOST_HEIGHT, MOST_HEIGHT),
  hunter: v.strictTuple([Coordinate, Coordinate]),
  trees: v.pipe(v.array(Tree), v.maxLength(MOST_TREES)),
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
  name: string;
  waterLevel: number;
  hunter: [x: number, z: number];
  trees: [kind: TreeKind, x: number, z: number, height: number][];
  /** One of `COVER` for each corner, in the order of `heights`. */
  cover: string;
}

function refuse(place: string, cause: string): never {
  throw new Error(`terrain: ${place}: ${cause}`);
}

function checkSquare(field: string, rows: ArrayLike<unknown>[], side: number): void {
  if (rows.length !== side) refuse(field, `Expected ${side} rows, not ${rows.length}`);
  rows.forEach(({ length }, row) => {
    if (length !== side) refuse(`${field}.${row}`, `Expected ${side} corners, not ${length}`);
  });
}

/** Checks the JSON of a `*.terrain.json` file. An error names the place in it and the cause. */
export function parseTerrain(json: unknown): Terrain {
  const result = v.safeParse(TerrainFile, json, { abortEarly: true });
  if (!result.success) refuse(v.getDotPath(result.issues[0]) ?? 'top level', result.issues[0].message);
  const { name, tileSize, waterLevel, hunter, trees, heights, cover } = result.output;
  checkSquare('heights', heights, heights.length);
  checkSquare('cover', cover, heights.length);

  const tiles = heights.length - 1;
  const half = (tiles * tileSize) / 2;
  const checkPlace = (place: string, x: number, z: number) => {
    if (Math.max(Math.abs(x), Math.abs(z)) > half) refuse(place, `Expected a place within ±${half}`);
  };
  checkPlace('hunter', ...hunter);
  for (const [index, [, x, z]] of trees.entries()) checkPlace(`trees.${index}`, x, z);

  return {
    name,
    tiles,
    tileSize,
    waterLevel,
    hunter,
    trees,
    heights: Float32Array.from(heights.flat()),
    cover: cover.join(''),
  };
}
