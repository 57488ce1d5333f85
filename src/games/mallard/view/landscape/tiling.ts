import { BLOCK_TILES } from '../../../../formats/terrain/schema';
import { addTile, type HeightGrid } from '../../../../space/height-field';

/** Blocks up to this many from the eye's own are drawn in full. */
export const NEAR_BLOCKS = 8;

/** The column of blocks that holds an x, or the row that holds a z. It may lie outside the grid. */
export function blockAt({ tiles, tileSize }: HeightGrid, coordinate: number): number {
  return Math.floor((coordinate / tileSize + tiles / 2) / BLOCK_TILES);
}

/** A block's sides, anticlockwise from above: the way along each, and the way to the block beyond it. */
const SIDES = [
  { along: [0, 1], beyond: [-1, 0] },
  { along: [1, 0], beyond: [0, 1] },
  { along: [0, -1], beyond: [1, 0] },
  { along: [-1, 0], beyond: [0, -1] },
];

/**
 * The ground's triangles for an eye over one block: every tile nearby, one tile for each block far off,
 * and between them linking tiles, which meet each neighbour at just the corners that it uses.
 */
export function tileGround(tiles: number, eyeColumn: number, eyeRow: number): Uint16Array {
  const side = tiles + 1;
  const indices: number[] = [];
  const isNear = (column: number, row: number) =>
    Math.max(Math.abs(column - eyeColumn), Math.abs(row - eyeRow)) <= NEAR_BLOCKS;

  function addEveryTile(first: number): void {
    for (let z = 0; z < BLOCK_TILES; z++) {
      for (let x = 0; x < BLOCK_TILES; x++) addTile(indices, first + z * side + x, 1, side);
    }
  }

  function addLinkingTile(first: number, facesNear: boolean[]): void {
    const hub = first + side + 1;
    let corner = first;
    SIDES.forEach(({ along: [x, z] }, index) => {
      const edges = facesNear[index] ? BLOCK_TILES : 1;
      const step = ((z * side + x) * BLOCK_TILES) / edges;
      for (let edge = 0; edge < edges; edge++, corner += step) indices.push(hub, corner, corner + step);
    });
  }

  for (let row = 0; row < tiles / BLOCK_TILES; row++) {
    for (let column = 0; column < tiles / BLOCK_TILES; column++) {
      const first = BLOCK_TILES * (row * side + column);
      const facesNear = SIDES.map(({ beyond: [x, z] }) => isNear(column + x, row + z));
      if (isNear(column, row)) addEveryTile(first);
      else if (facesNear.includes(true)) addLinkingTile(first, facesNear);
      else addTile(indices, first, BLOCK_TILES, BLOCK_TILES * side);
    }
  }
  return new Uint16Array(indices);
}
