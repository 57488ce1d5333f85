import { FIRST_CHEAT, TOGGLE_CHEATS } from '../src/sim/command';
import { subject } from '../src/sim/entities';
import type { Cheat } from '../src/sim/game';
import type { System, World } from '../src/sim/world';

/** Toggles cheat mode, and applies a game's cheats while it is on. */
export function obeyCheats<Of extends World>(cheats: readonly Cheat<Of>[]): System<Of> {
  return (world) => {
    const asked = world.command.cheat;
    if (asked === TOGGLE_CHEATS) {
      world.cheats.on = !world.cheats.on;
    } else if (world.cheats.on && asked >= FIRST_CHEAT && asked < FIRST_CHEAT + cheats.length) {
      world.cheats.used = true;
      cheats[asked - FIRST_CHEAT].apply(world);
    } else return;
    world.events.push({ type: 'cheated', ...subject(world, world.player) });
  };
}
