import { type Entity, NOBODY } from '../../../components/identity';
import { createFaculties, SKILLS } from '../../../systems/ai/piloting';
import { forwardOf } from '../../math/rotation';
import { cos, DEGREE } from '../../math/trig';
import { directionTo, vec3, vector } from '../../math/vector';
import { least } from '../../sim/census';
import { WEAPON_BUTTONS } from '../../sim/command';
import { referenceTo, resolve } from '../../sim/entities';
import type { Pilot } from '../../sim/game';
import { TICK_SECONDS, ticksIn } from '../../sim/time';
import { leadPoint } from '../../space/spheres';
import { flak, WEAPON_NAMES } from './archetypes';
import { ducksIn, sampleDucks } from './rules/ducks';
import type { HuntWorld } from './state';

/** It looks over no more than this many ducks at a glance, and keeps to one for no longer than this. */
const GLANCE = 150;
const PATIENCE_TICKS = ticksIn(2.5);
/** Units that a duck straight behind seems farther than one straight ahead. */
const TURNING_COST = 150;
/** Units beyond which it flies nearer. */
const CLOSE_ENOUGH = 35;
const FIRING_ANGLE = 2.5 * DEGREE;
/** Ticks by which its hand trails a moving point. */
const HAND_LAG = 3;
/** With this many ducks up, flak does more than bullets. */
const FLAK_FLOCK = 1000;

export function createPilot(name: keyof typeof SKILLS, world: HuntWorld, seed: number): Pilot {
  const skill = SKILLS[name];
  const { notice, seemingAngleTo, steer } = createFaculties(world, skill, seed);
  const { Pose, Motion } = world.components;
  const here = Pose.position[world.player];
  const ahead = vector();
  const point = vector();
  let quarry = NOBODY;
  let givesUpTick = 0;

  function costOf(duck: Entity): number {
    const at = Pose.position[duck];
    const alignment = vec3.dot(ahead, directionTo(point, here, at));
    if (alignment < cos(skill.viewAngle)) return Infinity;
    return vec3.distance(here, at) + (TURNING_COST * (1 - alignment)) / 2;
  }

  return () => {
    const ducks = ducksIn(world);
    if (ducks.length > 0 && (resolve(world, quarry) === NOBODY || world.tick >= givesUpTick)) {
      forwardOf(ahead, Pose.rotation[world.player]);
      const chosen = least(sampleDucks(world, GLANCE, world.tick), costOf);
      quarry = chosen === NOBODY ? NOBODY : referenceTo(world, chosen);
      givesUpTick = world.tick + PATIENCE_TICKS;
    }
    const duck = resolve(world, quarry);
    // With nothing in sight, it turns to look round.
    if (duck === NOBODY) {
      forwardOf(ahead, Pose.rotation[world.player]);
      return steer(
        vec3.add(point, here, vec3.set(point, ahead[0] - ahead[2], 0.3, ahead[2] + ahead[0])),
        0,
        false,
      );
    }

    const weapon = WEAPON_NAMES.indexOf(ducks.length >= FLAK_FLOCK ? 'flak' : 'gatling');
    leadPoint(
      point,
      here,
      WEAPON_NAMES[weapon] === 'flak' ? flak.shotSpeed : Infinity,
      Pose.position[duck],
      Motion.velocity[duck],
    );
    vec3.scaleAndAdd(point, point, Motion.velocity[duck], HAND_LAG * TICK_SECONDS);
    const firing =
      notice([duck]).length > 0 && seemingAngleTo(point) < FIRING_ANGLE && world.state.phase === 'hunting';
    const command = steer(point, Number(vec3.distance(here, point) > CLOSE_ENOUGH), firing);
    return { ...command, buttons: command.buttons | WEAPON_BUTTONS[weapon] };
  };
}
