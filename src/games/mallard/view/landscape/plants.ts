import reedTuft from '../../../../../assets/models/mallard/reed-tuft.model.json?glb';
import reeds from '../../../../../assets/models/mallard/reeds.model.json?glb';
import treeOak from '../../../../../assets/models/mallard/tree-oak.model.json?glb';
import treePine from '../../../../../assets/models/mallard/tree-pine.model.json?glb';
import treePoplar from '../../../../../assets/models/mallard/tree-poplar.model.json?glb';
import { COVER, type Terrain } from '../../../../formats/terrain/schema';
import { between, type Random, seededRandom } from '../../../../math/random';
import { fromAxisAngle, type Quat, rotation } from '../../../../math/rotation';
import { clamp, smoothstep } from '../../../../math/scalar';
import { type ReadonlyVec3, UP, type Vec3, vec3, vector } from '../../../../math/vector';
import { cornerPositions, heightOn } from '../../../../space/height-field';
import type { Glaze, ModelBatch } from '../../../../view/model-batch';
import { TREES } from './trees';

export const LANDSCAPE_MODELS = { treeOak, treePine, treePoplar, reeds, reedTuft } as const;

export type LandscapeModel = keyof typeof LANDSCAPE_MODELS;

const CLUMPS_PER_CORNER = 5;
/** Reeds and tufts of grass shrink to nothing at these distances from the eye. */
const REED_SIGHT = 125;
const TUFT_SIGHT = 20;
const TUFT_COUNT = 1500;
/** Tufts keep this far above the water. */
const TUFT_FREEBOARD = 0.3;

interface Plant {
  at: Vec3;
  facing: Quat;
  height: number;
  glaze: Glaze;
}

/** Turns each plant its own way, and colours it somewhere between summer and autumn. */
function sprout(random: Random, at: Vec3, height: number): Plant {
  const autumn = between(random, 0, 1) ** 3;
  const vigour = between(random, 0.7, 1.15);
  return {
    at,
    height,
    facing: fromAxisAngle(rotation(), UP, between(random, -Math.PI, Math.PI)),
    glaze: {
      colour: [vigour * (0.85 + 1.2 * autumn), vigour, vigour * (1 - 0.4 * autumn)],
      metal: 0,
      gloss: 0,
    },
  };
}

function sowReeds(terrain: Terrain, random: Random): Plant[] {
  const corners = cornerPositions(terrain);
  const stray = () => between(random, -0.55, 0.55) * terrain.tileSize;
  return [...terrain.cover].flatMap((cover, corner) =>
    Array.from({ length: cover === COVER.reeds ? CLUMPS_PER_CORNER : 0 }, () => {
      const x = corners[3 * corner] + stray();
      const z = corners[3 * corner + 2] + stray();
      const foot = Math.max(heightOn(terrain, x, z), terrain.waterLevel - 0.2);
      return sprout(random, vector(x, foot, z), between(random, 1.4, 2.5));
    }),
  );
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

function addNearby(batch: ModelBatch, plant: Plant, at: ReadonlyVec3, nearness: number): void {
  const growth = smoothstep(0, 0.3, nearness);
  if (growth > 0) batch.add(at, plant.facing, plant.height * growth, 0, 0, plant.glaze);
}

/** Plants a terrain's trees, reeds and grass, and returns what draws them. */
export function plant(
  terrain: Terrain,
  models: Record<LandscapeModel, ModelBatch>,
): (eye: ReadonlyVec3) => void {
  const random = seededRandom(1);
  const trees = terrain.trees.map(([kind, x, z, height]) => ({
    batch: models[TREES[kind].model],
    ...sprout(random, vector(x, heightOn(terrain, x, z), z), height),
  }));
  const clumps = sowReeds(terrain, random);
  const inPatch = () => between(random, -TUFT_SIGHT, TUFT_SIGHT);
  const tufts = Array.from({ length: TUFT_COUNT }, () =>
    sprout(random, vector(inPatch(), 0, inPatch()), between(random, 0.25, 0.6)),
  );
  const place = vector();

  return (eye) => {
    for (const { batch, at, facing, height, glaze } of trees) batch.add(at, facing, height, 0, 0, glaze);
    for (const clump of clumps)
      addNearby(models.reeds, clump, clump.at, 1 - vec3.distance(clump.at, eye) / REED_SIGHT);
    for (const tuft of tufts) {
      const x = nearestCopy(tuft.at[0], eye[0]);
      const z = nearestCopy(tuft.at[2], eye[2]);
      vec3.set(place, x, heightOn(terrain, x, z), z);
      if (isGrassy(terrain, place))
        addNearby(models.reedTuft, tuft, place, 1 - vec3.distance(place, eye) / TUFT_SIGHT);
    }
  };
}
