import { NOBODY } from '../../../../components/identity';
import { isDueBack, revive, wound } from '../../../../systems/damage';
import { vec3, vector } from '../../../math/vector';
import { cue, isAsleep, resolve } from '../../../sim/entities';
import { selectAwake } from '../../../sim/select';
import { place } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import { centreOf } from '../../../space/cells';
import { ENEMIES } from '../archetypes';
import { playerCell, settingOutFrom } from '../bearings';
import type { ViralWorld } from '../state';
import { BLAST_RADIUS } from './boss-phases';

/** The coat mended by each kill. */
export const MENDING = 5;
export const SAFE_TICKS = ticksIn(3);
/** Units. */
export const BURST_RADIUS = 16;

/** The middle of the main vessel nearest to the player, backed away from the boss if it is there. */
function returningCell(world: ViralWorld): number {
  const { chart, cells } = world.level;
  const boss = resolve(world, world.state.boss.body);
  const nearBoss = (cell: number) =>
    boss !== NOBODY &&
    vec3.distance(centreOf(vector(), cells.graph, cell), world.components.Pose.position[boss]) < BLAST_RADIUS;

  const fellIn = playerCell(world);
  if (chart.depthInBranch[fellIn] > 0 && !nearBoss(fellIn)) return fellIn;
  let index = chart.junction[fellIn];
  while (index > 0 && nearBoss(chart.route[index])) index -= 1;
  return chart.route[index];
}

/** Brings a player who has lost a life back nearby, in a new coat and briefly safe, but a step weaker. */
export function returnAfterDeath(world: ViralWorld): void {
  if (!isDueBack(world)) return;
  const { player } = world;
  const { Gun } = world.components;
  place(world, player, settingOutFrom(world, returningCell(world)));
  revive(world, player, SAFE_TICKS);
  Gun.power[player] = Math.max(1, Gun.power[player] - 1);
  cue(world, 'returned', player);
}

/** A virus that bursts takes the cells round it along, so that the next does not return to the same crowd. */
export function burstOnDeath(world: ViralWorld): void {
  const fall = world.events.find(({ type }) => type === 'lifeLost');
  if (!fall || world.outcome !== 'running') return;
  const { Mind, Pose } = world.components;
  for (const target of selectAwake(world, [Mind])) {
    if (vec3.distance(fall.at, Pose.position[target]) < BURST_RADIUS)
      wound(world, { target, damage: Infinity, cause: 'burst', from: fall.at });
  }
}

/** Each kill mends the coat a little, so that fighting back is the way to recover. */
export function mendCoat(world: ViralWorld): void {
  const { Health } = world.components;
  if (isAsleep(world, world.player)) return;
  for (const { type, archetype } of world.events) {
    if (type !== 'killed' || !ENEMIES.includes(archetype)) continue;
    Health.left[world.player] = Math.min(Health.full[world.player], Health.left[world.player] + MENDING);
  }
}
