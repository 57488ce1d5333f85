import { ORIGIN, type ReadonlyVec3 } from '../math/vector';
import type { Colour, Lighting } from './lighting';
import { createQuads } from './quads';
import fragmentSource from './shaders/sprite.fragment.glsl';
import vertexSource from './shaders/sprite.vertex.glsl';

/** In the order that sprite.fragment.glsl numbers them. */
const SHAPES = { glow: 0, ring: 1, puff: 2, beam: 3, orb: 4 };
export type Shape = keyof typeof SHAPES;

const GROUPS = ['placeAndSize', 'paint', 'stretchAndShape'];
const MOST_SPRITES = 3000;

/** Glowing things that always face the eye. */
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
  flush(): void;
}

export function createSprites(lighting: Lighting): Sprites {
  const material = lighting.material('sprites', vertexSource, fragmentSource, {
    attributes: ['position', ...GROUPS],
    needAlphaBlending: true,
  });
  const { data, claim, flush } = createQuads(material, GROUPS, MOST_SPRITES);
  return {
    add(shape, at, size, colour, opacity, stretch = ORIGIN) {
      const first = claim();
      if (first < 0) return;
      data.set(at, first);
      data[first + 3] = size;
      data.set(colour, first + 4);
      data[first + 7] = opacity;
      data.set(stretch, first + 8);
      data[first + 11] = SHAPES[shape];
    },
    flush,
  };
}
