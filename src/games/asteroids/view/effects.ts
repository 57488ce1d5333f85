import { vec3, vector } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import type { Colour } from '../../../view/lighting';
import type { Effect, Particles } from '../../../view/particles';
import type { Shake } from '../../../view/shake';
import { giantTeapot } from '../archetypes';
import type { StormCue, StormWorld } from '../state';
import { LOOKS } from './looks';

const EMBERS: Colour = [0.1, 0.03, 0.4];
const SHIELD: Colour = [0.3, 1.2, 2.5];
/** The share of an asteroid's velocity that its vapour keeps. */
const VAPOUR_DRIFT = 0.5;

/** As a share of its distance, so that a near burst does not hide what is coming behind it. */
const WIDEST_VAPOUR = 0.05;

const VAPOUR: Effect = [
  { shape: 'glow', count: 1, seconds: 0.3, size: [1.6, 3.6], brightness: 6, lightReach: 5 },
  { shape: 'ring', count: 1, seconds: 0.6, size: [0.8, 4], brightness: 2.5 },
  { shape: 'puff', count: 9, seconds: 1.7, size: [0.7, 2.4], speed: 4.5, brightness: 2.2, coolsTo: EMBERS },
  { shape: 'glow', count: 18, seconds: 0.9, size: [0.2, 0.06], speed: 13, brightness: 7, streak: 0.025 },
];
const CHIPS: Effect = [
  { shape: 'glow', count: 1, seconds: 0.2, size: [1, 2.2], brightness: 5, lightReach: 7 },
  { shape: 'glow', count: 12, seconds: 0.6, size: [0.22, 0.06], speed: 16, brightness: 7, streak: 0.025 },
];
const RIPPLE: Effect = [{ shape: 'ring', count: 3, seconds: 0.7, size: [0.2, 1.4], brightness: 1 }];

/** Answers one event with particles and a jolt of the camera. */
export function showEvent(
  event: GameEvent<StormCue>,
  world: StormWorld,
  particles: Particles,
  shake: Shake,
): void {
  const { archetype, entity, serial, at } = event;
  const look = LOOKS[archetype.name];
  const colour = look?.glaze?.(serial).colour ?? look?.colour ?? SHIELD;

  if (event.type === 'killed') {
    const drift = vec3.scale(vector(), world.components.Motion.velocity[entity], VAPOUR_DRIFT);
    const isFinale = archetype === giantTeapot;
    const size = Math.min(archetype.radius, isFinale ? Infinity : WIDEST_VAPOUR * vec3.length(at));
    particles.emit(VAPOUR, at, colour, size, drift);
    if (isFinale) shake.knock(3);
  } else if (event.type === 'hurt' && entity === world.player) {
    const outside = vec3.scale(vector(), vec3.normalize(vector(), event.from), 12);
    particles.emit(VAPOUR, outside, LOOKS[event.cause].colour, 1.6);
    particles.emit(RIPPLE, outside, SHIELD, 4);
    shake.knock(2.5);
  } else if (event.type === 'hurt' && world.components.Health.left[entity] > 0) {
    particles.emit(CHIPS, event.from, colour, 4);
  } else if (event.type === 'cue' && event.cue === 'giantPoured') shake.knock(0.6);
}
