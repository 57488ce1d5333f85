import { between, seededRandom } from '../../../math/random';
import { smoothstep } from '../../../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import type { Sprites } from '../../../view/sprites';

const COUNT = 90;
/** Units across the box round the eye that they are kept in. */
const BOX = 26;
const SIZE = 0.045;
/** Seconds of the ship's own motion that each is drawn out along. */
const STREAK = 0.008;

/** Dust that hangs in the air, and so shows how the ship is drifting. */
export function createMotes(sprites: Sprites, eye: ReadonlyVec3, velocity: ReadonlyVec3) {
  const random = seededRandom(3);
  const within = (most: number) => between(random, -most, most);
  const motes = Array.from({ length: COUNT }, () => ({
    start: vector(within(BOX), within(BOX), within(BOX)),
    drift: vector(within(0.3), 0.3 + within(0.4), within(0.3)),
  }));
  const at = vector();
  const stretch = vector();

  return (clock: number, colour: Colour): void => {
    vec3.scale(stretch, velocity, STREAK);
    for (const { start, drift } of motes) {
      vec3.scaleAndAdd(at, start, drift, clock);
      for (let axis = 0; axis < 3; axis++) at[axis] -= BOX * Math.round((at[axis] - eye[axis]) / BOX);
      const range = vec3.distance(at, eye);
      const opacity = smoothstep(1.5, 3, range) * (1 - smoothstep(0.25 * BOX, 0.5 * BOX, range));
      if (opacity > 0) sprites.add('glow', at, SIZE, colour, opacity, stretch);
    }
  };
}
