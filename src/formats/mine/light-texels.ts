import { type Vec3, vec3, vector } from '../../math/vector';
import type { Space } from '../../space/space';
import { sampleSquare } from './light-shadows';
import { pointOnTile, type Tile } from './light-tiles';
import type { Mine } from './mine';

/** Units off the wall, and the share of a tile in from its edges, at which light is measured. */
const LIFT = 0.15;
const INSET = 0.015;
/** Other walls within about this many units darken a spot. */
const NOOK = 2.4;

/** Where the texels of the light map lie in the mine. Each tile has `span` by `span` of them. */
export interface Texels {
  places: Float32Array;
  /** From 1 in the open down to 0 in a corner. */
  exposure: Float32Array;
  placeOf(texel: number): Vec3;
}

export function placeTexels(mine: Mine, tiles: readonly Tile[], span: number, space: Space): Texels {
  const area = span * span;
  const places = new Float32Array(3 * area * tiles.length);
  const exposure = new Float32Array(area * tiles.length);
  const point = vector();
  const share = (step: number) => INSET + ((1 - 2 * INSET) * step) / (span - 1);
  const placeOf = (texel: number) =>
    vec3.set(point, places[3 * texel], places[3 * texel + 1], places[3 * texel + 2]);

  for (const [index, tile] of tiles.entries()) {
    const first = index * area;
    for (let place = 0; place < area; place++) {
      pointOnTile(point, mine, tile, share(place % span), share(Math.floor(place / span)));
      for (let axis = 0; axis < 3; axis++)
        places[3 * (first + place) + axis] = point[axis] + LIFT * tile.normal[axis];
    }
    sampleSquare(exposure.subarray(first, first + area), span, span > 7 ? 0.3 : 0, (place) => {
      vec3.scaleAndAdd(point, placeOf(first + place), tile.normal, NOOK);
      return space.clearance(point, NOOK) / NOOK;
    });
  }
  return { places, exposure, placeOf };
}
