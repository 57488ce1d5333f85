import { forwardOf, rotation, UNTURNED } from '../../../math/rotation';
import { lerp } from '../../../math/scalar';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { easing, rotationNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import type { StormWorld } from '../state';
import type { Model } from './looks';

/**
 * The gun pivots where the ray starts, at the origin. It is modelled small, with the eye close behind,
 * so that the eye sees along the ray and the crosshair is true at every distance.
 */
const SIZE = 0.2;
const MUZZLE = 3.2 * SIZE;
const EYE_FROM_PIVOT = { up: 1.2 * SIZE, back: 3 * SIZE };

const BEAM = { seconds: 0.15, width: 0.03, length: 700, segments: 48 };
const HOT: Colour = [3, 0.5, 0.08];
const BEAM_COLOURS: readonly Colour[] = [
  [0.35, 1.6, 3.2],
  [3.2, 1.3, 0.25],
];
const WHITE_HOT: Colour = [9, 9, 9];

/** On a tall screen the eye sits higher, which keeps the gun at the bottom of the view. */
export function eyePosition(out: Vec3): Vec3 {
  const tallness = Math.max(1, (0.85 * innerHeight) / innerWidth);
  return vec3.set(out, 0, EYE_FROM_PIVOT.up * tallness, -EYE_FROM_PIVOT.back);
}

export function createGun({ models, sprites, lighting }: Painter<Model>, world: StormWorld) {
  const { Gun } = world.components;
  const aim = vector();
  const muzzle = vector();
  const point = vector();
  const stretch = vector();
  const facing = rotation();
  let recoil = 0;
  let beam: { direction: ReadonlyVec3; radius: number; power: number; age: number } | undefined;

  /**
   * It leaves the muzzle wherever that has swung to since, and runs to the point that was aimed at.
   * Its lengths grow with distance, so that it keeps its brightness all the way.
   */
  function drawBeam({ direction, radius, power, age }: NonNullable<typeof beam>): void {
    const left = 1 - age / BEAM.seconds;
    const colour = BEAM_COLOURS[power - 1];
    vec3.scale(muzzle, aim, MUZZLE - recoil);
    const growth = (BEAM.length / MUZZLE) ** (1 / BEAM.segments);
    for (let from = MUZZLE; from < BEAM.length; from *= growth) {
      const width = Math.min(radius, BEAM.width * power * from ** 0.75) * (0.5 + 0.5 * left);
      vec3.scaleAndAdd(point, muzzle, direction, (from * (1 + growth)) / 2 - MUZZLE);
      vec3.scale(stretch, direction, (from * (growth - 1)) / 2);
      sprites.add('beam', point, 3 * width, colour, left, stretch);
      sprites.add('beam', point, 0.7 * width, WHITE_HOT, left, stretch);
    }
    sprites.add('glow', muzzle, 0.16 * left, colour, 1.5 * left);
    lighting.addLight(muzzle, colour, 1.2 * left);
  }

  return {
    /** Where it points, once it has been drawn. */
    aim,
    react(): void {
      for (const event of world.events) {
        if (event.type !== 'beamed') continue;
        beam = {
          direction: event.direction,
          radius: event.shot.radius,
          power: Gun.power[world.player],
          age: 0,
        };
        recoil = 0.3 * SIZE;
      }
    },
    draw(frame: Frame): void {
      forwardOf(aim, rotationNow(facing, world, world.player, frame));
      recoil = lerp(recoil, 0, easing(14, frame.seconds));
      models.gunMount.add(vec3.zero(point), UNTURNED, SIZE);
      if (world.components.Lives.left[world.player] === 0) return;
      models.gunBarrel.add(vec3.scale(point, aim, -recoil), facing, SIZE);

      const heat = Gun.jammed[world.player] ? 1 : Gun.heat[world.player];
      if (heat > 0.3)
        sprites.add(
          'glow',
          vec3.scale(point, aim, 0.6 * MUZZLE),
          0.075,
          HOT,
          heat - 0.3,
          vec3.scale(stretch, aim, 0.4 * MUZZLE),
        );
      if (!beam || beam.age >= BEAM.seconds) return;
      drawBeam(beam);
      beam.age += frame.seconds;
    },
  };
}
