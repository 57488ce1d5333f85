import type { Entity } from '../../components/identity';
import { pointInBall, seededRandom } from '../../src/math/random';
import { forwardOf, turnToFace } from '../../src/math/rotation';
import { cos, DEGREE } from '../../src/math/trig';
import { directionTo, limitLength, type ReadonlyVec3, type Vec3, vec3, vector } from '../../src/math/vector';
import { angleSteps, type Command, FIRE_BUTTON, NO_COMMAND, thrustSteps } from '../../src/sim/command';
import { referenceTo } from '../../src/sim/entities';
import { TICK_SECONDS, ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { inSight } from '../../src/space/sight';

export interface Skill {
  /** Radians from straight ahead within which it sees things. */
  viewAngle: number;
  reactionTicks: number;
  /** The usual error of its aim, in radians. */
  aimError: number;
  /** Radians a second. */
  turnRate: number;
}

/** The same for every game. Games are tuned to the pilots, and never the pilots to a game. */
export const SKILLS = {
  ace: { viewAngle: Math.PI, reactionTicks: 0, aimError: 0, turnRate: 5 },
  novice: { viewAngle: 42 * DEGREE, reactionTicks: ticksIn(0.3), aimError: 3 * DEGREE, turnRate: 2.2 },
} satisfies Record<string, Skill>;

/** The share of the remaining turn that a hand makes in a tick. */
const TURN_EASING = 0.25;
/** How long it looks for whatever hit it. */
const SEARCH_TICKS = ticksIn(1.3);
const TICKS_BETWEEN_ERRORS = ticksIn(0.4);
/** A random point in a ball is, on average, this share of its radius off a line through the centre. */
const MEAN_OFFSET_IN_BALL = 0.59;

/** The eyes and hands of an autopilot, as good as its skill allows. */
export interface Faculties {
  /** Those of the candidates that it can see and has had time to react to. Call it once a tick. */
  notice(candidates: Iterable<Entity>): Entity[];
  /** A point toward where it was just hit from, which the screen shows any player. */
  lastBlowFrom(out: Vec3): Vec3 | undefined;
  /** Radians between straight ahead and a point. */
  angleTo(point: ReadonlyVec3): number;
  /** Radians between straight ahead and where it believes a point to be, given its error. */
  seemingAngleTo(point: ReadonlyVec3): number;
  steer(toward: ReadonlyVec3, surge: number, firing: boolean): Command;
}

/** `gaze` is the way that the screen looks, in a game where it does not turn with the player. */
export function createFaculties(world: World, skill: Skill, seed: number, gaze?: ReadonlyVec3): Faculties {
  const { position, rotation } = world.components.Pose;
  const random = seededRandom(~seed);
  const error = vector();
  const direction = vector();
  const ahead = vector();
  const wanted = vector();
  const blow = { from: vector(), feltTick: 0, forgetTick: 0 };
  let firstSeen = new Map<number, number>();

  function sees(entity: Entity): boolean {
    directionTo(direction, position[world.player], position[entity]);
    const onScreen =
      vec3.dot(direction, gaze ?? forwardOf(ahead, rotation[world.player])) >= cos(skill.viewAngle);
    return onScreen && inSight(world.level.space, position[world.player], position[entity]);
  }

  function seemingTurnTo(point: ReadonlyVec3): Vec3 {
    directionTo(direction, position[world.player], point);
    vec3.scaleAndAdd(direction, direction, error, skill.aimError / MEAN_OFFSET_IN_BALL);
    return turnToFace(wanted, rotation[world.player], direction);
  }

  return {
    notice(candidates) {
      for (const event of world.events) {
        if (event.type !== 'hurt' || event.entity !== world.player || world.tick < blow.forgetTick) continue;
        directionTo(blow.from, event.at, event.from);
        blow.feltTick = world.tick + skill.reactionTicks;
        blow.forgetTick = blow.feltTick + SEARCH_TICKS;
      }
      const seen = new Map<number, number>();
      const noticed: Entity[] = [];
      for (const entity of candidates) {
        if (!sees(entity)) continue;
        const reference = referenceTo(world, entity);
        const since = firstSeen.get(reference) ?? world.tick;
        seen.set(reference, since);
        if (world.tick - since >= skill.reactionTicks) noticed.push(entity);
      }
      firstSeen = seen;
      return noticed;
    },

    lastBlowFrom(out) {
      if (world.tick < blow.feltTick || world.tick >= blow.forgetTick) return undefined;
      return vec3.add(out, position[world.player], blow.from);
    },

    angleTo(point) {
      directionTo(direction, position[world.player], point);
      return vec3.length(turnToFace(wanted, rotation[world.player], direction));
    },

    seemingAngleTo: (point) => vec3.length(seemingTurnTo(point)),

    steer(toward, surge, firing) {
      if (world.tick % TICKS_BETWEEN_ERRORS === 0) pointInBall(error, random);
      vec3.scale(wanted, seemingTurnTo(toward), TURN_EASING);
      limitLength(wanted, wanted, skill.turnRate * TICK_SECONDS);
      return {
        ...NO_COMMAND,
        yaw: angleSteps(wanted[0]),
        pitch: angleSteps(wanted[1]),
        surge: thrustSteps(surge),
        buttons: firing ? FIRE_BUTTON : 0,
      };
    },
  };
}
