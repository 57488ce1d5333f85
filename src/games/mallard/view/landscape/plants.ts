import type { Scene } from '@babylonjs/core/scene';
import reedTuft from '../../../../../assets/models/mallard/reed-tuft.model.json?glb';
import reeds from '../../../../../assets/models/mallard/reeds.model.json?glb';
import treeOak from '../../../../../assets/models/mallard/tree-oak.model.json?glb';
import treePine from '../../../../../assets/models/mallard/tree-pine.model.json?glb';
import treePoplar from '../../../../../assets/models/mallard/tree-poplar.model.json?glb';
import { COVER, type Terrain } from '../../../../formats/terrain/schema';
import { between, type Random, seededRandom } from '../../../../math/random';
import { fromAxisAngle, type Quat, rotation } from '../../../../math/rotation';
import { clamp, lerp, smoothstep } from '../../../../math/scalar';
import { type ReadonlyVec3, UP, vec3, vector } from '../../../../math/vector';
import { type Planes, sphereIsWithin } from '../../../../space/frustum';
import { heightOn } from '../../../../space/height-field';
import type { Lighting } from '../../../../view/lighting';
import type { Glaze, ModelBatch } from '../../../../view/model-batch';
import { loadModel } from '../../../../view/models';
import foliageSource from './shaders/foliage.fragment.glsl';
import heavensSource from './shaders/heavens.glsl';

const FOLIAGE = { source: [heavensSource, foliageSource].join('\n') };

/** Clumps of reeds to a square unit, and the most for one corner. */
const REED_DENSITY = 0.2;
const MOST_CLUMPS = 5;
/** Reeds and tufts of grass shrink to nothing at these distances from the eye. */
const REED_SIGHT = 125;
const TUFT_SIGHT = 20;
/** Each makes one tuft. It is a prime, so that reeds do not repeat from row to row. */
const SEEDLING_COUNT = 1499;
/** No part of a plant is farther from its foot than this many times its height. */
const REACH = 1.3;
/** Tufts keep this far above the water. */
const TUFT_FREEBOARD = 0.3;

/** How one plant differs from the next. `x` and `z` run from -1 to 1, and `size` and `luck` from 0 to 1. */
interface Seedling {
  x: number;
  z: number;
  size: number;
  luck: number;
  facing: Quat;
  glaze: Glaze;
}

/** Turns each plant its own way, and colours it somewhere between summer and autumn. */
function sprout(random: Random): Seedling {
  const autumn = between(random, 0, 1) ** 3;
  const vigour = between(random, 0.7, 1.15);
  return {
    x: between(random, -1, 1),
    z: between(random, -1, 1),
    size: between(random, 0, 1),
    luck: between(random, 0, 1),
    facing: fromAxisAngle(rotation(), UP, between(random, -Math.PI, Math.PI)),
    glaze: {
      colour: [vigour * (0.85 + 1.2 * autumn), vigour, vigour * (1 - 0.4 * autumn)],
      metal: 0,
      gloss: 0,
    },
  };
}

function isGrassy({ tiles, tileSize, cover, waterLevel }: Terrain, at: ReadonlyVec3): boolean {
  const column = clamp(Math.round(at[0] / tileSize + tiles / 2), 0, tiles);
  const row = clamp(Math.round(at[2] / tileSize + tiles / 2), 0, tiles);
  return at[1] > waterLevel + TUFT_FREEBOARD && cover[row * (tiles + 1) + column] !== COVER.dirt;
}

/** One patch of tufts repeats over all the ground. This finds the copy of a tuft that is nearest the eye. */
function nearestCopy(coordinate: number, eye: number): number {
  return coordinate + 2 * TUFT_SIGHT * Math.round((eye - coordinate) / (2 * TUFT_SIGHT));
}

