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
  let slots = MOST_LIGHTS;

  function weakestSlot(): number {
    let weakest = 0;
    for (let slot = 1; slot < slots; slot++) {
      if (importances[slot] < importances[weakest]) weakest = slot;
    }
    return weakest;
  }

  return {
    places,
    colours,
    count,
    clear(most = MOST_LIGHTS): void {
      slots = most;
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

/** Numbers for each light in a `LightList`: its position, its reach, its colour and one to spare. */
export const LIGHT_SIZE = 8;

/** Any number of lights. It allocates only when it holds more than it ever has. */
export interface LightList {
  count: number;
  values: Float32Array;
  add(at: ReadonlyVec3, colour: Colour, reach: number): void;
}

export function createLightList(): LightList {
  const list: LightList = {
    count: 0,
    values: new Float32Array(LIGHT_SIZE * MOST_LIGHTS),
    add(at, colour, reach) {
      const first = LIGHT_SIZE * list.count++;
      if (first === list.values.length) {
        const full = list.values;
        list.values = new Float32Array(2 * first);
        list.values.set(full);
      }
      for (let axis = 0; axis < 3; axis++) {
        list.values[first + axis] = at[axis];
        list.values[first + 4 + axis] = colour[axis];
      }
      list.values[first + 3] = reach;
    },
  };
  return list;
}
