import type { Game, OpenedLevel } from './game';
import { Refusal } from './refusal';
import { DIFFICULTIES, type Difficulty, LARGEST_SEED, PILOTS, type PilotName, type Setup } from './setup';
import { quoted } from './text';

/** What an address and the command line can both ask of a run. */
export interface RunOptions {
  seed?: number;
  difficulty?: Difficulty;
  pilot?: PilotName;
}

export function readChoice<Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
  if (!choice) throw new Refusal(`Unknown ${name} ${quoted(text)}. Choose from: ${choices.join(', ')}.`);
  return choice;
}

export function readWholeNumber(name: string, text: string, most: number, least = 0): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) < least || Number(text) > most) {
    throw new Refusal(`The ${name} must be a whole number from ${least} to ${most}, not ${quoted(text)}.`);
  }
  return Number(text);
}

/** A threshold keeps every intensity from itself up. The top is finite so that JSON can hold it. */
export function readThreshold(text: string | undefined): OpenedLevel['range'] {
  if (text === undefined) return undefined;
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new Refusal(`The threshold must be a number, not ${quoted(text)}.`);
  return { least: Number(text), most: Number.MAX_VALUE };
}

export function readRunOptions({
  seed,
  difficulty,
  pilot,
}: { [Name in keyof RunOptions]?: string }): RunOptions {
  return {
    seed: seed === undefined ? undefined : readWholeNumber('seed', seed, LARGEST_SEED),
    difficulty: difficulty === undefined ? undefined : readChoice('difficulty', difficulty, DIFFICULTIES),
    pilot: pilot === undefined ? undefined : readChoice('pilot', pilot, PILOTS),
  };
}

/** The mode asked for, or else the game's default. A game with no modes has none. */
export function readMode(text: string | undefined, modes: readonly string[]): string | undefined {
  if (text === undefined) return modes[0];
  if (modes.length === 0) throw new Refusal(`Unknown mode ${quoted(text)}. This game has no modes.`);
  return readChoice('mode', text, modes);
}

/** Reads the mode and the number of ducks together, since asking for ducks asks for the mode that takes them. */
export function readVariant(
  { mode, ducks }: { mode?: string; ducks?: string },
  { modes, crowd }: Pick<Game, 'modes' | 'crowd'>,
): Pick<Setup, 'mode' | 'ducks'> {
  if (ducks === undefined) return { mode: readMode(mode, modes) };
  if (!crowd) throw new Refusal('This game has no ducks.');
  if (readMode(mode ?? crowd.mode, modes) !== crowd.mode) {
    throw new Refusal(`The number of ducks can be chosen only in the mode ${crowd.mode}.`);
  }
  return { mode: crowd.mode, ducks: readWholeNumber('number of ducks', ducks, crowd.most, 1) };
}
