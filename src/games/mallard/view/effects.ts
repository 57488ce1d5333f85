import { NOBODY } from '../../../../components/identity';
import { between, chance, pointInBall } from '../../../math/random';
import { copyOf, type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import { select } from '../../../sim/select';
import { type Breakage, createDebris } from '../../../view/debris';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';
import { positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { BURST_RADIUS } from '../archetypes';
import { surfaceAt } from '../marsh';
import { goldenDuckIn } from '../rules/golden-duck';
import type { Flush, HuntWorld } from '../state';

const FIRE: Colour = [3, 1.5, 0.4];
/** Redder than fire, to show against a golden sky. */
const TRACER_COLOUR: Colour = [5, 0.7, 0.08];
const DOWN: Colour = [1, 0.9, 0.75];
const DUST: Colour = [0.45, 0.3, 0.16];
const SMOKE: Colour = [1.6, 1.3, 1.2];
const EMBER: Colour = [0.9, 0.1, 0.02];
const GOLD: Colour = [4, 2.1, 0.25];

const PUFF: Effect = [{ shape: 'puff', count: 2, seconds: 0.6, size: [0.4, 1.3], speed: 2, brightness: 1 }];
const SPLASH: Effect = [
  { shape: 'puff', count: 2, seconds: 0.7, size: [0.4, 1.2], speed: 2, brightness: 1.2 },
  { shape: 'glow', count: 6, seconds: 0.5, size: [0.2, 0.08], speed: 5, brightness: 2 },
];
const BURST: Effect = [
  { shape: 'smoke', count: 14, seconds: 2.8, size: [0.15, 0.5], speed: 1.7, brightness: 1, coolsTo: SMOKE },
  { shape: 'puff', count: 12, seconds: 0.7, size: [0.2, 0.45], speed: 2.2, brightness: 1.4, coolsTo: EMBER },
  { shape: 'glow', count: 1, seconds: 0.25, size: [0.6, 1.1], brightness: 3, lightReach: 4 },
  { shape: 'ring', count: 1, seconds: 0.4, size: [0.2, 1.1], brightness: 1 },
  { shape: 'glow', count: 30, seconds: 0.7, size: [0.05, 0.015], speed: 6, brightness: 3, streak: 0.04 },
];
const SHELL_TRAIL: Effect = [
  { shape: 'puff', count: 1, seconds: 0.8, size: [0.12, 0.7], speed: 0.6, brightness: 0.5, coolsTo: DUST },
];
const GLITTER: Effect = [
  { shape: 'glow', count: 1, seconds: 1.1, size: [0.45, 0.1], speed: 2, brightness: 1 },
];
const JACKPOT: Effect = [
  { shape: 'ring', count: 1, seconds: 0.6, size: [1, 8], brightness: 1 },
  { shape: 'glow', count: 60, seconds: 1.5, size: [0.5, 0.12], speed: 22, brightness: 1.3, streak: 0.03 },
];
const RISING: ReadonlyVec3 = [0, 4, 0];

/** Units a second, and units. */
const TRACER = { speed: 170, length: 6, width: 0.014 };
/** Of a blast of many pellets, one in this many is shown. */
const PELLETS_A_TRACER = 8;
/** The golden duck's glow, in units. From afar it keeps a size on the screen. */
const HALO = { size: 2.5, slope: 0.05, opacity: 0.5 };
/** Ducks that take off for each splash that is shown. */
const DUCKS_A_SPLASH = 10;
/** Units a second at which a feather comes to sink and drift. */
const FEATHER_DRIFT: ReadonlyVec3 = [0.6, -1.4, 0];
const MOULTING: Breakage = {
  pool: 500,
  count: { perUnit: 4, fewest: 4, most: 4 },
  radius: { least: 0.24, most: 0.38, limit: 1 },
  speed: { least: 2, most: 9 },
  seconds: { least: 2, most: 3.5 },
  drag: 3,
  finish: { metal: 0, gloss: 0 },
  fly({ position, velocity }, seconds) {
    vec3.scaleAndAdd(position, position, velocity, seconds);
    vec3.scaleAndAdd(position, position, FEATHER_DRIFT, seconds);
  },
};
/** Of a tick's kills and landings, no more than this many raise a puff, since each covers much of the screen. */
const MOST_PUFFS = 6;

/** A tracer's tail lingers by the muzzle at first. Seen from behind, it would otherwise be only a dot. */
const tailOf = (flown: number) => (flown * flown) / (flown + 150);

/** Tracers, feathers, splashes and bursts. */
export function createEffects(
  { models, particles, sprites, random }: Painter<'feather'>,
  world: HuntWorld,
  eye: ReadonlyVec3,
) {
  const point = vector();
  const stretch = vector();
  const feathers = createDebris(models.feather, random, eye, MOULTING);
  let tracers: { from: Vec3; direction: Vec3; length: number; flown: number }[] = [];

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

  /** Spray flies up where a flock is leaving the water. */
  function showTakeOff({ x, z, radius, ducksATick }: Flush): void {
    if (!chance(random, ducksATick / DUCKS_A_SPLASH)) return;
    const { heightAt, waterLevel } = world.level.land;
    pointInBall(point, random);
    vec3.set(point, x + radius * point[0], waterLevel, z + radius * point[2]);
    if (heightAt(point[0], point[2]) < waterLevel) particles.emit(SPLASH, point, DOWN, 2, RISING);
  }

  return {
    react(muzzle: ReadonlyVec3): void {
      let pellets = 0;
      let puffs = 0;
      for (const event of world.events) {
        if (event.type === 'beamed' && pellets++ % PELLETS_A_TRACER === 0)
          showBullet(muzzle, event.at, event.direction, event.length);
        else if (event.type === 'killed') {
          feathers.scatter(event.at, DOWN, 1);
          if (puffs++ < MOST_PUFFS) particles.emit(PUFF, event.at, DOWN);
        } else if (event.type === 'splashed') particles.emit(SPLASH, event.at, DOWN, 1.2, RISING);
        else if (event.type === 'hitWall' && event.archetype.atWall === 'bounce' && puffs++ < MOST_PUFFS)
          particles.emit(PUFF, event.at, DUST, 0.7);
        else if (event.type === 'burst') particles.emit(BURST, event.at, FIRE, BURST_RADIUS);
        else if (event.type === 'cue' && event.cue === 'struckGold') particles.emit(JACKPOT, event.at, GOLD);
      }
      world.state.flushes.forEach(showTakeOff);
      for (const shell of select(world, [world.components.Shot]))
        particles.emit(SHELL_TRAIL, world.components.Pose.position[shell], FIRE);
      const golden = goldenDuckIn(world);
      if (golden !== NOBODY) particles.emit(GLITTER, world.components.Pose.position[golden], GOLD);
    },

    draw(frame: Frame): void {
      const { seconds } = frame;
      tracers = tracers.filter(({ flown, length }) => tailOf(flown) < length);
      for (const tracer of tracers) {
        const tail = tailOf(tracer.flown);
        const half = (Math.min(tracer.flown + TRACER.length, tracer.length) - tail) / 2;
        vec3.scaleAndAdd(point, tracer.from, tracer.direction, tail + half);
        vec3.scale(stretch, tracer.direction, half);
        sprites.add('beam', point, TRACER.width * (1 + tail), TRACER_COLOUR, 1, stretch);
        tracer.flown += TRACER.speed * seconds;
      }

      feathers.draw(seconds);
      const golden = goldenDuckIn(world);
      if (golden === NOBODY) return;
      const far = vec3.distance(positionNow(point, world, golden, frame), eye);
      sprites.add('glow', point, Math.max(HALO.size, HALO.slope * far), GOLD, HALO.opacity);
    },
  };
}
