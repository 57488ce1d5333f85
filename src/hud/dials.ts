import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import type { Colour } from '../view/lighting';
import { createQuads } from '../view/quads';
import fragmentSource from './shaders/dial.fragment.glsl';
import vertexSource from './shaders/dial.vertex.glsl';
import { fitToScreen } from './stamps';

const GROUPS = ['shape', 'paint'];
const MOST_DIALS = 4;

export interface Dial {
  /** -1 is the left half of a ring round the middle of the screen, and 1 the right. */
  side: -1 | 1;
  /** In halves of the screen's shorter side. */
  radius: number;
  /** The share that is filled, from the foot up, and the larger share that was filled a moment ago. */
  filled: number;
  wasFilled: number;
  colour: Colour;
  opacity: number;
}

/** Semicircular bars. Each pixel compares its own angle with the share, so they sweep without steps. */
export function createDials(overlay: Scene) {
  const material = new ShaderMaterial(
    'dials',
    overlay,
    { vertexSource, fragmentSource },
    { attributes: ['position', ...GROUPS], needAlphaBlending: true },
  );
  const toScreen = [1, 1];
  const { data, claim, flush } = createQuads(material.setArray2('toScreen', toScreen), GROUPS, MOST_DIALS);

  return {
    add({ side, radius, filled, wasFilled, colour, opacity }: Dial): void {
      const first = claim();
      if (first >= 0) data.set([side, radius, filled, wasFilled, ...colour, opacity], first);
    },
    flush(): void {
      fitToScreen(toScreen);
      flush();
    },
  };
}

export type Dials = ReturnType<typeof createDials>;
