import type { Archetype } from '../../../../components/archetype';
import { between, chance, pick } from '../../../math/random';
import { vec3 } from '../../../math/vector';
import { archetypeOf, cue } from '../../../sim/entities';
import { select } from '../../../sim/select';
import { doom, place } from '../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { asteroid, boulder, RADII } from '../archetypes';
import type { StormWorld } from '../state';
import { classicWeather, FINALE, WAVES, type Weather } from '../waves';
import { countAsteroids, sendAtShip, sendPast } from './courses';
import { formUp } from './formations';

/** Each asteroid's crossing is this much quicker or slower than the weather's. */
const PACE = [0.85, 1.2] as const;
/** Past this many, even a cheat adds no more. */
const MOST_ASTEROIDS = 150;

export function secondsPlayed({ tick, state }: StormWorld): number {
  return (tick + state.ticksSkipped) * TICK_SECONDS;
}

export function weatherNow(world: StormWorld): Weather {
  return world.state.storm ? (WAVES[world.state.wave] ?? FINALE) : classicWeather(secondsPlayed(world));
}

function freshAsteroid({ random }: StormWorld, { shapes, boulders, size = 1 }: Weather): Archetype {
  const shape = pick(random, shapes);
  return chance(random, boulders) ? boulder(shape) : asteroid(shape, size * pick(random, RADII));
}

function crossingSeconds({ random, state }: StormWorld, weather: Weather): number {
  return weather.crossingSeconds * state.tuning.leisure * between(random, PACE[0], PACE[1]);
}

/** Fills the field as a game begins, with each asteroid some way along its course. */
export function sowField(world: StormWorld): void {
  const { Pose, Motion } = world.components;
  const weather = weatherNow(world);
  for (let count = 0; count < weather.crowd; count++) {
    const seconds = crossingSeconds(world, weather);
    const entity = sendPast(world, freshAsteroid(world, weather), seconds);
    const [at, facing, velocity] = [Pose.position[entity], Pose.rotation[entity], Motion.velocity[entity]];
    vec3.scaleAndAdd(at, at, velocity, seconds * between(world.random, 0, 0.85));
    place(world, entity, { at, facing, velocity });
  }
}

/** Removes what has gone by, and keeps up the crowd with fresh asteroids from far away. */
export function recycle(world: StormWorld): void {
  const { Pose, PreviousPose, Spin } = world.components;
  for (const entity of select(world, [Spin])) {
    const { radius } = archetypeOf(world, entity);
    if (Pose.position[entity][2] >= -radius || PreviousPose.position[entity][2] < -radius) continue;
    cue(world, 'passed', entity);
    doom(world, entity);
  }
  const weather = weatherNow(world);
  for (let count = countAsteroids(world); count < weather.crowd; count++) {
    sendPast(world, freshAsteroid(world, weather), crossingSeconds(world, weather));
  }
}

export function sendSalvo(world: StormWorld, size: number): void {
  if (countAsteroids(world) > MOST_ASTEROIDS) return;
  const weather = weatherNow(world);
  const seconds = crossingSeconds(world, weather);
  for (const from of formUp(world, size, weather.formation))
    sendAtShip(world, freshAsteroid(world, weather), seconds, from);
}

export function scheduleSalvo(world: StormWorld): void {
  const { state, random } = world;
  state.nextSalvoTick =
    world.tick + ticksIn(weatherNow(world).salvoSeconds * state.tuning.leisure * between(random, 0.8, 1.2));
}

/** Now and then sends some asteroids straight at the ship. */
export function threaten(world: StormWorld): void {
  const weather = weatherNow(world);
  if (weather === FINALE || world.tick < world.state.nextSalvoTick) return;
  // A salvo that had to queue behind the last would only crawl.
  if (world.state.lastArrivalTick > world.tick + ticksIn(weather.crossingSeconds)) return;
  sendSalvo(world, weather.salvoSize);
  scheduleSalvo(world);
}
