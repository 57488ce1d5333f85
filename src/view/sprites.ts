import { ORIGIN, type ReadonlyVec3, vec3 } from '../math/vector';
import { createDrawOrder } from './draw-order';
import type { Colour, Lighting } from './lighting';
import { createQuads } from './quads';
import fragmentSource from './shaders/sprite.fragment.glsl';
import vertexSource from './shaders/sprite.vertex.glsl';

/** In the order that sprite.fragment.glsl numbers them. */
const SHAPES = { glow: 0, ring: 1, puff: 2, beam: 3, orb: 4, smoke: 5, star: 6, cloud: 7, laser: 8 };
export type Shape = keyof typeof SHAPES;
/** In place of a shape, for a triangle of a pane. */
const PANE = -1;

const GROUPS = ['placeAndSize', 'paint', 'stretchAndShape', 'paneDetails'];
const MOST_SPRITES = 3000;
const MOST_PANES = 256;

/** A see-through sheet, which may be folded between its first and third corners. */
export interface Pane {
  corners: readonly ReadonlyVec3[];
  middle: ReadonlyVec3;
  /** From the first corner to the second, and from the second to the third. */
  width: number;
  height: number;
  /** What it is made of, as the game's shader numbers it. */
  kind: number;
}

/** Glows and smoke that always face the eye, and panes, all drawn from back to front in one call. */
export interface Sprites {
  /** It is drawn out from `at` by `stretch` both ways, which makes a streak or a beam. */
  add(
    shape: Shape,
    at: ReadonlyVec3,
    size: number,
    colour: Colour,
    opacity: number,
    stretch?: ReadonlyVec3,
  ): void;
  /** Needed before any pane is added. `source` defines `paintPane`, which sprite.fragment.glsl calls. */
  paintPanesWith(source: string): void;
  /** It is whole at an `openness` of 0, and gone at 1. */
  addPane(pane: Pane, openness: number): void;
  flush(): void;
}

/** `eye` is a position that its owner keeps up to date. */
export function createSprites(lighting: Lighting, eye: ReadonlyVec3): Sprites {
  const material = lighting.material('sprites', vertexSource, fragmentSource, {
    attributes: ['position', ...GROUPS],
    needAlphaBlending: true,
  });
  const { data, claim, flush } = createQuads(material, GROUPS, MOST_SPRITES + 2 * MOST_PANES);
  const order = createDrawOrder(eye, MOST_SPRITES, 2 * MOST_PANES);
  let sprites = 0;
  let panes = 0;

  function describe(at: number, triple: ReadonlyVec3, fourth: number): void {
    data[at] = triple[0];
    data[at + 1] = triple[1];
    data[at + 2] = triple[2];
    data[at + 3] = fourth;
  }

  return {
    add(shape, at, size, colour, opacity, stretch = ORIGIN) {
      if (sprites === MOST_SPRITES) return;
      sprites++;
      const first = claim();
      describe(first, at, size);
      describe(first + 4, colour, opacity);
      describe(first + 8, stretch, SHAPES[shape]);
      order.addSprite(at, size + vec3.length(stretch));
    },
    paintPanesWith(source) {
      material.shaderPath = { vertexSource, fragmentSource: `${source}\n${fragmentSource}` };
      material.setDefine('PANES', true);
    },
    addPane({ corners, middle, width, height, kind }, openness) {
      if (panes === MOST_PANES) return;
      panes++;
      for (let half = 0; half < 2; half++) {
        const first = claim();
        describe(first, corners[0], half);
        describe(first + 4, corners[1 + 2 * half], 0);
        describe(first + 8, corners[2], PANE);
        data[first + 12] = width;
        data[first + 13] = height;
        data[first + 14] = kind;
        data[first + 15] = openness;
        order.addTriangle(corners[0], corners[1 + 2 * half], corners[2], middle);
      }
    },
    flush() {
      flush(order.sort());
      sprites = 0;
      panes = 0;
    },
  };
}
