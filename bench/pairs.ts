import { ActiveCollisionTypes, ColliderDesc, init, VectorOps, World } from '@dimforge/rapier3d-simd-compat';
import { between, pointInBall, seededRandom } from '../src/math/random';
import { vector } from '../src/math/vector';
import { TICK_SECONDS } from '../src/sim/time';
import { BOX_FLOATS } from '../src/space/boxes';
import { createOctree, rebuildOctree } from '../src/space/octree';
import { forEachOverlap } from '../src/space/pairs';
import type { Contest, Contests } from './contest';

const SPHERES_A_UNIT_OF_VOLUME = 0.5;
const RADII = { least: 0.25, most: 0.5 };
const LARGE_RADII = { least: 4, most: 8 };
/** Units a second. */
const TOP_SPEED = 3;
/** Each run plays the next of these ticks. They go forward and then back, so that the crowd stays as dense. */
const TICKS_EACH_WAY = 20;
const WARM_UP_TICKS = 30;
/** Units. Rapier works in single precision, so spheres this near to just touching may go either way. */
const ROUNDING = 1e-5;

interface Crowd {
  radii: Float32Array;
  /** The centres at each tick. */
  frames: Float32Array[];
}

/** One side of the race. */
interface Finder {
  update(centres: Float32Array): void;
  /** The pairs of the last update, each as the lower index times the count, plus the higher. */
  pairs(): Set<number>;
}

function crowdOf(count: number, largeCount: number): Crowd {
  const random = seededRandom(1);
  const width = Math.cbrt(count / SPHERES_A_UNIT_OF_VOLUME);
  const radii = Float32Array.from({ length: count }, (_, sphere) => {
    const { least, most } = sphere < largeCount ? LARGE_RADII : RADII;
    return between(random, least, most);
  });
  const starts = Float32Array.from({ length: count * 3 }, () => between(random, 0, width));
  const ways = Array.from(radii).flatMap(() => [...pointInBall(vector(), random)]);
  const frames = Array.from({ length: 2 * TICKS_EACH_WAY }, (_, tick) => {
    const seconds = Math.min(tick, 2 * TICKS_EACH_WAY - tick) * TICK_SECONDS;
    return starts.map((start, part) => start + ways[part] * TOP_SPEED * seconds);
  });
  return { radii, frames };
}

function gapBetween(centres: Float32Array, radii: Float32Array, first: number, second: number): number {
  const x = centres[first * 3] - centres[second * 3];
  const y = centres[first * 3 + 1] - centres[second * 3 + 1];
  const z = centres[first * 3 + 2] - centres[second * 3 + 2];
  return Math.sqrt(x * x + y * y + z * z) - radii[first] - radii[second];
}

function octreeFinder({ radii }: Crowd): Finder {
  const count = radii.length;
  const tree = createOctree(count);
  const ids = Uint32Array.from(radii.keys());
  const found = new Uint32Array(count * 4);
  let foundCount = 0;
  return {
    update(centres) {
      const { boxes } = tree;
      for (let sphere = 0; sphere < count; sphere++) {
        const radius = radii[sphere];
        const x = centres[sphere * 3];
        const y = centres[sphere * 3 + 1];
        const z = centres[sphere * 3 + 2];
        const box = sphere * BOX_FLOATS;
        boxes[box] = x - radius;
        boxes[box + 1] = y - radius;
        boxes[box + 2] = z - radius;
        boxes[box + 3] = x + radius;
        boxes[box + 4] = y + radius;
        boxes[box + 5] = z + radius;
      }
      rebuildOctree(tree, ids);
      foundCount = 0;
      forEachOverlap(tree, (first, second) => {
        found[foundCount] = first * count + second;
        foundCount += +(gapBetween(centres, radii, first, second) <= 0);
      });
    },
    pairs: () => new Set(found.subarray(0, foundCount)),
  };
}

/** Sensors with no bodies, moved and stepped through the raw bindings. Reading its pairs out is not timed. */
function rapierFinder({ radii, frames: [starts] }: Crowd): Finder {
  const world = new World({ x: 0, y: 0, z: 0 });
  world.integrationParameters.normalizedPredictionDistance = 0;
  world.maxCcdSubsteps = 0;
  const handles = Array.from(radii, (radius, sphere) => {
    const ball = ColliderDesc.ball(radius)
      .setSensor(true)
      .setActiveCollisionTypes(ActiveCollisionTypes.FIXED_FIXED);
    return world.createCollider(
      ball.setTranslation(starts[sphere * 3], starts[sphere * 3 + 1], starts[sphere * 3 + 2]),
    ).handle;
  });
  const sphereOf = new Map(handles.map((handle, sphere) => [handle, sphere]));
  const gravity = VectorOps.intoRaw(world.gravity);
  const colliders = world.colliders.raw;
  return {
    update(centres) {
      for (let sphere = 0; sphere < handles.length; sphere++) {
        const at = sphere * 3;
        colliders.coSetTranslation(handles[sphere], centres[at], centres[at + 1], centres[at + 2]);
      }
      world.physicsPipeline.raw.step(
        gravity,
        world.integrationParameters.raw,
        world.islands.raw,
        world.broadPhase.raw,
        world.narrowPhase.raw,
        world.bodies.raw,
        colliders,
        world.softBodies.raw,
        world.impulseJoints.raw,
        world.multibodyJoints.raw,
        world.ccdSolver.raw,
      );
    },
    pairs() {
      const pairs = new Set<number>();
      handles.forEach((handle, first) => {
        const others: number[] = [];
        world.narrowPhase.intersectionPairsWith(handle, (other) => others.push(other));
        for (const other of others) {
          const second = sphereOf.get(other) ?? -1;
          if (first < second && world.narrowPhase.intersectionPair(handle, other)) {
            pairs.add(first * handles.length + second);
          }
        }
      });
      return pairs;
    },
  };
}

async function pairing(count: number, largeCount = 0): Promise<Contest> {
  await init();
  const crowd = crowdOf(count, largeCount);
  const [ours, peer] = [octreeFinder(crowd), rapierFinder(crowd)];
  let centres = crowd.frames[0];
  const runnerOf = (finder: Finder) => {
    let tick = 0;
    const run = () => {
      centres = crowd.frames[tick++ % crowd.frames.length];
      finder.update(centres);
    };
    while (tick < WARM_UP_TICKS) run();
    return run;
  };
  const compare = () => {
    const [found, expected] = [ours.pairs(), peer.pairs()];
    const disputed = [...found, ...expected].filter((pair) => found.has(pair) !== expected.has(pair));
    const gapOf = (pair: number) => gapBetween(centres, crowd.radii, Math.floor(pair / count), pair % count);
    const wrong = disputed.filter((pair) => Math.abs(gapOf(pair)) > ROUNDING);
    if (wrong.length > 0) throw new Error(`${wrong.length} of ${found.size} pairs differ from Rapier's.`);
    return `${found.size} pairs, ${disputed.length} differ`;
  };
  return {
    peer: 'Rapier SIMD',
    operations: count,
    runOurs: runnerOf(ours),
    runPeer: runnerOf(peer),
    compare,
  };
}

export const pairContests: Contests = {
  'pairs-1k': () => pairing(1000),
  'pairs-10k': () => pairing(10_000),
  'pairs-50k': () => pairing(50_000),
  'pairs-mixed': () => pairing(10_000, 5),
};
