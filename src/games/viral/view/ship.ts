import { forwardOf, rotation, turn } from '../../../math/rotation';
import { clamp, lerp, smoothstep } from '../../../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { healthShare, isAsleep } from '../../../sim/entities';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';
import { easing, positionNow, rotationNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { createTurnMeter } from '../../../view/turn-meter';
import type { ViralWorld } from '../state';
import { ACID, type Model } from './looks';

const SIZE = 0.85;
const COAT_SIZE = 1.3;
/** Seconds of its turn that the ship leans into, and the most that it banks, in radians. */
const LEAN = { turn: 0.12, bank: 0.4, mostBank: 0.8 };
const LAMP = { colour: [0.8, 0.6, 0.5], reach: 34 } as const;
const WAKE: Effect = [
  { shape: 'glow', count: 1, seconds: 0.4, size: [0.2, 0.03], speed: 1.6, brightness: 0.9 },
];
const MUZZLE: Effect = [{ shape: 'glow', count: 1, seconds: 0.09, size: [0.4, 0.7], brightness: 0.8 }];

/** The player's virus: it banks, recoils, trails a wake, and wears its coat. */
export function createShip({ models, particles, sprites, lighting }: Painter<Model>, world: ViralWorld) {
  const { Health, Intent, Motion, Pose, Flier } = world.components;
  const { player } = world;
  const position = vector();
  const ahead = vector();
  const measureTurn = createTurnMeter(Pose.rotation[player]);
  const point = vector();
  const drift = vector();
  const facing = rotation();
  let recoil = 0;
  let flash = 0;
  let burn = 0;

  const along = (distance: number) => vec3.scaleAndAdd(point, position, ahead, distance);

  return {
    react(): void {
      for (const { type, entity, archetype } of world.events) {
        if (type === 'hurt' && entity === player) flash = 1;
        if (type !== 'fired' || archetype.side !== 'player') continue;
        recoil = 0.3;
        particles.emit(MUZZLE, along(2), ACID, 1, Motion.velocity[player]);
      }
      if (!isAsleep(world, player) && vec3.dot(Intent.thrust[player], ahead) > 0)
        particles.emit(WAKE, along(-0.9), ACID, 1, vec3.scale(drift, Motion.velocity[player], 0.7));
    },

    draw(frame: Frame, eye: ReadonlyVec3): void {
      const { seconds, clock } = frame;
      positionNow(position, world, player, frame);
      forwardOf(ahead, rotationNow(facing, world, player, frame));
      const turning = measureTurn(facing, seconds);
      recoil = lerp(recoil, 0, easing(12, seconds));
      flash = lerp(flash, 0, easing(7, seconds));
      lighting.addLight(along(4), LAMP.colour, LAMP.reach);
      if (isAsleep(world, player)) return;

      const bank =
        clamp(-turning[0] * LEAN.bank, -LEAN.mostBank, LEAN.mostBank) + 0.05 * Math.sin(clock * 1.7);
      turn(
        facing,
        facing,
        clamp(-turning[0] * LEAN.turn, -0.4, 0.4),
        clamp(turning[1] * LEAN.turn, -0.4, 0.4),
        bank,
      );
      // A camera squeezed against a wall sees through the ship, not the inside of it.
      const hidden = 1 - smoothstep(1.8, 3.2, vec3.distance(eye, position));
      burn = lerp(burn, Math.max(0, vec3.dot(Intent.thrust[player], ahead)), easing(8, seconds));
      sprites.add('glow', along(-1.1), 0.2 + 0.16 * burn, ACID, (0.4 + 0.6 * burn) * (1 - hidden));
      models.virus.add(along(-recoil), facing, SIZE, 0.5 * flash, hidden);

      const safe = world.tick < Health.safeUntilTick[player];
      const worn = 1 - healthShare(world);
      const glow = safe ? 0.45 + 0.15 * Math.sin(clock * 9) : 0.7 * flash;
      models.coat.add(
        point,
        facing,
        SIZE * COAT_SIZE * (safe ? 1.25 : 1),
        glow,
        Math.max(hidden, worn * (1 - flash)),
      );
      if (world.tick < Flier.snaredUntilTick[player]) models.net.add(point, facing, 1.2, 0, 0.35);
    },
  };
}
