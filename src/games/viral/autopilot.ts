import { hasComponent } from 'bitecs';
import { type Entity, NOBODY } from '../../../components/identity';
import { wouldHit } from '../../../systems/ai/dodging';
import { createFaculties, SKILLS } from '../../../systems/ai/piloting';
import { DEGREE } from '../../math/trig';
import { directionTo, perpendicular, type Vec3, vec3, vector } from '../../math/vector';
import { gapTo, nearest } from '../../sim/census';
import type { Command } from '../../sim/command';
import { archetypeOf, resolve } from '../../sim/entities';
import type { Pilot } from '../../sim/game';
import { selectAwake } from '../../sim/select';
import { inSight } from '../../space/sight';
import { leadPoint, timeToReach } from '../../space/spheres';
import { guardAtom, interferon, needle } from './archetypes';
import { heartCentre, playerPosition, wayAhead } from './bearings';
import { BLAST_RADIUS, BUBBLE_RADIUS } from './rules/boss-phases';
import type { ViralWorld } from './state';

/** Units within which it turns to fight, breaks off from the boss to fight, and fetches a pickup. */
const RANGE = { fight: 60, overBoss: 50, pickup: 55 };
/** Units that it keeps from what it fights: it backs off inside the first, and closes beyond the second. */
const STANCE = {
  enemy: [14, 30],
  guard: [12, 24],
  stunned: [20, 34],
  bubble: [17, BUBBLE_RADIUS - 4],
} as const;
/** Seconds ahead that it sees a shot or a trap coming. */
const FORESIGHT = 0.7;
const FIRING_ANGLE = 12 * DEGREE;
const THRUSTING_ANGLE = 50 * DEGREE;
/** Units from the line of an attack at which it feels safe. */
const CLEAR_OF_CHARGE = interferon.radius + 5;
const CLEAR_OF_VOLLEY = 3;

export function createPilot(name: keyof typeof SKILLS, world: ViralWorld, seed: number): Pilot {
  const skill = SKILLS[name];
  const { notice, lastBlowFrom, angleTo, steer } = createFaculties(world, skill, seed);
  const { Pose, Motion, Shot } = world.components;
  const here = playerPosition(world);
  const goal = vector();
  const aside = vector();

  const flyTo = (point: Vec3) => steer(point, angleTo(point) < THRUSTING_ANGLE ? 1 : 0, false);

  function fight(target: Entity, [least, most]: readonly [number, number]): Command {
    leadPoint(goal, here, needle.shotSpeed, Pose.position[target], Motion.velocity[target]);
    const angle = angleTo(goal);
    const wanted = gapTo(world, target) < least ? -1 : gapTo(world, target) > most ? 1 : 0;
    return steer(goal, angle < THRUSTING_ANGLE ? wanted : 0, angle < FIRING_ANGLE);
  }

  function evade(boss: Entity): Command | undefined {
    const { phase, move, moveBeganTick, aim } = world.state.boss;
    const warned = move === 'warn' && world.tick - moveBeganTick >= skill.reactionTicks;
    if (phase === 'bubbled' && warned) return fight(boss, [BLAST_RADIUS + 4, Infinity]);
    if (!warned && move !== 'charge') return undefined;

    vec3.subtract(aside, here, Pose.position[boss]);
    vec3.scaleAndAdd(aside, aside, aim, -vec3.dot(aside, aim));
    if (vec3.length(aside) > (phase === 'charging' ? CLEAR_OF_CHARGE : CLEAR_OF_VOLLEY)) return undefined;
    if (vec3.length(aside) < 1) perpendicular(aside, aim);
    // Leaning toward the middle of the chamber keeps the dodge off the wall.
    directionTo(goal, here, heartCentre(goal, world));
    vec3.scaleAndAdd(goal, vec3.normalize(aside, aside), goal, 0.3);
    return flyTo(vec3.add(goal, goal, here));
  }

  function fightBoss(boss: Entity, seen: Entity[], foes: Entity[]): Command {
    const evasion = evade(boss);
    if (evasion) return evasion;
    const pest = nearest(world, foes, RANGE.overBoss);
    if (pest !== NOBODY) return fight(pest, [0, Infinity]);
    if (lastBlowFrom(goal)) return steer(goal, 0, false);
    const { phase, move } = world.state.boss;
    if (phase === 'bubbled') return fight(boss, STANCE.bubble);
    if (move === 'stunned') return fight(boss, STANCE.stunned);
    const guards = seen.filter((entity) => archetypeOf(world, entity) === guardAtom);
    const target = nearest(world, phase === 'guarded' && guards.length > 0 ? guards : foes, RANGE.fight);
    return target === NOBODY ? fight(boss, STANCE.stunned) : fight(target, STANCE.guard);
  }

  function isShieldedBy(boss: Entity, entity: Entity): boolean {
    const inBubble = (point: Vec3) => vec3.distance(point, Pose.position[boss]) < BUBBLE_RADIUS;
    if (world.state.boss.phase === 'bubbled' && inBubble(here) !== inBubble(Pose.position[entity]))
      return true;
    vec3.subtract(aside, Pose.position[entity], here);
    return timeToReach(here, aside, Pose.position[boss], interferon.radius + 1) < 1;
  }

  /** Shots and traps matter only when they are about to hit. */
  function isThreat(entity: Entity): boolean {
    if (archetypeOf(world, entity).behaviour) return true;
    return hasComponent(world, entity, Shot) && wouldHit(world, entity, world.player, FORESIGHT);
  }

  return () => {
    const things = selectAwake(world, [Pose]).filter((entity) => {
      const { health, gift, side } = archetypeOf(world, entity);
      return side !== 'player' && (health || gift) && gapTo(world, entity) < RANGE.fight;
    });
    const boss = resolve(world, world.state.boss.body);
    const seen = notice(things.filter((entity) => boss === NOBODY || !isShieldedBy(boss, entity)));
    const foes = seen.filter(isThreat);

    const bossInView = boss !== NOBODY && inSight(world.level.space, here, Pose.position[boss]);
    if (bossInView && world.state.progress === 1 && world.state.boss.phase !== 'dormant') {
      return fightBoss(boss, seen, foes);
    }
    const foe = nearest(world, foes, RANGE.fight);
    if (foe !== NOBODY) return fight(foe, STANCE.enemy);
    if (lastBlowFrom(goal)) return steer(goal, 0, false);
    const pickup = nearest(
      world,
      seen.filter((entity) => archetypeOf(world, entity).gift),
      RANGE.pickup,
    );
    return flyTo(pickup === NOBODY ? wayAhead(goal, world, here) : Pose.position[pickup]);
  };
}
