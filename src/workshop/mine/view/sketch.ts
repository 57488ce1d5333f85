import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { cornersOf, type Mine, NONE, textureOf } from '../../../formats/mine/mine';
import { MOST_CUBES, type TextureName } from '../../../formats/mine/schema';
import type { Colour, Lighting } from '../../../view/lighting';
import { createQuads } from '../../../view/quads';
import fragmentSource from './sketch.fragment.glsl';
import vertexSource from './sketch.vertex.glsl';

const GROUPS = ['first', 'second', 'third', 'fourth'];
/** Roughly as each looks from afar. */
const TINTS: Record<TextureName, Colour> = {
  rock: [0.13, 0.085, 0.06],
  ore: [0.11, 0.08, 0.08],
  ice: [0.14, 0.22, 0.3],
  plate: [0.1, 0.11, 0.13],
  tread: [0.09, 0.09, 0.09],
  hazard: [0.24, 0.17, 0.02],
  conduit: [0.07, 0.09, 0.09],
  screen: [0.03, 0.14, 0.15],
  lava: [0.8, 0.16, 0.02],
  sky: [0.02, 0.03, 0.09],
};
const WALL_TINT: Colour = [0.3, 0.22, 0.1];

/** Gives what shows some cubes in flat colours, in place of those that it showed before. */
export function createSketch(lighting: Lighting): (mine: Mine, cubes: Iterable<number>) => void {
  const material = lighting.material('sketch', vertexSource, fragmentSource, {
    attributes: ['position', ...GROUPS],
  });
  const { data, claim, flush } = createQuads(material, GROUPS, 6 * MOST_CUBES);
  material.backFaceCulling = true;
  material.sideOrientation = Mesh.BACKSIDE;

  return (mine, cubes) => {
    for (const cube of cubes) {
      for (let side = 6 * cube; side < 6 * cube + 6; side++) {
        const isWall = mine.wallIn[side] !== NONE;
        if (mine.joins[side] !== NONE && !isWall) continue;
        const tint = isWall ? WALL_TINT : TINTS[textureOf(mine, side)];
        const at = claim();
        for (const [step, corner] of cornersOf(mine, side).entries()) {
          data.set(mine.corners[corner], at + 4 * step);
          data[at + 4 * step + 3] = tint[step] ?? 0;
        }
      }
    }
    flush();
  };
}
