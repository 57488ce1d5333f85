import { lerp } from '../math/scalar';
import type { World } from '../sim/world';
import type { SoundBank } from './bank';

/** The names that every game's bank gives to its music. */
type MusicName = 'musicCalm' | 'musicFight' | 'musicBoss' | 'victory' | 'defeat';

/** Shares of the way, each second, that the stems move toward their levels, and that all fade at the end. */
const SWELL_RATE = 0.8;
const ENDING_RATE = 4;

export interface Music {
  /** Call it after each tick. */
  react(): void;
  /** Follows the danger, from 0 to 1. It gives the level for other loops, which falls to 0 when the game ends. */
  mix(danger: number, finale: boolean, seconds: number): number;
}

/** Three stems that pile up with the danger, and give way to a fanfare or a lament. */
export function createMusic(bank: Pick<SoundBank<MusicName>, 'play' | 'loop'>, world: World): Music {
  const calm = bank.loop('musicCalm');
  const fight = bank.loop('musicFight');
  const boss = bank.loop('musicBoss');
  let tension = 0;
  let climax = 0;
  let presence = 1;

  return {
    react() {
      if (world.outcome !== 'running') bank.play(world.outcome === 'won' ? 'victory' : 'defeat');
    },
    mix(danger, finale, seconds) {
      tension = lerp(tension, finale ? 1 : Math.min(1, danger), SWELL_RATE * seconds);
      climax = lerp(climax, Number(finale), SWELL_RATE * seconds);
      presence = lerp(presence, Number(world.outcome === 'running'), ENDING_RATE * seconds);
      calm.set(presence);
      fight.set(presence * tension);
      boss.set(presence * climax);
      return presence;
    },
  };
}
