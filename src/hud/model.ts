import type { CheatKey } from '../input/deeds';
import { cheatName } from '../input/key-names';
import type { Bindings } from '../sim/bindings';
import { TICKS_A_SECOND } from '../sim/time';
import type { World } from '../sim/world';

export interface Readout {
  label: string;
  value: string;
  /** A bar under the value, lit in `lit` of its `segments`. */
  gauge?: { lit: number; segments: number; colour: string };
  /** Drawn in a frame, and in the warning colour. */
  alert?: boolean;
}

/** All that the HUD shows, as plain data. The HUD is redrawn only when this changes. */
export interface HudModel {
  readouts: Readout[];
  /** A small heading at the top, and under it what to do now. */
  place: string;
  objective: string;
  /** A big enemy, whose name stands in for the place. Its health runs from 0 to 1. */
  boss?: { name: string; health: number };
  /** Big, brief and urgent. */
  banner: string;
  hint: string;
  /** One line for each cheat, while cheats are on. */
  cheats: string[];
}

export function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The readouts that every game has. */
export function commonReadouts({ score, tick, cheats }: World): Record<'score' | 'time' | 'cheats', Readout> {
  return {
    score: { label: 'Score', value: String(score) },
    time: { label: 'Time', value: formatTime(tick) },
    cheats: { label: 'Cheats', value: cheats.on ? 'on' : 'off', alert: cheats.on },
  };
}

export function livesReadout({ components: { Lives }, player }: World, label: string): Readout {
  return { label, value: String(Lives.left[player]), alert: Lives.left[player] <= 1 };
}

export function cheatLines(world: World, bindings: Bindings, cheats: readonly CheatKey[]): string[] {
  return world.cheats.on
    ? cheats.map((cheat) => `${cheatName(bindings, cheats, cheat)}: ${cheat.label}`)
    : [];
}

export function describeModel({
  readouts,
  place,
  objective,
  banner,
  cheats,
}: HudModel): Record<string, string> {
  return {
    ...Object.fromEntries(readouts.map(({ label, value }) => [label, value])),
    Place: place,
    Objective: objective,
    Alert: banner,
    ...(cheats.length > 0 && { 'Cheat keys': cheats.join(', ') }),
  };
}
