import { between, randomDirection } from '../../../math/random';
import { fromAxisAngle, rotation } from '../../../math/rotation';
import { copyOf, type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';
import { easing } from '../../../view/poses';
import { BURST_RADIUS } from '../archetypes';
import { surfaceAt } from '../marsh';
import type { HuntWorld } from '../state';

const FIRE: Colour = [3, 1.5, 0.4];
/** Redder than fire, to show against a golden sky. */
const TRACER_COLOUR: Colour = [5, 0.7, 0.08];
const DOWN: Colour = [1, 0.9, 0.75];
const DUST: Colour = [0.45, 0.3, 0.16];
const SMOKE: Colour = [0.05, 0.04, 0.04];

const PUFF: Effect = [{ shape: 'puff', count: 2, seconds: 0.6, size: [0.4, 1.3], speed: 2, brightness: 1 }];
const SPLASH: Effect = [
  { shape: 'puff', count: 2, seconds: 0.7, size: [0.4, 1.2], speed: 2, brightness: 1.2 },
  { shape: 'glow', count: 6, seconds: 0.5, size: [0.2, 0.08], speed: 5, brightness: 2 },
];
const BURST: Effect = [
  { shape: 'glow', count: 1, seconds: 0.3, size: [0.8, 1.5], brightness: 3, lightReach: 4 },
  { shape: 'ring', count: 1, seconds: 0.45, size: [0.2, 1.1], brightness: 1 },
  { shape: 'puff', count: 22, seconds: 2.4, size: [0.2, 0.55], speed: 1.6, brightness: 0.12, coolsTo: SMOKE },
  { shape: 'glow', count: 24, seconds: 0.6, size: [0.06, 0.02], speed: 7, brightness: 3, streak: 0.03 },
];
const RISING: ReadonlyVec3 = [0, 4, 0];

/** Units a second, and units. */
const TRACER = { speed: 170, length: 6, width: 0.014 };
/** Of a blast of many pellets, one in this many is shown. */
const PELLETS_A_TRACER = 8;
const FEATHERS = { each: 5, most: 400, seconds: 3, size: 0.32, drift: [0.6, -1.4, 0] };

/** A tracer's tail lingers by the muzzle at first. Seen from behind, it would otherwise be only a dot. */
const tailOf = (flown: number) => (flown * flown) / (flown + 150);

/** Tracers, feathers, splashes and bursts. */
export function createEffects({ models, particles, sprites, random }: Painter<'feather'>, world: HuntWorld) {
  const point = vector();
  const stretch = vector();
  const spin = rotation();
  let tracers: { from: Vec3; direction: Vec3; length: number; flown: number }[] = [];
  let feathers: { at: Vec3; velocity: Vec3; axis: Vec3; age: number }[] = [];

  function showBullet(
    muzzle: ReadonlyVec3,
    from: ReadonlyVec3,
    direction: ReadonlyVec3,
    reach: number,
  ): void {
    const { waterLevel } = world.level.land;
    const toWater = direction[1] < 0 ? (waterLevel - from[1]) / direction[1] : Infinity;
    const end = vec3.scaleAndAdd(point, from, direction, Math.min(reach, toWater));
    if (toWater < reach) particles.emit(SPLASH, end, DOWN, 0.7, RISING);
    else if (end[1] < surfaceAt(world.level, end[0], end[2]) + 0.1)
      particles.emit(PUFF, end, DUST, 1, RISING);
    const path = vec3.subtract(vector(), end, muzzle);
    const length = vec3.length(path);
    tracers.push({
      from: copyOf(muzzle),
      direction: vec3.normalize(path, path),
      length,
      flown: between(random, 0.5, 3),
    });
  }

  function shedFeathers(at: ReadonlyVec3): void {
    particles.emit(PUFF, at, DOWN);
    for (let count = 0; count < FEATHERS.each; count++) {
      const velocity = randomDirection(vector(), random);
      vec3.scale(velocity, velocity, between(random, 2, 8));
      feathers.push({ at: copyOf(at), velocity, axis: randomDirection(vector(), random), age: 0 });
    }
  }

  return {
    react(muzzle: ReadonlyVec3): void {
      let pellets = 0;
      for (const event of world.events) {
        if (event.type === 'beamed' && pellets++ % PELLETS_A_TRACER === 0)
          showBullet(muzzle, event.at, event.direction, event.length);
        else if (event.type === 'killed') shedFeathers(event.at);
        else if (event.type === 'splashed') particles.emit(SPLASH, event.at, DOWN, 1.2, RISING);
        else if (event.type === 'hitWall' && event.archetype.atWall === 'bounce')
          particles.emit(PUFF, event.at, DUST, 0.7);
        else if (event.type === 'burst') particles.emit(BURST, event.at, FIRE, BURST_RADIUS);
      }
    },

    draw(seconds: number): void {
      tracers = tracers.filter(({ flown, length }) => tailOf(flown) < length);
      for (const tracer of tracers) {
        const tail = tailOf(tracer.flown);
        const half = (Math.min(tracer.flown + TRACER.length, tracer.length) - tail) / 2;
        vec3.scaleAndAdd(point, tracer.from, tracer.direction, tail + half);
        vec3.scale(stretch, tracer.direction, half);
        sprites.add('beam', point, TRACER.width * (1 + tail), TRACER_COLOUR, 1, stretch);
        tracer.flown += TRACER.speed * seconds;
      }

      feathers = feathers.filter(({ age }) => age < FEATHERS.seconds).slice(-FEATHERS.most);
      for (const feather of feathers) {
        vec3.lerp(feather.velocity, feather.velocity, FEATHERS.drift, easing(3, seconds));
        vec3.scaleAndAdd(feather.at, feather.at, feather.velocity, seconds);
        feather.age += seconds;
        const size = FEATHERS.size * Math.min(1, 2 * (FEATHERS.seconds - feather.age));
        models.feather.add(feather.at, fromAxisAngle(spin, feather.axis, 5 * feather.age), Math.max(0, size));
      }
    },
  };
}
