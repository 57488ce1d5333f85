import { type Entity, NOBODY } from '../../../../components/identity';
import { createFaculties, type Skill } from '../../../../systems/ai/piloting';
import { wayRoundObstacle } from '../../../../systems/ai/sorties';
import { DEGREE } from '../../../math/trig';
import { type ReadonlyVec3, UP, vec3, vector } from '../../../math/vector';
import { allOf, gapTo, least, nearest } from '../../../sim/census';
import { BOOST_BUTTON, type Command } from '../../../sim/command';
import { archetypeOf } from '../../../sim/entities';
import type { Pilot } from '../../../sim/game';
import { inSight } from '../../../space/sight';
import { leadPoint } from '../../../space/spheres';
import type { DogfightWorld } from '../state';
import { cannon, FIGHTERS, hullGun, reactor, repairKit } from './archetypes';
import { REACTOR_AT } from './hull';
import { goalInFlight } from './rules/targeting';

/** Units within which it fires and fetches a repair kit, and beyond which it boosts. */
const RANGE = { fire: 170, kit: 150, boost: 150 };
/** It pulls up at the first of these distances from something on the hull, and comes round at the second. */
const STRAFING = { pullUp: 40, comeRound: 130 };
/** Units that it climbs over a goal which the hull hides. */
const OVER_THE_HULL = 90;
/** In choosing whom to fight, a radian of turning counts as this many units of distance. */
const UNITS_TO_A_RADIAN = 80;
const FIRING_ANGLE = 8 * DEGREE;
/** Between waves it heads for open sky over the ship. */
const HOLDING_POINT: ReadonlyVec3 = [0, 150, 0];

export function createFlyingPilot(skill: Skill, world: DogfightWorld, seed: number): Pilot {
  const { notice, angleTo, steer } = createFaculties(world, skill, seed);
  const { Pose, Motion, Health } = world.components;
  const { state, player, level } = world;
  const here = Pose.position[player];
  const goal = vector();
  let isClimbing = false;

  const effort = (foe: Entity) => gapTo(world, foe) + UNITS_TO_A_RADIAN * angleTo(Pose.position[foe]);

  function flyTo(point: ReadonlyVec3): Command {
    vec3.scaleAndAdd(goal, point, UP, inSight(level.space, here, point) ? 0 : OVER_THE_HULL);
    const isFar = vec3.distance(here, goal) > RANGE.boost;
    return { ...steer(goal, 0, false), buttons: isFar ? BOOST_BUTTON : 0 };
  }

  function attack(foe: Entity): Command {
    isClimbing = archetypeOf(world, foe).behaviour?.kind !== 'fighter' && gapTo(world, foe) < STRAFING.pullUp;
    leadPoint(goal, here, cannon.shotSpeed, Pose.position[foe], Motion.velocity[foe]);
    return steer(goal, 0, angleTo(goal) < FIRING_ANGLE);
  }

  return () => {
    const isHurt = Health.left[player] <= Health.full[player] - repairKit.gift.health;
    const kinds = [
      ...FIGHTERS,
      hullGun,
      ...(state.isReactorExposed ? [reactor] : []),
      ...(isHurt ? [repairKit] : []),
    ];
    const seen = notice(allOf(world, kinds).filter((thing) => gapTo(world, thing) < RANGE.fire));
    if (wayRoundObstacle(goal, world, player)) return steer(goal, 0, false);

    isClimbing &&= vec3.distance(here, REACTOR_AT) < STRAFING.comeRound;
    if (isClimbing) return steer(vec3.add(goal, here, UP), 0, false);
    const kit = nearest(
      world,
      seen.filter((thing) => archetypeOf(world, thing) === repairKit),
    );
    if (kit !== NOBODY && gapTo(world, kit) < RANGE.kit) return flyTo(Pose.position[kit]);
    const foe = least(
      seen.filter((thing) => archetypeOf(world, thing) !== repairKit),
      effort,
    );
    return foe === NOBODY ? flyTo(goalInFlight(goal, world) ?? HOLDING_POINT) : attack(foe);
  };
}
