import { clamp } from '../math/scalar';
import { type ReadonlyVec3, vec3 } from '../math/vector';
import { createPaneShadows } from './pane-shadows';

/** Depths are 16 bits, on a scale of doublings that ends this far away. Nearer things have greater keys. */
const FARTHEST_DOUBLING = 12;
const KEYS_PER_DOUBLING = 4096;
const NEAREST_KEY = 0xffff;
/** Panes that hide each other in a ring have no right order, so the search for one must end. */
const MOST_PASSES = 8;

/**
 * Puts sprites and triangles of panes in order from back to front. Sprites go by distance. A pane has no
 * one distance, so whatever overlaps it on the screen goes by the side of it that it is on.
 */
export interface DrawOrder {
  addSprite(at: ReadonlyVec3, radius: number): void;
  /** Triangles that share a `middle` stay together, unless one hides the other. */
  addTriangle(a: ReadonlyVec3, b: ReadonlyVec3, c: ReadonlyVec3, middle: ReadonlyVec3): void;
  /** Lists what was added since the last sort, numbered from 0. Ties keep their order. */
  sort(): Uint16Array;
}

/** `eye` is read as each thing is added. */
export function createDrawOrder(eye: ReadonlyVec3, mostSprites: number, mostTriangles: number): DrawOrder {
  const capacity = mostSprites + mostTriangles;
  const keys = new Uint16Array(capacity);
  const order = new Uint16Array(capacity);
  const halfSorted = new Uint16Array(capacity);
  const starts = new Uint16Array(257);
  const shadows = createPaneShadows(mostTriangles);
  const triangleItems = new Uint16Array(mostTriangles);
  const spriteItems = new Uint16Array(mostSprites);
  /** Each sprite's place from the eye, and its radius. */
  const balls = new Float64Array(4 * mostSprites);
  const overlapping = new Uint16Array(mostSprites);
  const leastKeys = new Uint16Array(mostSprites);
  const mostKeys = new Uint16Array(mostSprites);
  let sprites = 0;
  let triangles = 0;

  function keyOf(point: ReadonlyVec3): number {
    const doublings = FARTHEST_DOUBLING - Math.log2(vec3.squaredDistance(eye, point)) / 2;
    return clamp(Math.round(doublings * KEYS_PER_DOUBLING), 1, NEAREST_KEY - 1);
  }

  function sortByByte(to: Uint16Array, from: Uint16Array, shift: number): void {
    const count = sprites + triangles;
    starts.fill(0);
    for (let item = 0; item < count; item++) starts[((keys[item] >> shift) & 255) + 1]++;
    for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
    for (let place = 0; place < count; place++)
      to[starts[(keys[from[place]] >> shift) & 255]++] = from[place];
  }

  function sortByKey(): void {
    sortByByte(halfSorted, order, 0);
    sortByByte(order, halfSorted, 8);
  }

  /** Pushes each triangle back behind those that hide it, leaving a key between. Tells whether any moved. */
  function pushTrianglesBack(): boolean {
    let moved = false;
    for (let near = 0; near < triangles; near++) {
      const behind = Math.max(keys[triangleItems[near]] - 2, 1);
      for (let far = 0; far < triangles; far++) {
        if (keys[triangleItems[far]] <= behind || !shadows.hides(near, far)) continue;
        keys[triangleItems[far]] = behind;
        moved = true;
      }
    }
    return moved;
  }

  /** Where they disagree, the triangles in line with a sprite's centre overrule those that its rim meets. */
  function fitSpritesRound(triangle: number): void {
    const paneKey = keys[triangleItems[triangle]];
    const count = shadows.findOverlapping(overlapping, triangle, balls, sprites);
    for (let index = 0; index < count; index++) {
      const sprite = overlapping[index];
      const item = spriteItems[sprite];
      const isBeyond = shadows.isBeyond(triangle, balls, 4 * sprite);
      const wanted = isBeyond ? Math.min(keys[item], paneKey - 1) : Math.max(keys[item], paneKey + 1);
      if (shadows.isInLineWithCentre(triangle, balls, 4 * sprite)) {
        if (isBeyond) mostKeys[sprite] = Math.min(mostKeys[sprite], paneKey - 1);
        else leastKeys[sprite] = Math.max(leastKeys[sprite], paneKey + 1);
      }
      keys[item] = clamp(wanted, leastKeys[sprite], mostKeys[sprite]);
    }
  }

  return {
    addSprite(at, radius) {
      const item = sprites + triangles;
      keys[item] = keyOf(at);
      for (let axis = 0; axis < 3; axis++) balls[4 * sprites + axis] = at[axis] - eye[axis];
      balls[4 * sprites + 3] = radius;
      spriteItems[sprites++] = item;
    },
    addTriangle(a, b, c, middle) {
      const item = sprites + triangles;
      keys[item] = keyOf(middle);
      shadows.cast(triangles, eye, a, b, c);
      triangleItems[triangles++] = item;
    },
    sort() {
      for (let item = 0; item < sprites + triangles; item++) order[item] = item;
      sortByKey();
      if (triangles > 0) {
        for (let pass = 0; pass < MOST_PASSES; pass++) if (!pushTrianglesBack()) break;
        leastKeys.fill(0);
        mostKeys.fill(NEAREST_KEY);
        for (let triangle = 0; triangle < triangles; triangle++) fitSpritesRound(triangle);
        // Sprites that a pane has pushed to one key keep the order of their distances.
        sortByKey();
      }
      sprites = 0;
      triangles = 0;
      return order;
    },
  };
}
