import { between, randomDirection, seededRandom } from '../../../math/random';
import { fromAxisAngle, lookAlong, quat, rotation, turn } from '../../../math/rotation';
import { lerp, smoothstep } from '../../../math/scalar';
import { DEGREE } from '../../../math/trig';
import { directionTo, type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import { TICK_SECONDS } from '../../../sim/time';
import type { Eye } from '../../../view/eye';
import type { Atmosphere, Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Frame } from '../../../view/presentation';
import { createShake } from '../../../view/shake';
import { hasEscaped } from '../rules/getaway';
import type { MineWorld } from '../state';
import { ERUPTION } from './bursts';
import { FIRE } from './looks';
import type { Model } from './models';
import type { Moon } from './moon';
import type { Soundtrack } from './sound';

/** The sun is that of heavens.glsl. */
const SPACE: Atmosphere = {
  sunDirection: [0.85, 0.15, -0.5],
  sunColour: [0.8, 0.74, 0.66],
  ambient: [0.03, 0.025, 0.06],
  rim: [0.9, 0.3, 0.08],
  haze: [0, 0, 0],
  sight: 9000,
};
/** It has the ringed planet in a corner of the picture. */
const FACING = lookAlong(rotation(), [-0.38, 0.36, 0.85]);
const FIELD_OF_VIEW = 58 * DEGREE;

/** A direction that is given as left, up and ahead of the eye. */
const seen = (...direction: [number, number, number]): Vec3 =>
  vec3.transformQuat(vector(), vec3.normalize(direction, direction), FACING);

/** Units, and then its radius as a share of that, at first and once it has fallen behind. */
const MOON = { toward: seen(-0.17, 0.04, 1), distance: 500, near: 0.5, far: 0.33 };
const WOUND = seen(-0.05, 0.12, -1);
const SHOCK_POLE = seen(0.28, 1, -0.3);
/** Seconds after the ship is out. Only a foreman's mine takes the whole moon with it. */
const ERUPTIONS = [0.05, 0.7, 1.3];
const BURST_SECONDS = 2;
/** Where the ship settles, in units, and where its jets are, in its radii. */
const SHIP = {
  berth: seen(0.36, -0.22, 1),
  distance: 10,
  scale: 1.9,
  jets: [-0.24, 0.24],
  tail: -1.6,
  bank: -0.3,
};
const SHIP_FACING = quat.multiply(rotation(), FACING, lookAlong(rotation(), [0.62, -0.3, -0.65]));
const PLUME = vec3.transformQuat(vector(), [0, 0, -0.8 * SHIP.scale], SHIP_FACING);
const JET: Colour = [0.4, 1.6, 3];
const BOULDERS = 70;

export const isOutside = (world: MineWorld): boolean =>
  hasEscaped(world) || (world.outcome === 'lost' && world.causeOfDeath === 'meltdown');

/** Sizes and speeds are in the moon's radii. */
function breakUp() {
  const random = seededRandom(7);
  return Array.from({ length: BOULDERS }, (_, index) => ({
    way: randomDirection(vector(), random),
    axis: randomDirection(vector(), random),
    size: 0.025 + 0.2 / (1 + index / 7),
    speed: between(random, 0.15, 0.45) + index / BOULDERS,
  }));
}

/** The end of a countdown, seen from space: the mine goes up, behind the ship if that got out. */
export function createOutside(
  { painter, eye, moon }: { painter: Painter<Model>; eye: Eye; moon: Moon },
  world: MineWorld,
  soundtrack?: Soundtrack,
) {
  const { models, sprites, particles, lighting } = painter;
  const bursts = world.level.works.mine.objects.some(({ kind }) => kind === 'foreman');
  const boulders = breakUp();
  const shake = createShake();
  /** The scene is set round the ship's last place, so that a free camera taken up here begins inside the mine. */
  const here = world.components.Pose.position[world.player];
  const [centre, mouth, at, way] = [vector(), vector(), vector(), vector()];
  const facing = rotation();
  let secondsSinceEnd = 0;
  let shownSeconds: number | undefined;

  function drawShip(seconds: number): void {
    const lag = Math.exp(-2.6 * seconds);
    vec3.normalize(at, vec3.lerp(at, SHIP.berth, directionTo(way, here, mouth), Math.sqrt(lag)));
    vec3.scaleAndAdd(at, here, at, SHIP.distance * (1 + 5 * lag));
    turn(facing, SHIP_FACING, 0, 0, SHIP.bank + 0.15 * Math.sin(1.3 * seconds) + 2 * Math.PI * lag);
    models.life.add(at, facing, SHIP.scale);
    for (const side of SHIP.jets) {
      vec3.transformQuat(way, vec3.set(way, side, 0, SHIP.tail), facing);
      sprites.add('glow', vec3.scaleAndAdd(way, at, way, SHIP.scale), 0.3 * SHIP.scale, JET, 1, PLUME);
    }
  }

  function drawBoulders(from: ReadonlyVec3, radius: number, spread: number, seconds: number): void {
    for (const { way, axis, size, speed } of boulders) {
      vec3.scaleAndAdd(at, from, way, radius * (spread + speed * seconds ** 0.8));
      fromAxisAngle(facing, axis, 9 * speed + speed * seconds);
      const nearness = 1 - smoothstep(1, 2.5, vec3.distance(at, here) / (radius * size));
      models.boulder.add(at, facing, radius * size, 0, nearness);
    }
  }

  function blow(from: ReadonlyVec3, size: number, isGreat: boolean): void {
    particles.emit(ERUPTION, from, FIRE, size);
    shake.knock(isGreat ? 2.5 : 0.7);
    soundtrack?.boom(isGreat);
  }

  return (frame: Frame): void => {
    if (world.outcome !== 'running') secondsSinceEnd += frame.seconds;
    const ticks = hasEscaped(world) ? world.tick - world.state.escapedTick - 1 + frame.blend : 0;
    const seconds = ticks * TICK_SECONDS + secondsSinceEnd;
    if (shownSeconds === undefined) particles.clear();
    const before = shownSeconds ?? seconds - frame.seconds;
    const isTimeFor = (moment: number) => before < moment && moment <= seconds;
    shownSeconds = seconds;

    const share = frame.bob ? lerp(MOON.far, MOON.near, Math.exp(-0.9 * seconds)) : MOON.far;
    const radius = share * MOON.distance;
    const secondsSinceBurst = bursts ? seconds - BURST_SECONDS : -1;
    const cracked = bursts ? 0.2 + 0.55 * seconds * seconds : 0.85 - 0.7 * Math.exp(-0.8 * seconds);
    vec3.scaleAndAdd(centre, here, MOON.toward, MOON.distance);
    vec3.scaleAndAdd(mouth, centre, WOUND, radius);
    for (const [index, moment] of ERUPTIONS.entries())
      if (isTimeFor(moment)) blow(mouth, radius * (0.04 + 0.03 * index), false);
    if (bursts && isTimeFor(BURST_SECONDS)) blow(centre, 0.4 * radius, true);

    lighting.atmosphere = SPACE;
    eye.look(here, shake.apply(quat.copy(facing, FACING), frame), FIELD_OF_VIEW);
    painter.begin(frame.clock);
    moon({ toward: MOON.toward, radius: share, wound: WOUND, cracked, pole: SHOCK_POLE, secondsSinceBurst });
    lighting.addLight(secondsSinceBurst < 0 ? mouth : centre, FIRE, 1.6 * MOON.distance);
    if (hasEscaped(world)) drawShip(seconds);
    if (secondsSinceBurst >= 0) drawBoulders(centre, radius, 0.7, secondsSinceBurst);
    else drawBoulders(mouth, 0.13 * radius, 0, 3 * seconds);
    painter.end(frame.seconds);
  };
}
