import { between, pick, randomDirection } from '../../../../math/random';
import { rotation, turn, UNTURNED } from '../../../../math/rotation';
import { smoothstep } from '../../../../math/scalar';
import { ORIGIN, vec3, vector } from '../../../../math/vector';
import { healthShare, resolve } from '../../../../sim/entities';
import type { Colour } from '../../../../view/lighting';
import type { Painter } from '../../../../view/painter';
import type { Effect } from '../../../../view/particles';
import type { Frame } from '../../../../view/presentation';
import { reactor } from '../../dogfight/archetypes';
import { HULL, REACTOR_AT } from '../../dogfight/hull';
import type { DogfightWorld } from '../../state';
import { BLAST } from '../effects';
import { CYAN, FIRE } from '../looks';
import type { Model } from '../models';

const PINK: Colour = [3, 0.3, 1.8];
const SHOCKWAVE: Effect = [
  { shape: 'ring', count: 1, seconds: 1.4, size: [1, 14], brightness: 1 },
  { shape: 'star', count: 14, seconds: 1.6, size: [0.5, 0.2], speed: 22, brightness: 0.7 },
];
/** Seconds between blasts, and their size in units: on a reactor that is nearly gone, and then all over the hull. */
const FAILING = { seconds: 0.25, size: 4 };
const WRECKING = { seconds: 0.11, size: 17 };
/** Radians by which the wreck comes to dip its bow and to heel over, in so many seconds. */
const LISTING = { pitch: -0.2, roll: 0.3, seconds: 4 };

/** The great ship, and its reactor's shield. It burns as the reactor fails, and then blows up and keels over. */
export function createGreatShip(
  { models, sprites, particles, random }: Painter<Model>,
  world: DogfightWorld,
) {
  const facing = rotation();
  const point = vector();
  let blastAt = 0;
  let wreckedSeconds = 0;

  function burnReactor(clock: number): void {
    const harm = 1 - healthShare(world, resolve(world, world.state.reactor));
    if (harm < 0.2) return;
    blastAt = clock + FAILING.seconds / harm;
    vec3.scaleAndAdd(point, REACTOR_AT, randomDirection(point, random), reactor.radius);
    particles.emit(BLAST, point, FIRE, FAILING.size);
  }

  function burnHull(clock: number): void {
    blastAt = clock + WRECKING.seconds;
    const { centre, size } = pick(random, Object.values(HULL));
    const [x, z] = [0, 2].map((axis) => centre[axis] + size[axis] * between(random, -0.6, 0.6));
    vec3.transformQuat(point, [x, centre[1] + 0.6 * size[1], z], facing);
    particles.emit(BLAST, point, FIRE, WRECKING.size * between(random, 0.6, 1.3));
  }

  return ({ clock, seconds }: Frame): void => {
    const isWrecked = world.outcome === 'won';
    if (isWrecked && wreckedSeconds === 0 && seconds > 0)
      particles.emit(SHOCKWAVE, REACTOR_AT, PINK, reactor.radius);
    if (isWrecked) wreckedSeconds += seconds;
    const listed = smoothstep(0, LISTING.seconds, wreckedSeconds);
    models.mothership.add(
      ORIGIN,
      turn(facing, UNTURNED, 0, LISTING.pitch * listed, LISTING.roll * listed),
      1,
    );
    if (!world.state.isReactorExposed) sprites.add('ring', REACTOR_AT, 1.5 * reactor.radius, CYAN, 0.7);
    if (clock >= blastAt) (isWrecked ? burnHull : burnReactor)(clock);
  };
}
