import { rotation, turn } from '../../../../math/rotation';
import { lerp } from '../../../../math/scalar';
import { DEGREE } from '../../../../math/trig';
import { vec3, vector } from '../../../../math/vector';
import { isAsleep, isInPlay } from '../../../../sim/entities';
import { TICK_SECONDS } from '../../../../sim/time';
import type { Look } from '../../../../view/cast';
import type { Eye } from '../../../../view/eye';
import { type GunShape, holdGun } from '../../../../view/held-gun';
import type { Painter } from '../../../../view/painter';
import { easing, positionNow, rotationNow } from '../../../../view/poses';
import type { Frame } from '../../../../view/presentation';
import { createShake } from '../../../../view/shake';
import { bolt, rescuer } from '../../ship/archetypes';
import type { ShipWorld } from '../../state';
import { CYAN } from '../looks';
import type { Model } from '../models';

const FIELD_OF_VIEW = { usual: 70 * DEGREE, sprinting: 77 * DEGREE };
/** Units that the eye rises with each step, that it dips on landing, and that the gun swings. */
const BOB = { rise: 0.09, landing: 0.25, sway: 0.014 };
/** Units and radians by which a player who is knocked out sinks and keels over. */
const FALL = { drop: 0.9, roll: 0.5 };
/** Smaller than the hold, so that it hides less of the room. */
const MODEL_SCALE = 0.36;
const SHOTGUN = { length: 0.58, kick: 0.13, climb: 0.22, scale: 0.5 } satisfies GunShape;
/** A tall screen would show where the arm ends. */
const LOWERED_WHEN_TALL = 0.12;
/** A bolt is drawn from the muzzle, and joins its true path over this many seconds. */
const CONVERGING_SECONDS = 0.25;

/** The eye, which bobs with each step, and the shotgun in front of it. */
export function createFirstPerson({ models, sprites, lighting }: Painter<Model>, world: ShipWorld, eye: Eye) {
  const { Motion, Walker } = world.components;
  const { player, state } = world;
  const shake = createShake();
  const position = vector();
  const muzzle = vector();
  const toMuzzle = vector();
  const facing = rotation();
  const gun = { recoil: 0, lowered: 1, sway: 0 };
  const eased = { pace: 0, rush: 0, dip: 0, fallen: 0 };
  let flash = 0;

  const fromMuzzle: Look['nudge'] = (at, _, age) => {
    if (!eye.free) vec3.scaleAndAdd(at, at, toMuzzle, 3 * Math.max(0, 1 - age / CONVERGING_SECONDS));
  };

  return {
    shake: shake.knock,
    fromMuzzle,
    react(): void {
      for (const event of world.events) {
        if (event.type === 'landed' && event.entity === player) eased.dip = 1;
        if (event.type === 'cue' && event.cue === 'crafted') gun.lowered = 1;
        if (event.type !== 'fired' || event.archetype.name !== bolt.name) continue;
        gun.recoil = flash = 1;
        shake.knock(0.45);
      }
    },
    follow(frame: Frame): void {
      const { seconds, blend, bob } = frame;
      const [x, , z] = Motion.velocity[player];
      const isWalking = Walker.isGrounded[player] && isInPlay(world);
      const speed = isWalking ? Math.hypot(x, z) : 0;
      eased.pace = lerp(eased.pace, speed / rescuer.motor.topSpeed, easing(10, seconds));
      eased.rush = lerp(eased.rush, Number(state.isBoosting), easing(6, seconds));
      eased.dip = lerp(eased.dip, 0, easing(8, seconds));
      eased.fallen = isAsleep(world, player) ? lerp(eased.fallen, 1, easing(6, seconds)) : 0;

      const steps = Walker.steps[player] - ((1 - blend) * speed * TICK_SECONDS) / rescuer.motor.stride;
      const motion = Number(bob);
      const swing = motion * eased.pace * Math.sin(Math.PI * steps);
      gun.sway = BOB.sway * swing;
      positionNow(position, world, player, frame);
      position[1] +=
        BOB.rise * Math.abs(swing) - motion * (BOB.landing * eased.dip + FALL.drop * eased.fallen);
      turn(facing, rotationNow(facing, world, player, frame), 0, 0, motion * FALL.roll * eased.fallen);
      eye.look(
        position,
        shake.apply(facing, frame),
        lerp(FIELD_OF_VIEW.usual, FIELD_OF_VIEW.sprinting, motion * eased.rush),
      );
    },
    drawGun({ seconds }: Frame): void {
      if (eye.free) return;
      const rest = innerHeight > innerWidth ? LOWERED_WHEN_TALL : 0;
      gun.lowered = lerp(gun.lowered, isAsleep(world, player) ? 1 : rest, easing(8, seconds));
      const held = holdGun(eye, SHOTGUN, gun, muzzle);
      vec3.subtract(toMuzzle, muzzle, eye.position);
      models.shotgun.add(held.position, held.facing, MODEL_SCALE);
      if (state.upgrades.includes('barrel'))
        models.shotgunBarrels.add(held.position, held.facing, MODEL_SCALE);
      if (flash > 0.15) {
        sprites.add('star', muzzle, 0.13, CYAN, flash);
        lighting.addLight(muzzle, CYAN, 6 * flash);
      }
      gun.recoil = lerp(gun.recoil, 0, easing(7, seconds));
      flash = lerp(flash, 0, easing(18, seconds));
    },
  };
}
