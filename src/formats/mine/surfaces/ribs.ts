import { vec3 } from '../../../math/vector';
import type { Tile } from '../light-tiles';
import { cornersOf, cubeOf, type Mine, NONE, type Side, textureOf } from '../mine';

/** The least upward lean of a side that counts as a floor. */
const FLOOR = 0.7;
/** Units from corner to corner of the widest opening that is a tunnel's, and not a cavern's. */
const WIDEST = 30;

/** The two openings of a cube that is a plain length of tunnel through rock, or else none. */
function endsOf(mine: Mine, cube: number): Side[] {
  const sides = [0, 1, 2, 3, 4, 5].map((side) => 6 * cube + side);
  const ends = sides.filter((side) => mine.joins[side] !== NONE);
  const rock = sides.filter((side) => !ends.includes(side) && /rock|ore/.test(textureOf(mine, side)));
  return ends.length === 2 && ends[0] >> 1 === ends[1] >> 1 && rock.length >= 3 ? ends : [];
}

/**
 * Steel ribs shore up a tunnel's walls and roof wherever one length of it meets the next.
 * This gives, for each tile, a bit for each of its edges that has one. Edge `n` runs on from corner `n`.
 */
export function findRibs(mine: Mine, tiles: readonly Tile[]): Uint8Array {
  const ends = mine.cubes.map((_, cube) => endsOf(mine, cube));
  return Uint8Array.from(tiles, ({ side, corners, normal }) => {
    let edges = 0;
    if (normal[1] > FLOOR) return edges;
    for (const end of ends[cubeOf(side)]) {
      const beyond = cubeOf(mine.joins[end]);
      const isTheirs = beyond < cubeOf(side) && ends[beyond].length > 0;
      if (isTheirs || mine.wallIn[end] !== NONE || mine.joins[side] !== NONE) continue;
      const rim = cornersOf(mine, end);
      if (vec3.distance(mine.corners[rim[0]], mine.corners[rim[2]]) > WIDEST) continue;
      for (let edge = 0; edge < 4; edge++)
        if (rim.includes(corners[edge]) && rim.includes(corners[(edge + 1) % 4])) edges |= 1 << edge;
    }
    return edges;
  });
}
