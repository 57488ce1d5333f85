import { drake } from '../src/games/mallard/archetypes';
import { loadLandscapes } from '../src/games/mallard/level';
import { groundOf } from '../src/games/mallard/marsh';
import { pointInBall } from '../src/math/random';
import { vector } from '../src/math/vector';
import { spawn } from '../src/sim/spawn';
import { ticksIn } from '../src/sim/time';
import { createWorld, type Level } from '../src/sim/world';
import { schedule } from '../systems/schedule';
import type { Contest, Contests } from './contest';

/** The ducks start in an ellipsoid of these radii, in units. They are held there, unless given time to flock. */
interface Layout {
  across: number;
  up: number;
  flockingTicks?: number;
}

const LAYOUTS: Record<string, Layout> = {
  spread: { across: 100, up: 18 },
  flocked: { across: 100, up: 18, flockingTicks: ticksIn(10) },
  crowded: { across: 4, up: 4 },
};
const START_HEIGHT = 32;
const SCALE = 10;
const WARM_UP_TICKS = 30;

const tick = schedule();

/** Makes a function that plays one tick of so many ducks. */
function tickerOf(level: Level, ducks: number, { across, up, flockingTicks = 0 }: Layout): () => void {
  const world = createWorld({ level, state: {}, seed: 1, capacity: ducks + 1 });
  for (let count = 0; count < ducks; count++) {
    const [x, y, z] = pointInBall(vector(), world.random);
    const at = vector(x * across, START_HEIGHT + y * up, z * across);
    spawn(world, drake, { at, velocity: pointInBall(vector(), world.random) });
  }
  for (let count = 0; count < flockingTicks; count++) tick(world);
  const positions = world.components.Pose.position.flat;
  const start = positions.slice();
  return () => {
    if (flockingTicks === 0) positions.set(start);
    tick(world);
  };
}

/** One tick of the shared systems against ten with a tenth of the ducks, so a ratio of 1 is linear. */
async function scaling(ducks: number, layout: Layout): Promise<Contest> {
  const level = groundOf((await loadLandscapes())[0]);
  const tickAll = tickerOf(level, ducks, layout);
  const tickTenth = tickerOf(level, ducks / SCALE, layout);
  const runPeer = () => {
    for (let count = 0; count < SCALE; count++) tickTenth();
  };
  // Single ticks are too short to warm the compiler up within the race.
  for (let count = 0; count < WARM_UP_TICKS; count++) tickAll();
  return { peer: '10 × tenth', operations: ducks, runOurs: tickAll, runPeer, compare: () => '' };
}

export const tickContests: Contests = Object.fromEntries(
  Object.entries(LAYOUTS).flatMap(([name, layout]) =>
    [10, 50].map((thousands) => [`tick-${name}-${thousands}k`, () => scaling(thousands * 1000, layout)]),
  ),
);
