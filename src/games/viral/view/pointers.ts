import { NOBODY } from '../../../../components/identity';
import { describeBearing } from '../../../hud/bearing';
import type { Markers } from '../../../hud/markers';
import { smoothstep } from '../../../math/scalar';
import { type Vec3, vec3, vector } from '../../../math/vector';
import { gapTo, nearest } from '../../../sim/census';
import { archetypeOf, resolve } from '../../../sim/entities';
import { selectAwake } from '../../../sim/select';
import { inSight } from '../../../space/sight';
import type { Colour } from '../../../view/lighting';
import { easing, positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { guardAtom } from '../archetypes';
import { playerPosition, wayAhead } from '../bearings';
import { livingGuards } from '../rules/boss-guards';
import type { ViralWorld } from '../state';
import { isFacingBoss } from './boss-fight';

const GOAL: Colour = [1, 0.8, 0.3];
const THREAT: Colour = [0.55, 0.92, 1];
/** Units within which an enemy off the screen is pointed to, and one on it is bracketed. */
const THREAT_RANGE = 110;

/** How far from the middle of the screen the way ahead can lie while the player is on course. */
const ON_COURSE = 0.4;
/** What is this large on the screen needs no bracket. */
const PLAIN_SIZE = 0.24;

/** Marks the way to the goal, and the enemies round the player. `onTarget` hears of the one nearest the crosshair. */
export function createPointers(markers: Markers, world: ViralWorld, onTarget: (enemy: number) => void) {
  const { Mind, Pose } = world.components;
  const here = playerPosition(world);
  const goal = wayAhead(vector(), world, here);
  const point = vector();
  /** The part of the boss that the goal is, if any. */
  let quarry = NOBODY;

  /** The way upstream, then the nearest guard, then the boss. */
  function findGoal(out: Vec3): Vec3 {
    const boss = resolve(world, world.state.boss.body);
    quarry = NOBODY;
    if (!isFacingBoss(world) || !inSight(world.level.space, here, Pose.position[boss]))
      return wayAhead(out, world, here);
    quarry = nearest(world, livingGuards(world)) || boss;
    return vec3.copy(out, Pose.position[quarry]);
  }

  const isMarked = (enemy: number) =>
    Mind.orders[enemy][0]?.type !== 'lurk' && gapTo(world, enemy) < THREAT_RANGE;

  function bracket(entity: number, colour: Colour, opacity: number, frame: Frame): void {
    const seen = markers.onScreen(positionNow(point, world, entity, frame));
    if (!seen) return;
    const size = 0.03 + (2.4 * archetypeOf(world, entity).radius) / seen[2];
    markers.add(
      'bracket',
      seen[0],
      seen[1],
      size,
      colour,
      opacity * smoothstep(PLAIN_SIZE, 0.7 * PLAIN_SIZE, size),
    );
  }

  /** The goal lies just where the fighting is, so its marker keeps out of the way until it is needed. */
  function markGoal(frame: Frame): void {
    const seen = markers.onScreen(vec3.lerp(goal, goal, findGoal(point), easing(6, frame.seconds)));
    if (!seen || Math.hypot(seen[0], seen[1]) > (quarry === NOBODY ? ON_COURSE : 1))
      markers.leadTo(goal, GOAL);
    else if (quarry === NOBODY) markers.add('diamond', seen[0], seen[1], 0.035, GOAL, 0.7);
    else if (archetypeOf(world, quarry) === guardAtom) bracket(quarry, GOAL, 1, frame);
  }

  /** Points to those off the screen, and brackets the one nearest the crosshair. More would hide a crowd. */
  function markEnemies(frame: Frame): void {
    let target = NOBODY;
    let leastOffset = Infinity;
    for (const enemy of selectAwake(world, [Mind])) {
      if (!isMarked(enemy)) continue;
      const nearness = 1 - vec3.distance(positionNow(point, world, enemy, frame), here) / THREAT_RANGE;
      const seen = markers.onScreen(point);
      const offset = seen ? Math.hypot(seen[0], seen[1]) : Infinity;
      if (!seen) markers.pointTo('arrow', point, 0.7, 0.035 + 0.03 * nearness, THREAT, 0.3 + nearness);
      if (offset >= leastOffset || !inSight(world.level.space, here, point)) continue;
      leastOffset = offset;
      target = enemy;
    }
    if (target === NOBODY) return;
    bracket(target, THREAT, 0.7, frame);
    onTarget(target);
  }

  return {
    draw(frame: Frame): void {
      markGoal(frame);
      markEnemies(frame);
    },

    /** What the enemies' markers show, in words. */
    nearby(): string {
      const counts = new Map<string, number>();
      for (const enemy of selectAwake(world, [Mind])) {
        if (!isMarked(enemy)) continue;
        const { name } = archetypeOf(world, enemy);
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      return Array.from(counts, ([name, count]) => `${count} ${name}`).join(', ') || 'nothing';
    },

    /** What the goal's marker shows, in words. */
    bearing: () => describeBearing(world, findGoal(point)),
  };
}
