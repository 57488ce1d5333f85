import { vec3, vector } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import type { ChaseCamera } from '../../../view/chase-camera';
import type { Colour } from '../../../view/lighting';
import type { Effect, Particles } from '../../../view/particles';
import { interferon } from '../archetypes';
import { BLAST_RADIUS, BUBBLE_RADIUS } from '../rules/boss-phases';
import type { ViralCue, ViralWorld } from '../state';
import { ACID, AMBER, LOOKS } from './looks';

const PLUM: Colour = [0.25, 0.01, 0.2];
const WHITE: Colour = [2, 2, 2];

const SPARKS: Effect = [
  { shape: 'glow', count: 1, seconds: 0.18, size: [0.8, 1.8], brightness: 0.7, lightReach: 5 },
  { shape: 'glow', count: 7, seconds: 0.4, size: [0.25, 0.08], speed: 16, brightness: 1.5, streak: 0.03 },
];
export const BURST: Effect = [
  { shape: 'glow', count: 1, seconds: 0.4, size: [1.5, 3.5], brightness: 1.2, lightReach: 4.5 },
  { shape: 'ring', count: 1, seconds: 0.55, size: [0.8, 3.6], brightness: 0.9 },
  { shape: 'puff', count: 7, seconds: 1.2, size: [0.6, 1.7], speed: 4, brightness: 0.4, coolsTo: PLUM },
  { shape: 'orb', count: 14, seconds: 1, size: [0.2, 0.08], speed: 9, brightness: 0.7 },
  { shape: 'glow', count: 16, seconds: 0.6, size: [0.14, 0.05], speed: 17, brightness: 2, streak: 0.035 },
];
const RIPPLE: Effect = [{ shape: 'ring', count: 1, seconds: 0.35, size: [0.3, 1.8], brightness: 0.8 }];
const SPARKLE: Effect = [
  { shape: 'ring', count: 1, seconds: 0.6, size: [0.5, 2.6], brightness: 0.8, lightReach: 6 },
  { shape: 'glow', count: 26, seconds: 0.9, size: [0.25, 0.05], speed: 9, brightness: 1.6 },
];
const SHOCKWAVE: Effect = [
  { shape: 'ring', count: 1, seconds: 0.8, size: [0.4, 1.1], brightness: 1, lightReach: 2.5 },
  { shape: 'glow', count: 90, seconds: 0.9, size: [0.025, 0.008], speed: 3, brightness: 1.6, streak: 0.04 },
];

/** Answers one event with particles and a jolt of the camera. */
export function showEvent(
  event: GameEvent<ViralCue>,
  world: ViralWorld,
  particles: Particles,
  camera: ChaseCamera,
): void {
  const { archetype, at, entity } = event;
  const colour = LOOKS[archetype.name]?.colour ?? ACID;
  const isPlayer = entity === world.player;
  const onSurface = (from: typeof at, radius: number) => {
    const outward = vec3.subtract(vector(), from, at);
    return vec3.scaleAndAdd(outward, at, vec3.normalize(outward, outward), radius);
  };

  switch (event.type) {
    case 'hurt':
      if (isPlayer) camera.shake(Math.min(1.5, 0.4 + event.damage / 25));
      if (vec3.distance(event.from, at) < archetype.radius + 5)
        particles.emit(SPARKS, onSurface(event.from, archetype.radius), colour, isPlayer ? 0.4 : 1);
      break;
    case 'deflected': {
      const bubbled = archetype === interferon && world.state.boss.phase === 'bubbled';
      particles.emit(
        RIPPLE,
        onSurface(event.from, bubbled ? BUBBLE_RADIUS : archetype.radius + 1),
        WHITE,
        isPlayer ? 0.5 : 1.6,
      );
      break;
    }
    case 'hitWall':
      if (archetype.atWall === 'stop') particles.emit(SPARKS, at, colour, 0.7);
      else if (isPlayer) camera.shake(event.speed / 25);
      break;
    case 'killed':
      particles.emit(BURST, at, colour, archetype.radius);
      if (archetype !== interferon) break;
      particles.emit(SHOCKWAVE, at, ACID, BLAST_RADIUS);
      camera.shake(3);
      break;
    case 'lifeLost':
      particles.emit(BURST, at, ACID, 1.2);
      camera.shake(2);
      break;
    case 'collected':
      particles.emit(SPARKLE, at, colour);
      break;
    case 'cue':
      if (event.cue === 'returned') particles.emit(SPARKLE, at, ACID);
      if (!['bossWoke', 'bossPhase', 'bossSlammed', 'bossBlasted'].includes(event.cue)) break;
      particles.emit(SHOCKWAVE, at, event.cue === 'bossBlasted' ? AMBER : colour, BLAST_RADIUS);
      camera.shake(1.2);
  }
}