/** Gives what draws trees, reeds and grass. It keeps nothing of a terrain, so a changed one costs no more. */
export async function loadPlants(
  scene: Scene,
  lighting: Lighting,
  inView: Planes,
): Promise<(terrain: Terrain, eye: ReadonlyVec3) => void> {
  const batches = await Promise.all([
    ...[treeOak, treePine, treePoplar].map((url) => loadModel(scene, lighting, url, FOLIAGE)),
    ...[reeds, reedTuft].map((url) => loadModel(scene, lighting, url)),
  ]);
  const [oak, pine, poplar, clumpsOfReeds, tufts] = batches;
  const trees = { oak, pine, poplar };
  const random = seededRandom(1);
  const seedlings = Array.from({ length: SEEDLING_COUNT }, () => sprout(random));
  const place = vector();

  function addAtPlace(
    batch: ModelBatch,
    { facing, glaze }: Seedling,
    height: number,
    nearness: number,
  ): void {
    const growth = smoothstep(0, 0.3, nearness);
    if (growth > 0 && sphereIsWithin(place, REACH * height, inView))
      batch.add(place, facing, height * growth, 0, 0, glaze);
  }

  function drawTrees(terrain: Terrain): void {
    for (const [kind, x, z, height] of terrain.trees) {
      vec3.set(place, x, heightOn(terrain, x, z), z);
      const seedling = seedlings[Math.abs(Math.round(x) + 37 * Math.round(z)) % SEEDLING_COUNT];
      addAtPlace(trees[kind], seedling, height, 1);
    }
  }

  function drawReeds(terrain: Terrain, eye: ReadonlyVec3): void {
    const { tiles, tileSize, cover, waterLevel } = terrain;
    const clumps = Math.min(MOST_CLUMPS, REED_DENSITY * tileSize * tileSize);
    const cornerAt = (coordinate: number) => clamp(Math.round(coordinate / tileSize + tiles / 2), 0, tiles);
    const [left, right] = [cornerAt(eye[0] - REED_SIGHT), cornerAt(eye[0] + REED_SIGHT)];
    for (let row = cornerAt(eye[2] - REED_SIGHT); row <= cornerAt(eye[2] + REED_SIGHT); row++) {
      for (let column = left; column <= right; column++) {
        const corner = row * (tiles + 1) + column;
        if (cover[corner] !== COVER.reeds) continue;
        for (let clump = 0; clump < clumps; clump++) {
          const seedling = seedlings[(MOST_CLUMPS * corner + clump) % SEEDLING_COUNT];
          if (clump + seedling.luck > clumps) continue;
          const x = (column - tiles / 2 + 0.55 * seedling.x) * tileSize;
          const z = (row - tiles / 2 + 0.55 * seedling.z) * tileSize;
          vec3.set(place, x, Math.max(heightOn(terrain, x, z), waterLevel - 0.2), z);
          addAtPlace(
            clumpsOfReeds,
            seedling,
            lerp(1.4, 2.5, seedling.size),
            1 - vec3.distance(place, eye) / REED_SIGHT,
          );
        }
      }
    }
  }

  function drawTufts(terrain: Terrain, eye: ReadonlyVec3): void {
    for (const seedling of seedlings) {
      const x = nearestCopy(TUFT_SIGHT * seedling.x, eye[0]);
      const z = nearestCopy(TUFT_SIGHT * seedling.z, eye[2]);
      vec3.set(place, x, heightOn(terrain, x, z), z);
      if (isGrassy(terrain, place))
        addAtPlace(
          tufts,
          seedling,
          lerp(0.25, 0.6, seedling.size),
          1 - vec3.distance(place, eye) / TUFT_SIGHT,
        );
    }
  }

  return (terrain, eye) => {
    for (const batch of batches) batch.begin();
    drawTrees(terrain);
    drawReeds(terrain, eye);
    if (eye[1] - heightOn(terrain, eye[0], eye[2]) < 2 * TUFT_SIGHT) drawTufts(terrain, eye);
    for (const batch of batches) batch.end();
  };
}
