import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { createHit, type Space } from '../../space/space';

/** A lamp is a ball this wide in radius, which is what softens its shadows. */
const LAMP_RADIUS = 1.3;
/** Rays go to the corners of a tetrahedron in it. */
const SPREAD = [
  [1, 1, 1],
  [-1, -1, 1],
  [1, -1, -1],
  [-1, 1, -1],
].map((corner) => vec3.normalize(vector(), corner));
/** The most steps between texels that are always measured. */
const COARSEST = 6;
const UNKNOWN = -1;

/**
 * Fills a square with what `measure` gives for each place in it. A block whose corners differ
 * by no more than `tolerance` is blended from them, so that rays are spent only on the edges of shadows.
 */
export function sampleSquare(
  out: Float32Array,
  span: number,
  tolerance: number,
  measure: (place: number) => number,
): void {
  const known = (place: number) => {
    if (out[place] === UNKNOWN) out[place] = measure(place);
    return out[place];
  };
  function fill(first: number, size: number): void {
    const a = known(first);
    const b = known(first + size);
    const c = known(first + size * span);
    const d = known(first + size * span + size);
    if (size === 1) return;
    if (size > COARSEST || Math.max(a, b, c, d) - Math.min(a, b, c, d) > tolerance) {
      const part = size % 2 === 0 ? size / 2 : 1;
      for (let y = 0; y < size; y += part)
        for (let x = 0; x < size; x += part) fill(first + y * span + x, part);
      return;
    }
    for (let y = 0; y <= size; y++) {
      const left = a + ((c - a) * y) / size;
      const step = (b + ((d - b) * y) / size - left) / size;
      for (let x = 0, place = first + y * span; x <= size; x++, place++)
        if (out[place] === UNKNOWN) out[place] = left + step * x;
    }
  }
  out.fill(UNKNOWN);
  fill(0, span - 1);
}

const hit = createHit();
const direction = vector();

/** Gives the share of a lamp that can be seen from a point. A rough answer is all or nothing, for one ray. */
export function shadowsOf(
  space: Space,
  lamp: ReadonlyVec3,
): (point: ReadonlyVec3, isRough?: boolean) => number {
  const radius = 0.9 * space.clearance(lamp, LAMP_RADIUS);
  const bulbs = SPREAD.map((offset) => vec3.scaleAndAdd(vector(), lamp, offset, radius));
  function sees(point: ReadonlyVec3, bulb: number): number {
    const range = vec3.length(vec3.subtract(direction, bulbs[bulb], point));
    return range > 0 && space.ray(point, vec3.scale(direction, direction, 1 / range), range, hit) ? 0 : 1;
  }
  return (point, isRough) => {
    if (isRough) return sees(point, 0);
    const seen = sees(point, 0) + sees(point, 1);
    return seen === 1 ? (1 + sees(point, 2) + sees(point, 3)) / 4 : seen / 2;
  };
}
