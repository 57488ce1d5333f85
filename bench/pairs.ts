import { BOX_FLOATS } from '../src/space/box-lists';
import { createOctree, rebuildOctree } from '../src/space/octree';
import { forEachOverlap } from '../src/space/pairs';
import { apart } from './apart';
import type { Contest, Contests } from './contest';
import { type Crowd, crowdOf, type Finder, playThrough } from './crowd';
import { rapierPairs } from './rapier';

/** Units. Rapier works in single precision, so spheres this near to just touching may go either way. */
const ROUNDING = 1e-5;

function gapBetween(centres: Float32Array, radii: Float32Array, first: number, second: number): number {
  const x = centres[first * 3] - centres[second * 3];
  const y = centres[first * 3 + 1] - centres[second * 3 + 1];
  const z = centres[first * 3 + 2] - centres[second * 3 + 2];
  return Math.sqrt(x * x + y * y + z * z) - radii[first] - radii[second];
}

function writeBoxes(boxes: Float64Array, centres: Float32Array, radii: Float32Array): void {
  for (let sphere = 0; sphere < radii.length; sphere++) {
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
}

function octreeFinder({ radii }: Crowd): Finder {
  const count = radii.length;
  const tree = createOctree(count);
  const ids = Uint32Array.from(radii.keys());
  const found = new Uint32Array(count * 4);
  let foundCount = 0;
  return {
    update(centres) {
      writeBoxes(tree.boxes, centres, radii);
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

async function pairing(count: number, largeCount = 0): Promise<Contest> {
  const crowd = crowdOf(count, largeCount);
  const ours = playThrough(crowd, octreeFinder(crowd));
  const peer = await apart(rapierPairs, crowd);
  const compare = async () => {
    const { centres, pairs: found } = ours.answers();
    const { pairs: expected } = await peer.finish();
    const disputed = [...found, ...expected].filter((pair) => found.has(pair) !== expected.has(pair));
    const gapOf = (pair: number) => gapBetween(centres, crowd.radii, Math.floor(pair / count), pair % count);
    const wrong = disputed.filter((pair) => Math.abs(gapOf(pair)) > ROUNDING);
    if (wrong.length > 0) throw new Error(`${wrong.length} of ${found.size} pairs differ from Rapier's.`);
    return `${found.size} pairs, ${disputed.length} differ`;
  };
  return {
    peer: 'Rapier SIMD',
    operations: count,
    runOurs: ours.run,
    runPeer: peer.run,
    compare,
  };
}

export const pairContests: Contests = {
  'pairs-1k': () => pairing(1000),
  'pairs-10k': () => pairing(10_000),
  'pairs-50k': () => pairing(50_000),
  'pairs-mixed': () => pairing(10_000, 5),
};
