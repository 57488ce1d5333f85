import { between } from '../../../math/random';
import { smoothstep } from '../../../math/scalar';
import { TAU } from '../../../math/trig';
import { vec3, vector } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Frame } from '../../../view/presentation';
import { FIELD_DEPTH } from '../rules/courses';
import { weatherNow } from '../rules/field';
import type { StormWorld } from '../state';

const MOTES = 90;
/** Units: how far ahead they appear, and between which they pass the ship. */
const DEPTH = 110;
const GAP = [9, 42];
const STREAK_SECONDS = 0.022;
const COLOUR: Colour = [0.55, 0.75, 1.5];

/** Motes that stream past at the pace of the weather, to give the storm a wind. */
export function createDust({ sprites, random }: Painter, world: StormWorld) {
  const motes = Array.from({ length: MOTES }, () => {
    const [angle, gap] = [between(random, 0, TAU), between(random, GAP[0], GAP[1])];
    return vector(gap * Math.cos(angle), gap * Math.sin(angle), between(random, 0, DEPTH));
  });
  const stretch = vector();

  return {
    draw({ seconds, bob }: Frame): void {
      // It makes the eye seem to move.
      if (!bob) return;
      const speed = FIELD_DEPTH / weatherNow(world).crossingSeconds;
      vec3.set(stretch, 0, 0, speed * STREAK_SECONDS);
      for (const mote of motes) {
        mote[2] = (mote[2] + DEPTH - ((speed * seconds) % DEPTH)) % DEPTH;
        sprites.add('glow', mote, 0.13, COLOUR, 0.8 * smoothstep(DEPTH, DEPTH / 3, mote[2]), stretch);
      }
    },
  };
}
