import { directionTo, type ReadonlyVec3, UP, vec3, vector } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import type { Colour } from '../../../view/lighting';
import type { Effect, Particles } from '../../../view/particles';
import type { Shake } from '../../../view/shake';
import type { PenguinCue } from '../state';
import type { Exclamations } from './exclamations';
import { CYAN, FIRE, GOLD, LOOKS } from './looks';

const SOOT: Colour = [0.12, 0.08, 0.22];
const WHITE: Colour = [1, 1, 1];
/** Things at least this big go up with a louder word. */
const HUGE_RADIUS = 10;

const SPARK: Effect = [
  { shape: 'star', count: 1, seconds: 0.22, size: [0.6, 1.2], brightness: 0.4 },
  { shape: 'glow', count: 3, seconds: 0.3, size: [0.2, 0.08], speed: 18, brightness: 1, streak: 0.02 },
];
export const BLAST: Effect = [
  { shape: 'star', count: 1, seconds: 0.45, size: [1.2, 2.6], brightness: 1.6, lightReach: 4 },
  { shape: 'cloud', count: 7, seconds: 1.3, size: [0.3, 0.95], speed: 4.5, brightness: 1, coolsTo: SOOT },
  { shape: 'glow', count: 14, seconds: 0.6, size: [0.12, 0.04], speed: 15, brightness: 4, streak: 0.04 },
];
const PUFF: Effect = [
  { shape: 'cloud', count: 8, seconds: 0.8, size: [0.12, 0.3], speed: 5, brightness: 0.9 },
];
const TWINKLE: Effect = [
  { shape: 'ring', count: 1, seconds: 0.4, size: [0.4, 1.8], brightness: 1 },
  { shape: 'star', count: 8, seconds: 0.7, size: [0.22, 0.14], speed: 6, brightness: 0.4 },
];
const RIPPLE: Effect = [{ shape: 'ring', count: 1, seconds: 0.35, size: [0.3, 1.6], brightness: 1 }];

interface Stagehands {
  particles: Particles;
  exclamations: Exclamations;
  shake: Shake['knock'];
  /** Units: the size of a spark in this stage. */
  sparkSize: number;
}

function onSurface({ at, archetype }: GameEvent, toward: ReadonlyVec3): ReadonlyVec3 {
  const outward = directionTo(vector(), at, toward);
  return vec3.scaleAndAdd(outward, at, outward, archetype.radius);
}

function showCue(cue: PenguinCue, { at, archetype: { radius } }: GameEvent, hands: Stagehands): void {
  const { particles, exclamations, shake } = hands;
  if (cue === 'freed' || cue === 'turretRose') particles.emit(PUFF, at, WHITE, Math.max(1, radius));
  if (cue === 'freed') exclamations.say('freed', vec3.add(vector(), at, UP), radius);
  if (cue === 'freed' || cue === 'exitOpened') particles.emit(TWINKLE, at, GOLD, 1.5);
  if (cue === 'warpedIn' || cue === 'reactorExposed') particles.emit(TWINKLE, at, CYAN, 2.5 * radius);
  if (cue === 'returned') particles.emit(TWINKLE, at, CYAN, radius);
  if (cue === 'crafted' || cue === 'reactorExposed') shake(0.6);
}

/** Answers one event with particles, a word and a jolt of the camera. */
export function showEvent(event: GameEvent<PenguinCue>, player: number, hands: Stagehands): void {
  const { particles, exclamations, shake, sparkSize } = hands;
  const { archetype, at } = event;
  const isPlayer = event.entity === player;
  switch (event.type) {
    case 'hurt':
      if (isPlayer) shake(Math.min(1.5, 0.5 + event.damage / 20));
      else particles.emit(SPARK, onSurface(event, event.from), GOLD, 1.3 * sparkSize);
      break;
    case 'deflected':
      if (!isPlayer) particles.emit(RIPPLE, onSurface(event, event.from), CYAN, 2 * sparkSize);
      break;
    case 'hitWall':
      if (archetype.atWall === 'stop') particles.emit(SPARK, at, LOOKS[archetype.name].colour, sparkSize);
      break;
    case 'killed':
      particles.emit(BLAST, at, FIRE, archetype.radius);
      exclamations.say(archetype.radius < HUGE_RADIUS ? 'killed' : 'wrecked', at, archetype.radius);
      shake(archetype.radius < HUGE_RADIUS ? 0.4 : 3);
      break;
    case 'lifeLost':
      particles.emit(BLAST, at, FIRE, archetype.radius);
      shake(2);
      break;
    case 'collected':
      particles.emit(TWINKLE, at, GOLD, archetype.radius);
      break;
    case 'cue':
      showCue(event.cue, event, hands);
  }
}
