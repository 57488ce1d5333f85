import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import type { ReadonlyQuat } from '../../../math/rotation';
import { FORWARD, type ReadonlyVec3, RIGHT, UP, vec3 } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import { createQuads } from '../../../view/quads';
import fragmentSource from './shaders/hologram.fragment.glsl';
import vertexSource from './shaders/hologram.vertex.glsl';

/** In the order that the shaders number them. */
const FIGURES = {
  veil: 0,
  line: 1,
  wall: 2,
  gate: 3,
  frontier: 4,
  solid: 5,
  key: 6,
  reactor: 7,
  exit: 8,
  goal: 9,
  halo: 10,
};
export type Figure = keyof typeof FIGURES;

const GROUPS = ['firstAndFigure', 'second', 'third', 'fourth', 'paint'];

/** Figures that are drawn in one call, and stay until the next `flush`. */
export interface Plate {
  /** A face has four corners, a line two, and a badge one. Colours are as the screen shows them. */
  add(
    figure: Figure,
    colour: Colour,
    strength: number,
    a: ReadonlyVec3,
    b?: ReadonlyVec3,
    c?: ReadonlyVec3,
    d?: ReadonlyVec3,
  ): void;
  flush(): void;
  render(): void;
  dispose(): void;
}

/** Draws lines, faces and badges in perspective, over the finished picture. */
export interface Hologram {
  /** Looks at `focus` from `range` away. */
  look(focus: ReadonlyVec3, facing: ReadonlyQuat, range: number, clock: number): void;
  createPlate(capacity: number): Plate;
}

export function createHologram(overlay: Scene): Hologram {
  const material = new ShaderMaterial(
    'hologram',
    overlay,
    { vertexSource, fragmentSource },
    { attributes: ['position', ...GROUPS], uniforms: ['range', 'seconds'], needAlphaBlending: true },
  );
  material.disableDepthWrite = true;
  const triples = { focus: [0, 0, 0], right: [0, 0, 0], up: [0, 0, 0], forward: [0, 0, 0] };
  const screen = [1, 1];
  for (const [uniform, values] of Object.entries(triples)) material.setArray3(uniform, values);
  material.setArray2('screen', screen);

  return {
    look(focus, facing, range, clock) {
      vec3.copy(triples.focus, focus);
      vec3.transformQuat(triples.right, RIGHT, facing);
      vec3.transformQuat(triples.up, UP, facing);
      vec3.transformQuat(triples.forward, FORWARD, facing);
      material.setFloat('range', range).setFloat('seconds', clock);
    },
    createPlate(capacity) {
      const { mesh, data, claim, flush } = createQuads(material, GROUPS, capacity);
      // No camera sees it, so its owner chooses when it is drawn.
      mesh.layerMask = 0;
      flush();
      return {
        add(figure, colour, strength, a, b = a, c = b, d = c) {
          const first = claim();
          if (first < 0) return;
          data.set(a, first);
          data[first + 3] = FIGURES[figure];
          data.set(b, first + 4);
          data.set(c, first + 8);
          data.set(d, first + 12);
          data.set(colour, first + 16);
          data[first + 19] = strength;
        },
        flush,
        render() {
          screen[0] = overlay.getEngine().getRenderWidth(true);
          screen[1] = overlay.getEngine().getRenderHeight(true);
          mesh.render(mesh.subMeshes[0], true);
        },
        dispose: () => mesh.dispose(),
      };
    },
  };
}
