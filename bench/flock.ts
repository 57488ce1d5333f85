import {
  AlignmentBehavior,
  CellSpacePartitioning,
  CohesionBehavior,
  EntityManager,
  SeparationBehavior,
  Vector3,
  Vehicle,
} from 'yuka';
import { drake } from '../src/games/mallard/archetypes';
import { between, randomDirection, seededRandom } from '../src/math/random';
import { vec3, vector } from '../src/math/vector';
import { TICK_SECONDS } from '../src/sim/time';
import { MOST_NEIGHBOURS } from '../src/space/grid';
import { sharedCrowd } from '../systems/flocking/neighbours';
import type { Contest, Contests } from './contest';

const MOTOR = drake.motor;
/** Cubic units for each flocker, which puts 16 to 19 others in its range. */
const ROOM = 0.217 * MOTOR.range ** 3;
/** The flock fills a slab this many times as wide as it is high. */
const FLATNESS = 2;
/** Ours has loops that start once a step, which the compiler takes longer to settle on than the race lasts. yuka's settle in two steps. */
const WARM_UP_STEPS = 30;

function scatterFlock(count: number) {
  const width = Math.cbrt(count * ROOM * FLATNESS);
  const size = [width, width / FLATNESS, width];
  const random = seededRandom(1);
  const positions = Float64Array.from(
    { length: count * 3 },
    (_, at) => between(random, -0.5, 0.5) * size[at % 3],
  );
  const velocities = new Float64Array(count * 3);
  for (let id = 0; id < count; id++) {
    vec3.scale(velocities.subarray(id * 3), randomDirection(vector(), random), MOTOR.cruiseSpeed);
  }
  return { size, positions, velocities, panics: new Float32Array(count) };
}

function yukaFlock({ size, positions, velocities }: ReturnType<typeof scatterFlock>, cellWidth: number) {
  const manager = new EntityManager();
  const [x, y, z] = size.map((side) => Math.round(side / (MOTOR.range * cellWidth)));
  const index = new CellSpacePartitioning(size[0], size[1], size[2], x, y, z);
  manager.spatialIndex = index;
  const rules = [new SeparationBehavior(), new AlignmentBehavior(), new CohesionBehavior()];
  const vehicles = Array.from({ length: positions.length / 3 }, (_, id) => {
    const vehicle = new Vehicle();
    vehicle.position.fromArray([...positions.subarray(id * 3, id * 3 + 3)]);
    vehicle.velocity.fromArray([...velocities.subarray(id * 3, id * 3 + 3)]);
    vehicle.updateNeighborhood = true;
    vehicle.neighborhoodRadius = MOTOR.range;
    for (const rule of rules) vehicle.steering.add(rule);
    index.addEntityToPartition(vehicle, index.getIndexForPosition(vehicle.position));
    return vehicle;
  });
  const force = new Vector3();
  function steer(): void {
    for (const vehicle of vehicles) {
      manager.updateNeighborhood(vehicle);
      vehicle.steering.calculate(TICK_SECONDS, force);
    }
  }
  return { vehicles, steer };
}

/** Both sides find every flocker's neighbours and steering. Neither moves it, so all rounds do the same work. */
async function flocking(count: number, peerCellWidth: number): Promise<Contest> {
  const flock = scatterFlock(count);
  const ids = Uint32Array.from({ length: count }, (_, id) => id);
  const crowd = sharedCrowd();
  const steering = vector();
  const { vehicles, steer } = yukaFlock(flock, peerCellWidth);
  function runOurs(): void {
    crowd.gather(ids, flock, MOTOR.range);
    for (let slot = 0; slot < count; slot++) {
      crowd.heed(steering, slot, crowd.grid.findNeighbours(slot, MOTOR.range, 0), MOTOR);
    }
  }
  for (let step = 0; step < WARM_UP_STEPS; step++) runOurs();
  return {
    peer: 'yuka',
    operations: count,
    runOurs,
    runPeer: steer,
    compare() {
      let total = 0;
      for (let slot = 0; slot < count; slot++) {
        const ours = crowd.grid.findNeighbours(slot, MOTOR.range, 0);
        const theirs = vehicles[crowd.grid.ids[slot]].neighbors.length;
        if (ours !== Math.min(theirs, MOST_NEIGHBOURS))
          throw new Error(`yuka finds ${theirs} neighbours, not ${ours}.`);
        total += ours;
      }
      return `all agree, ${(total / count).toFixed(1)} neighbours each`;
    },
  };
}

// yuka tests every cell in each query, so its best cell width, given in ranges, grows with the flock.
export const flockContests: Contests = {
  'flock-1k': () => flocking(1000, 1.4),
  'flock-10k': () => flocking(10_000, 1.8),
  'flock-50k': () => flocking(50_000, 2.2),
};
