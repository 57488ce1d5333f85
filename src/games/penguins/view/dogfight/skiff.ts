import { forwardOf, type Quat, rotation, turn } from '../../../../math/rotation';
import { clamp, lerp } from '../../../../math/scalar';
import { type Vec3, vec3, vector } from '../../../../math/vector';
import { isAsleep } from '../../../../sim/entities';
import type { Painter } from '../../../../view/painter';
import { easing, positionNow, rotationNow } from '../../../../view/poses';
import type { Frame } from '../../../../view/presentation';
import { createTurnMeter } from '../../../../view/turn-meter';
import { skiff } from '../../dogfight/archetypes';
import type { DogfightWorld } from '../../state';
import { CYAN, GOLD, LOOKS } from '../looks';
import type { Model } from '../models';
import type { Engines, Trails } from './trails';

const NOZZLES = [vector(0.55, 0, -0.85), vector(-0.55, 0, -0.85)];
const ENGINES = {
  cruising: { nozzles: NOZZLES, colour: CYAN, width: 0.22 },
  boosting: { nozzles: NOZZLES, colour: GOLD, width: 0.4 },
} satisfies Record<string, Engines>;
/** Seconds of its turn that it leans into, and the most that it leans, in radians. */
const LEAN = { turn: 0.1, bank: 0.35, most: 0.7 };

/** The player's ship: it leans into turns, flashes when it fires or is hit, and leaves trails. */
export function createSkiff({ models, sprites }: Painter<Model>, world: DogfightWorld, trails: Trails) {
  const { Pose, Health } = world.components;
  const { player } = world;
  const pose = { position: vector(), facing: rotation(), scale: skiff.radius };
  const ahead = vector();
  const measureTurn = createTurnMeter(Pose.rotation[player]);
  const point = vector();
  let hurt = 0;
  let fired = 0;

  return {
    react(): void {
      for (const { type, entity, archetype } of world.events) {
        if (type === 'hurt' && entity === player) hurt = 1;
        if (type === 'fired' && archetype.side === 'player') fired = 1;
      }
    },
    /** `stage` may put it somewhere else, for the camera. */
    draw(frame: Frame, stage: (position: Vec3, facing: Quat) => void): void {
      const { seconds, clock } = frame;
      const { position, facing } = pose;
      positionNow(position, world, player, frame);
      forwardOf(ahead, rotationNow(facing, world, player, frame));
      const turning = measureTurn(facing, seconds);
      if (isAsleep(world, player)) return;

      const lean = (angle: number) => clamp(angle, -LEAN.most, LEAN.most);
      turn(
        facing,
        facing,
        lean(-turning[0] * LEAN.turn),
        lean(turning[1] * LEAN.turn),
        lean(-turning[0] * LEAN.bank),
      );
      stage(position, facing);
      models.skiff.add(position, facing, pose.scale, 0.6 * hurt);
      trails.draw(
        world.components.Identity.serial[player],
        pose,
        world.state.isBoosting ? ENGINES.boosting : ENGINES.cruising,
        clock,
      );
      if (world.tick < Health.safeUntilTick[player])
        sprites.add('ring', position, 1.5 * pose.scale, CYAN, 0.6);
      if (fired > 0.2)
        sprites.add(
          'star',
          vec3.scaleAndAdd(point, position, ahead, 1.4 * pose.scale),
          0.8,
          LOOKS.laser.colour,
          fired,
        );
      hurt = lerp(hurt, 0, easing(8, seconds));
      fired = lerp(fired, 0, easing(22, seconds));
    },
  };
}
