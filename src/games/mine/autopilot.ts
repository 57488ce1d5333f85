import { type Entity, NOBODY } from '../../../components/identity';
import { createFaculties, SKILLS } from '../../../systems/ai/piloting';
import { gunsOf, owns, weaponOf } from '../../../systems/arsenal';
import { amountOf } from '../../../systems/supplies';
import { toLocal } from '../../math/rotation';
import { cos, DEGREE, sin } from '../../math/trig';
import { directionTo, type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { gapToEdge, least } from '../../sim/census';
import { type Command, MISSILE_BUTTON, NO_COMMAND, thrustSteps, WEAPON_BUTTONS } from '../../sim/command';
import { archetypeOf, areOpposed } from '../../sim/entities';
import type { Pilot } from '../../sim/game';
import { selectAwake } from '../../sim/select';
import { TICK_SECONDS } from '../../sim/time';
import { inSight } from '../../space/sight';
import { createHit } from '../../space/space';
import { leadPoint } from '../../space/spheres';
import { createExplorer } from './explorer';
import { isClearRun, nextErrand, wayAhead } from './guide';
import { wallSwitch } from './robots';
import { RESERVE } from './rules/cockpit';
import { laser, ship } from './ship';
import type { MineWorld } from './state';

/** Units within which it turns to fight, does so in a countdown, fetches a pickup, and shoots a wall in its way. */
const RANGE = { fight: 70, hurried: 14, pickup: 35, wall: 25 };
/** Units from what it fights: it backs off inside the first, and closes beyond the second. */
const STANCE = [18, 45];
/** Units of radius, which the fattest shot has. */
const SHOT_ROOM = 0.9;
const FIRING_ANGLE = 8 * DEGREE;
/** It spends missiles only on things with this much health. */
const WORTH_A_MISSILE = 25;
/** Radians a second at which it circles as it fights. A novice has not learnt to. */
const CIRCLING = { ace: 1.7, novice: 0 };

export function createPilot(name: keyof typeof SKILLS, world: MineWorld, seed: number): Pilot {
  const { notice, lastBlowFrom, seemingAngleTo, steer } = createFaculties(world, SKILLS[name], seed);
  const { Pose, Motion, Health } = world.components;
  const { player } = world;
  const here = Pose.position[player];
  const goal = vector();
  const heading = vector();
  const hit = createHit();
  const explore = createExplorer(world);

  const gap = (entity: Entity) => gapToEdge(world, here, entity);

  /** Thrusts along a direction in the world, whichever way the ship faces. */
  function thrusting(command: Command, direction: ReadonlyVec3): Command {
    const [left, up, ahead] = toLocal(heading, direction, Pose.rotation[player]);
    return { ...command, surge: thrustSteps(ahead), sway: thrustSteps(-left), heave: thrustSteps(up) };
  }

  /** A shot opens a door or a secret, and breaks a cracked wall. */
  function flyTo(point: ReadonlyVec3): Command {
    const isBarred = vec3.distance(here, point) < RANGE.wall && !inSight(world.level.space, here, point);
    const command = steer(point, 0, isBarred && seemingAngleTo(point) < FIRING_ANGLE);
    return thrusting(command, directionTo(heading, here, point));
  }

  function fight(target: Entity): Command {
    const shotSpeed = weaponOf(world, player)?.shotSpeed ?? Infinity;
    leadPoint(goal, here, shotSpeed, Pose.position[target], Motion.velocity[target]);
    const onTarget = seemingAngleTo(goal) < FIRING_ANGLE;
    const command = steer(goal, gap(target) < STANCE[0] ? -0.7 : Number(gap(target) > STANCE[1]), onTarget);
    if (onTarget && Health.left[target] >= WORTH_A_MISSILE) command.buttons |= MISSILE_BUTTON;
    if (CIRCLING[name] === 0 || !archetypeOf(world, target).behaviour) return command;
    const phase = CIRCLING[name] * world.tick * TICK_SECONDS;
    return { ...command, sway: thrustSteps(cos(phase)), heave: thrustSteps(0.5 * sin(phase)) };
  }

  function isWanted(pickup: Entity): boolean {
    const { gift, points } = archetypeOf(world, pickup);
    if (!gift || !isClearRun(world, Pose.position[pickup])) return false;
    if (gift.health) return Health.left[player] + gift.health / 2 < Health.full[player];
    const most: Record<string, number> = ship.stock.most;
    const supplies = Object.entries(gift.supplies ?? {});
    return (
      Boolean(points) ||
      supplies.some(([supply, amount]) => amountOf(world, player, supply) + amount / 2 < most[supply])
    );
  }

  /** A line of sight may graze a corner that a shot would strike. */
  function hasClearShot(target: Entity): boolean {
    vec3.scale(heading, directionTo(heading, here, Pose.position[target]), Math.max(0, gap(target)));
    return !world.level.space.sweep(here, heading, SHOT_ROOM, hit);
  }

  const isFoe = (entity: Entity) =>
    archetypeOf(world, entity) !== wallSwitch &&
    areOpposed(ship, archetypeOf(world, entity)) &&
    world.tick >= Health.safeUntilTick[entity];

  function act(): Command {
    const things = selectAwake(world, [Pose]).filter((entity) => {
      const { health, gift } = archetypeOf(world, entity);
      return entity !== player && (health || gift) && gap(entity) < RANGE.fight;
    });
    const seen = notice(things);
    const hurried = world.state.meltdownTick < Infinity;
    const foe = least(seen.filter(isFoe).filter(hasClearShot), gap, hurried ? RANGE.hurried : RANGE.fight);
    if (foe !== NOBODY) return fight(foe);
    if (!hurried && lastBlowFrom(goal)) return steer(goal, 0, false);
    const pickup = hurried ? NOBODY : least(seen.filter(isWanted), gap, RANGE.pickup);
    if (pickup !== NOBODY) return flyTo(Pose.position[pickup]);

    const errand = nextErrand(world) ?? explore();
    const target = errand?.entity ?? NOBODY;
    if (
      target !== NOBODY &&
      archetypeOf(world, target).health &&
      gap(target) < STANCE[1] &&
      hasClearShot(target)
    )
      return fight(target);
    return wayAhead(goal, world, errand) ? flyTo(goal) : { ...NO_COMMAND };
  }

  return () => {
    const command = act();
    const spare = amountOf(world, player, 'energy') > 2 * RESERVE.energy;
    const gun = gunsOf(ship).findLastIndex(
      (candidate) => owns(world, player, candidate) && (spare || candidate === laser),
    );
    return { ...command, buttons: command.buttons | WEAPON_BUTTONS[gun] };
  };
}
