import { NOBODY } from '../../../../components/identity';
import { vec3 } from '../../../math/vector';
import { resolve } from '../../../sim/entities';
import { playerCell, playerPosition } from '../bearings';
import { BUBBLE_RADIUS } from '../rules/boss-phases';
import type { ViralWorld } from '../state';

/** Units along the vessel from the middle of the heart. Backing through the valve does not end the fight. */
const FIGHT_RANGE = 160;

export function isFacingBoss(world: ViralWorld): boolean {
  const { body, phase } = world.state.boss;
  if (phase === 'dormant' || resolve(world, body) === NOBODY) return false;
  return world.state.progress === 1 || world.level.chart.toHeart[playerCell(world)] < FIGHT_RANGE;
}

export function isInBubble(world: ViralWorld): boolean {
  const { body, phase } = world.state.boss;
  if (phase !== 'bubbled' || !isFacingBoss(world)) return false;
  return (
    vec3.distance(playerPosition(world), world.components.Pose.position[resolve(world, body)]) < BUBBLE_RADIUS
  );
}
