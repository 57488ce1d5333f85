import { receive } from '../../../systems/pickups';
import type { Cheat } from '../../sim/game';
import { ticksIn } from '../../sim/time';
import { sendSalvo } from './rules/field';
import { grant } from './rules/power-ups';
import type { StormWorld } from './state';
import { CLASSIC_HALFWAY_SECONDS, WAVE_SECONDS, WAVES } from './waves';

const GROUP_SIZE = 5;

/** Classic has no finale, so it skips to when it is very hard. */
function warpToFinale({ state, tick }: StormWorld): void {
  const seconds = state.storm ? WAVES.length * WAVE_SECONDS : 4 * CLASSIC_HALFWAY_SECONDS;
  state.ticksSkipped = Math.max(state.ticksSkipped, ticksIn(seconds) - tick);
}

/** `p` and `c` pause and continue here, so their cheats have other letters. */
export const cheats: readonly Cheat<StormWorld>[] = [
  { key: 'h', label: 'warp to the finale', apply: warpToFinale },
  { key: 'a', label: 'extra life', apply: (world) => receive(world, world.player, { lives: 1 }) },
  { key: 'o', label: 'overdrive', apply: (world) => grant(world, 'overdrive') },
  { key: 'g', label: 'send a threat', apply: (world) => sendSalvo(world, 1) },
  { key: 'x', label: 'send a salvo', apply: (world) => sendSalvo(world, GROUP_SIZE) },
];
