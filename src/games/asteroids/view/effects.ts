import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { subject } from '../../../sim/entities';
import type { GameEvent, Subject } from '../../../sim/events';
import { select } from '../../../sim/select';
import type { Cast } from '../../../view/cast';
import { type Breakage, createDebris } from '../../../view/debris';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';
import type { Shake } from '../../../view/shake';
import { giantTeapot } from '../archetypes';
import type { StormCue, StormWorld } from '../state';
import { LOOKS, type Model } from './looks';

const EMBERS: Colour = [0.1, 0.03, 0.4];
const HULL: Colour = [0.12, 0.1, 0.8];
const SHIELD: Colour = [0.2, 0.6, 1];
const FIRE: Colour = [1, 0.45, 0.12];
/** The share of an asteroid's velocity that its remains keep. */
const DRIFT = 0.5;
/** As a share of its distance, so that a near burst does not hide what is coming behind it. */
const WIDEST_BURST = 0.05;
/** Units from the eye at which what strikes the ship is seen to burst. */
const IMPACT_DISTANCE = 14;
const SWEEP_SECONDS = 1.2;
/** Just past the muzzle. */
const WRECK: ReadonlyVec3 = [0, -3, 12];

const CHINA: Breakage = {
  count: { perUnit: 2, fewest: 7, most: 20 },
  radius: { least: 0.16, most: 0.42, limit: 5 },
  speed: { least: 12, most: 42 },
  seconds: { least: 0.9, most: 1.6 },
  drag: 0.9,
  finish: { metal: 0, gloss: 1 },
};
const VAPOUR: Effect = [
  { shape: 'glow', count: 1, seconds: 0.2, size: [1.4, 2.8], brightness: 5, lightReach: 5 },
  { shape: 'puff', count: 10, seconds: 1.7, size: [0.7, 2.3], speed: 6, brightness: 2.4, coolsTo: EMBERS },
  { shape: 'glow', count: 14, seconds: 0.8, size: [0.16, 0.05], speed: 15, brightness: 7, streak: 0.03 },
];
const CHIPS: Effect = [
  { shape: 'glow', count: 1, seconds: 0.2, size: [1, 2.2], brightness: 3, lightReach: 3 },
  { shape: 'glow', count: 12, seconds: 0.6, size: [0.22, 0.06], speed: 16, brightness: 7, streak: 0.025 },
];

/** Bursts something into vapour and broken china. */
export type Shatter = (at: ReadonlyVec3, colour: Colour, size: number, drift?: ReadonlyVec3) => void;

function colourOf({ archetype, serial }: Subject): Colour {
  const look = LOOKS[archetype.name];
  return look.glaze?.(serial).colour ?? look.colour;
}

/** Answers each tick with vapour, shards and jolts of the camera. */
export function createEffects(
  painter: Painter<Model>,
  world: StormWorld,
  eye: ReadonlyVec3,
  shake: Shake,
  cast: Cast,
) {
  const { Motion, Health, Spin } = world.components;
  const debris = createDebris(painter.models.shard, painter.random, eye, CHINA);
  const point = vector();
  let sinceWin = 0;
  let swept = 0;

  const shatter: Shatter = (at, colour, size, drift) => {
    painter.particles.emit(VAPOUR, at, colour, size, drift);
    debris.scatter(at, colour, size, drift);
  };

  function showImpact(from: ReadonlyVec3, knock: number): void {
    shatter(vec3.scale(point, vec3.normalize(point, from), IMPACT_DISTANCE), SHIELD, 0.5);
    shake.knock(knock);
  }

  function burst(thing: Subject): void {
    const size = Math.min(thing.archetype.radius, WIDEST_BURST * vec3.length(thing.at));
    shatter(thing.at, colourOf(thing), size, vec3.scale(point, Motion.velocity[thing.entity], DRIFT));
  }

  /** The rules stop at a win, which would leave the crockery hanging, so it all breaks with the giant. */
  function sweepUp(seconds: number): void {
    sinceWin += seconds;
    const left = select(world, [Spin]);
    for (; swept < left.length * Math.min(1, sinceWin / SWEEP_SECONDS); swept++) {
      cast.dismiss(left[swept]);
      burst(subject(world, left[swept]));
    }
  }

  function show(event: GameEvent<StormCue>): void {
    const { archetype, entity } = event;
    if (event.type === 'killed' && archetype !== giantTeapot) burst(event);
    else if (event.type === 'lifeLost') {
      painter.particles.emit(VAPOUR, WRECK, FIRE, 3);
      for (const colour of [HULL, HULL, FIRE]) debris.scatter(WRECK, colour, 1.5);
    } else if (event.type === 'deflected') showImpact(event.from, 0.8);
    else if (event.type === 'hurt' && entity === world.player) showImpact(event.from, 2.5);
    else if (event.type === 'hurt' && Health.left[entity] > 0) {
      painter.particles.emit(CHIPS, event.from, colourOf(event), 4);
      debris.scatter(event.from, colourOf(event), 3);
    }
  }

  return {
    shatter,
    react: () => world.events.forEach(show),
    draw(seconds: number): void {
      if (world.outcome === 'won') sweepUp(seconds);
      debris.draw(seconds);
    },
  };
}
