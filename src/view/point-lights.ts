import { type ReadonlyVec3, vec3 } from '../math/vector';

/** Red, green and blue as linear light, which may exceed 1. */
export type Colour = readonly [number, number, number];

export const MOST_LIGHTS = 8;

/** The lights that matter most to one frame, laid out as the shaders' uniforms. */
export function createPointLights() {
  const places: number[] = new Array(4 * MOST_LIGHTS).fill(0);
  const colours: number[] = new Array(3 * MOST_LIGHTS).fill(0);
  const count = [0];
  const importances = new Float64Array(MOST_LIGHTS);

  function weakestSlot(): number {
    let weakest = 0;
    for (let slot = 1; slot < MOST_LIGHTS; slot++) {
      if (importances[slot] < importances[weakest]) weakest = slot;
    }
    return weakest;
  }

  return {
    places,
    colours,
    count,
    clear(): void {
      count[0] = 0;
      importances.fill(0);
    },
    add(eye: ReadonlyVec3, at: ReadonlyVec3, colour: Colour, reach: number): void {
      const shareOfView = (reach * reach) / (reach * reach + vec3.squaredDistance(eye, at));
      const importance = (colour[0] + colour[1] + colour[2]) * shareOfView;
      const slot = weakestSlot();
      if (!(importance > importances[slot])) return;
      importances[slot] = importance;
      count[0] = Math.max(count[0], slot + 1);
      for (let axis = 0; axis < 3; axis++) {
        places[4 * slot + axis] = at[axis];
        colours[3 * slot + axis] = colour[axis];
      }
      places[4 * slot + 3] = reach;
    },
  };
}
