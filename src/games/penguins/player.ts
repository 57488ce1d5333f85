import type { Archetype } from '../../../components/archetype';
import type { Difficulty } from '../../sim/setup';
import { type Placement, spawn } from '../../sim/spawn';
import { TUNING } from './difficulty';
import type { SharedState, SharedWorld } from './state';
import { fitted, type UpgradeName } from './upgrades';

export function sharedState(difficulty: Difficulty, upgrades: UpgradeName[]): SharedState {
  return {
    tuning: TUNING[difficulty],
    upgrades,
    stamina: 1,
    isBoosting: false,
    isWinded: false,
    notice: null,
  };
}

export function addPlayer(world: SharedWorld, body: Archetype, placement: Placement, lives?: number): void {
  const { tuning, upgrades } = world.state;
  world.player = spawn(world, fitted({ ...body, health: tuning.health }, upgrades), placement);
  world.components.Lives.left[world.player] = lives ?? tuning.lives;
}

/** Gives the player an upgrade. Any health that it adds is theirs at once. */
export function install({ state, player, components }: SharedWorld, name: UpgradeName): void {
  const { Identity, Health } = components;
  state.upgrades.push(name);
  Identity.archetype[player] = fitted(Identity.archetype[player], [name]);
  const gained = (Identity.archetype[player].health ?? 0) - Health.full[player];
  Health.full[player] += gained;
  Health.left[player] += gained;
}
