import type { Bindings } from '../sim/bindings';
import { ARCADE_DEEDS, type CheatKey, cheatDeed, type Deed, isAmong } from './deeds';
import { type Input, isPlace, isSameInput, type Layout } from './inputs';
import { ARCADE_INPUTS, type Preset, presetInputs } from './presets';

/** What the player has chosen. */
export interface Choices {
  preset?: Preset;
  /** By `ownerOf`, and then by deed. */
  changed?: Record<string, Record<string, Input[]>>;
}

/** The inputs of each deed. Where two deeds share one, the earlier has it. */
export type Scheme = ReadonlyMap<Deed, readonly Input[]>;

/** For a deed whose own letter is taken. T is left for the Workshop. */
const SPARE_LETTERS = [...'zymbjkuixlhgpocrfnqeadsw'];

/** The arcade's own keys are chosen once, for every game. */
export const ownerOf = ({ id }: Bindings, deed: Deed) => (isAmong(ARCADE_DEEDS, deed) ? 'arcade' : id);

/** Adds deeds to a scheme. One whose letter is already typed by another's key gets a spare letter. */
function seat(scheme: Map<Deed, Input[]>, deeds: [Deed, readonly Input[]][], layout: Layout): void {
  const holds = (inputs: readonly Input[], letter: string) =>
    inputs.some((input) => isSameInput(input, letter, layout));
  const wanted = deeds.flatMap(([, inputs]) => inputs);
  for (const [deed, inputs] of deeds) {
    const taken = [...[...scheme.values()].flat(), ...wanted.filter(isPlace)];
    const spare = SPARE_LETTERS.find((letter) => !holds(taken, letter) && !holds(wanted, letter));
    scheme.set(
      deed,
      inputs.map((input) => (input.length === 1 && holds(taken, input) ? (spare ?? input) : input)),
    );
  }
}

/** A preset never clashes with itself on any layout. The player's own changes are taken as they are. */
export function resolveScheme(
  bindings: Bindings,
  cheats: readonly CheatKey[],
  { preset = 'own', changed }: Choices,
  layout: Layout,
): Scheme {
  const scheme = new Map<Deed, Input[]>();
  const arcade = ARCADE_DEEDS.map((deed): [Deed, readonly Input[]] => [deed, ARCADE_INPUTS[deed]]);
  seat(scheme, [...presetInputs(bindings, preset), ...arcade], layout);
  seat(
    scheme,
    cheats.map((cheat) => [cheatDeed(cheat), [cheat.key]]),
    layout,
  );
  for (const [deed, inputs] of scheme) scheme.set(deed, changed?.[ownerOf(bindings, deed)]?.[deed] ?? inputs);
  return scheme;
}

export function deedOf(scheme: Scheme, input: Input): Deed | undefined {
  for (const [deed, inputs] of scheme) if (inputs.includes(input)) return deed;
  return undefined;
}

/** The other deeds that an input of this one is bound to. */
export function rivalsFor(scheme: Scheme, deed: Deed, input: Input, layout: Layout): Deed[] {
  return [...scheme]
    .filter(([other, inputs]) => other !== deed && inputs.some((held) => isSameInput(held, input, layout)))
    .map(([other]) => other);
}

/** The common preset looks the same way in every game, unless the player has said otherwise for this one. */
export function isInverted(
  { startsInverted = false }: Bindings,
  { preset }: Choices,
  said?: boolean,
): boolean {
  return said ?? (startsInverted && preset !== 'common');
}
