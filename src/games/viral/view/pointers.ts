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
import { playerPosition, wayAhead } from '../bearings';
import { livingGuards } from '../rules/boss-guards';
import type { ViralWorld } from '../state';
import { isFacingBoss } from './boss-fight';

const GOAL: Colour = [1, 0.8, 0.3];
const THREAT: Colour = [0.55, 0.92, 1];
/** Units within which an enemy off the screen is pointed to, and one on it is bracketed. */
const THREAT_RANGE = 110;

/** Marks the way to the goal, and the enemies round the player. */
export function createPointers(markers: Markers, world: ViralWorld) {
  const { Mind, Pose } = world.components;
  const here = playerPosition(world);
  const goal = wayAhead(vector(), world, here);
  const point = vector();

  /** The way upstream, then the nearest guard, then the boss. */
  function findGoal(out: Vec3): Vec3 {
    const boss = resolve(world, world.state.boss.body);
    if (!isFacingBoss(world) || !inSight(world.level.space, here, Pose.position[boss]))
      return wayAhead(out, world, here);
    return vec3.copy(out, Pose.position[nearest(world, livingGuards(world)) || boss]);
  }

  const isMarked = (enemy: number) =>
    Mind.orders[enemy][0]?.type !== 'lurk' && gapTo(world, enemy) < THREAT_RANGE;

  function markEnemy(enemy: number, frame: Frame): void {
    const distance = vec3.distance(positionNow(point, world, enemy, frame), here);
    const nearness = 1 - distance / THREAT_RANGE;
    const seen = markers.onScreen(point);
    if (!seen) markers.pointTo('arrow', point, 0.7, 0.035 + 0.03 * nearness, THREAT, 0.3 + nearness);
    else if (inSight(world.level.space, here, point)) {
      const size = 0.03 + (2.4 * archetypeOf(world, enemy).radius) / seen[2];
      markers.add('bracket', seen[0], seen[1], size, THREAT, 0.55 * smoothstep(15, 35, distance));
    }
  }

  return {
    draw(frame: Frame): void {
      markers.leadTo(vec3.lerp(goal, goal, findGoal(point), easing(6, frame.seconds)), GOAL);
      for (const enemy of selectAwake(world, [Mind]).filter(isMarked)) markEnemy(enemy, frame);
    },

    /** What the enemies' markers show, in words. */
    nearby(): string {
      const counts = new Map<string, number>();
      for (const enemy of selectAwake(world, [Mind]).filter(isMarked)) {
        const { name } = archetypeOf(world, enemy);
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      return Array.from(counts, ([name, count]) => `${count} ${name}`).join(', ') || 'nothing';
    },

    /** What the goal's marker shows, in words. */
    bearing: () => describeBearing(world, findGoal(point)),
  };
}
