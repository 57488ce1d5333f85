import { type Entity, NOBODY } from '../../../components/identity';
import { createFaculties, SKILLS } from '../../../systems/ai/piloting';
import { atan2 } from '../../math/trig';
import { FORWARD, vec3 } from '../../math/vector';
import { archetypeOf, referenceTo, resolve } from '../../sim/entities';
import type { Pilot } from '../../sim/game';
import { select } from '../../sim/select';
import { giantTeapot } from './archetypes';
import { threatsIn } from './rules/courses';
import type { StormWorld } from './state';

/** It leaves this much of the gun's heat in hand for threats. */
const SPARE_HEAT = { forSport: 0.25, forGiant: 0.5, forThreat: 0.84 };
/** Units between which a harmless asteroid is worth a shot. */
const SPORT_RANGE = [70, 240];

export function createPilot(name: keyof typeof SKILLS, world: StormWorld, seed: number): Pilot {
  const { notice, angleTo, seemingAngleTo, steer } = createFaculties(world, SKILLS[name], seed, FORWARD);
  const { Pose, Health, Gun } = world.components;
  let quarry = NOBODY;

  const distanceTo = (entity: Entity) => vec3.length(Pose.position[entity]);

  function shootAt(target: Entity, mostHeat: number) {
    const point = Pose.position[target];
    // It fires when it believes that it is on target, which its own error may belie.
    const onTarget = seemingAngleTo(point) < atan2(archetypeOf(world, target).radius, distanceTo(target));
    return steer(point, 0, onTarget && Gun.heat[world.player] < mostHeat);
  }

  function chooseSport(seen: Entity[]): Entity | undefined {
    const sport = seen.filter(
      (entity) => distanceTo(entity) > SPORT_RANGE[0] && distanceTo(entity) < SPORT_RANGE[1],
    );
    const kept = resolve(world, quarry);
    const target = sport.includes(kept)
      ? kept
      : sport.sort((a, b) => angleTo(Pose.position[a]) - angleTo(Pose.position[b])).at(0);
    quarry = target === undefined ? NOBODY : referenceTo(world, target);
    return target;
  }

  return () => {
    const seen = notice(select(world, [Health]).filter((entity) => entity !== world.player));
    const threat = threatsIn(world).find((entity) => seen.includes(entity));
    if (threat) return shootAt(threat, SPARE_HEAT.forThreat);
    const prize =
      seen.find((entity) => !archetypeOf(world, entity).harm) ??
      seen.find((entity) => archetypeOf(world, entity) === giantTeapot);
    if (prize) return shootAt(prize, SPARE_HEAT.forGiant);
    const sport = chooseSport(seen);
    return sport ? shootAt(sport, SPARE_HEAT.forSport) : steer(FORWARD, 0, false);
  };
}
