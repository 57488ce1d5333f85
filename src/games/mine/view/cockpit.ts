import type { Entity } from '../../../../components/identity';
import { textureOf } from '../../../formats/mine/mine';
import { forwardOf, rotation, toLocal, turn } from '../../../math/rotation';
import { clamp, lerp } from '../../../math/scalar';
import { DEGREE } from '../../../math/trig';
import { UP, type Vec3, vec3, vector } from '../../../math/vector';
import { isAsleep } from '../../../sim/entities';
import { TICK_SECONDS } from '../../../sim/time';
import { createHit } from '../../../space/space';
import type { Look } from '../../../view/cast';
import type { Eye } from '../../../view/eye';
import type { Painter } from '../../../view/painter';
import { easing, positionNow, rotationNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { createShake } from '../../../view/shake';
import { sideOfTriangle } from '../passage';
import { GUN_NAMES, ship } from '../ship';
import type { MineWorld } from '../state';
import { ATMOSPHERE, GUN_COLOURS } from './looks';
import type { Model } from './models';

const FIELD_OF_VIEW = { usual: 72 * DEGREE, boosting: 80 * DEGREE };
/** Radians of lean: for each unit a second of sliding, and for each radian a second of turning. */
const BANK = { slide: 0.003, turn: 0.035, most: 0.14 };
const BOB_HEIGHT = 0.06;
/** Where each gun is mounted on a square screen, from the eye. All of it is within the ship's radius. */
const MOUNT = { out: 0.52, down: 0.62, ahead: 0.95, scale: 0.36, kick: 0.12 };
const WIDEST_ASPECT = 1.7;
/** A shot is drawn from its gun, and joins its true path over this many seconds. */
const CONVERGING_SECONDS = 0.5;
const MUZZLE_SPREAD = 2.4;

/** Radians by which the eye looks up during a briefing, where there is a sky to look at. */
const SKY_GAZE = 0.35;

function isUnderSky(world: MineWorld): boolean {
  const { rock, works } = world.level;
  const hit = createHit();
  const found = rock.ray(world.components.Pose.position[world.player], UP, ATMOSPHERE.sight, hit);
  return found && textureOf(works.mine, sideOfTriangle(world, hit.triangle)) === 'sky';
}

/** The eye, in the ship, and the pair of guns at the corners of the view. */
export function createCockpit({ models, sprites, lighting }: Painter<Model>, world: MineWorld, eye: Eye) {
  const { Gun, Motion, Intent } = world.components;
  const { player } = world;
  const shake = createShake();
  const position = vector();
  const local = vector();
  const facing = rotation();
  /** Left and right. */
  const recoils = [0, 0];
  /** Which gun fired each shot that is in flight, by entity. */
  const sideOfShot = new Int8Array(world.capacity);
  let side = 1;
  let bank = 0;
  let rush = 0;
  let lowered = 0;
  const firstTick = world.tick;
  let gaze = isUnderSky(world) ? SKY_GAZE : 0;

  /** From the eye to a gun, in the world's axes. */
  function mountOf(out: Vec3, which: number, recoil: number): Vec3 {
    const aspect = innerWidth / innerHeight;
    const down = (MOUNT.down + 0.5 * lowered) * Math.max(1, 0.9 / aspect);
    vec3.set(
      out,
      -which * MOUNT.out * clamp(aspect, 0.8, WIDEST_ASPECT),
      -down,
      (MOUNT.ahead - MOUNT.kick * recoil) / eye.widening,
    );
    return vec3.transformQuat(out, out, eye.facing);
  }

  function drawGun(which: number, recoil: number): void {
    const name = GUN_NAMES[Gun.choice[player]];
    vec3.add(position, eye.position, mountOf(position, which, recoil));
    models[name].add(position, eye.facing, MOUNT.scale);
    if (recoil < 0.3) return;
    vec3.scaleAndAdd(position, position, forwardOf(local, eye.facing), 1.15 * MOUNT.scale);
    sprites.add('glow', position, 0.3 * recoil, GUN_COLOURS[name], recoil);
    lighting.addLight(position, GUN_COLOURS[name], 2 * recoil);
  }

  const fromItsGun: Look['nudge'] = (at: Vec3, shot: Entity, age: number) => {
    if (eye.free) return;
    const share = MUZZLE_SPREAD * Math.max(0, 1 - age / CONVERGING_SECONDS);
    vec3.scaleAndAdd(at, at, mountOf(local, sideOfShot[shot], 0), share);
  };

  return {
    shake: shake.knock,
    fromItsGun,
    react(): void {
      for (const { type, entity, archetype } of world.events) {
        if (type === 'rearmed') lowered = 1;
        if (type !== 'fired' || archetype.side !== 'player') continue;
        const isMissile = ship.missiles.some(({ shots }) => shots[0].name === archetype.name);
        if (isMissile) shake.knock(0.35);
        else {
          side = -side;
          recoils[(side + 1) / 2] = 1;
        }
        sideOfShot[entity] = isMissile ? 0 : side;
      }
    },
    follow(frame: Frame): void {
      const { seconds, clock, bob } = frame;
      rotationNow(facing, world, player, frame);
      positionNow(position, world, player, frame);
      const [left, , ahead] = toLocal(local, Motion.velocity[player], facing);
      const lean = BANK.turn * (Intent.turn[player][0] / TICK_SECONDS) - BANK.slide * left;
      bank = lerp(bank, bob ? clamp(lean, -BANK.most, BANK.most) : 0, easing(4, seconds));
      rush = lerp(rush, bob ? clamp(ahead / ship.motor.topSpeed - 1, 0, 0.5) * 2 : 0, easing(5, seconds));
      if (world.tick > firstTick) gaze = bob ? lerp(gaze, 0, easing(5, seconds)) : 0;
      if (bob) position[1] += BOB_HEIGHT * Math.sin(2 * clock);
      eye.look(
        position,
        shake.apply(turn(facing, facing, 0, gaze, bank), frame),
        lerp(FIELD_OF_VIEW.usual, FIELD_OF_VIEW.boosting, rush),
      );
    },
    draw({ seconds }: Frame): void {
      lowered = lerp(lowered, Number(isAsleep(world, player)), easing(10, seconds));
      for (const [index, recoil] of recoils.entries()) {
        if (!eye.free) drawGun(2 * index - 1, recoil);
        recoils[index] = lerp(recoil, 0, easing(16, seconds));
      }
    },
  };
}

export type Cockpit = ReturnType<typeof createCockpit>;
