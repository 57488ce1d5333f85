import { award } from '../../../../systems/scoring';
import { subject } from '../../../sim/entities';
import { TICKS_A_SECOND } from '../../../sim/time';
import { ENEMIES, interferon } from '../archetypes';
import type { ViralWorld } from '../state';

export const FULL_PRESSURE = 180;
/** Kills take the pressure no lower than this. */
export const PRESSURE_FLOOR = 60;
const POINTS_FOR_EACH_LIFE_LEFT = 1000;
/** A second saved is worth more than a second spent waiting for things to shoot. */
const POINTS_FOR_EACH_SECOND = 50;
const PAR_SECONDS = 900;

/** Lowers the pressure by one for each kill, and in step with the boss's health. Zero wins. */
export function lowerBloodPressure(world: ViralWorld): void {
  const { state } = world;
  const { Health, Lives } = world.components;
  let bossDamage = 0;
  let bossHealth = 0;
  for (const event of world.events) {
    if (
      event.type === 'killed' &&
      ENEMIES.includes(event.archetype) &&
      state.bloodPressure > PRESSURE_FLOOR
    ) {
      state.bloodPressure = Math.max(PRESSURE_FLOOR, state.bloodPressure - 1);
    } else if (event.type === 'hurt' && event.archetype === interferon) {
      bossDamage += event.damage;
      bossHealth = Health.left[event.entity];
    }
  }
  if (bossDamage === 0) return;
  state.bloodPressure *= bossHealth / (bossHealth + bossDamage);
  if (state.bloodPressure > 0) return;
  world.outcome = 'won';
  const secondsSaved = Math.max(0, PAR_SECONDS - Math.floor(world.tick / TICKS_A_SECOND));
  const bonus = POINTS_FOR_EACH_LIFE_LEFT * Lives.left[world.player] + POINTS_FOR_EACH_SECOND * secondsSaved;
  award(world, subject(world, world.player), bonus);
}
