import words from '../../../../assets/viral/words.json';
import { archetypeOf } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import type { ViralWorld } from '../state';

export const INTRODUCTION_TICKS = ticksIn(6);

const LINES: Record<string, string | undefined> = words.introductions;

/** Names each kind of enemy the first time that it is in the player's sights, and says what works against it. */
export function createIntroductions(world: ViralWorld) {
  const met = new Set<string>();
  let line = '';
  let untilTick = 0;
  return {
    meet(enemy: number): void {
      const { name } = archetypeOf(world, enemy);
      if (world.tick < untilTick || met.has(name)) return;
      met.add(name);
      line = LINES[name] ?? '';
      untilTick = world.tick + INTRODUCTION_TICKS;
    },
    line: () => (world.tick < untilTick && world.outcome === 'running' ? line : ''),
  };
}
