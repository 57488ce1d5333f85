import type { Bindings } from '../sim/bindings';
import type { CheatKey } from './deeds';
import type { Layout } from './inputs';
import { type Choices, resolveScheme, type Scheme } from './scheme';

/** A keyboard and a mouse are used together, so they count as one. */
export type Device = 'keyboard' | 'pad' | 'touch';

interface InForce {
  choices: Choices;
  layout: Layout;
  /** The one last used, which hints speak of. */
  device: Device;
}

const state: InForce = { choices: {}, layout: new Map(), device: 'keyboard' };
const schemes = new Map<string, Scheme>();
const listeners: (() => void)[] = [];

/** A page has one player, so every hint and menu reads this. */
export const inForce: Readonly<InForce> = state;

export function putInForce(changes: Partial<InForce>): void {
  Object.assign(state, changes);
  schemes.clear();
  for (const listener of listeners) listener();
}

export function noteDevice(device: Device): void {
  if (device !== state.device) putInForce({ device });
}

/** Calls a listener whenever the name of any control may have changed. */
export function onNamesChange(listener: () => void): void {
  listeners.push(listener);
}

/** Cheats give way to all else, so they may be left out when they are not of interest. */
export function schemeFor(bindings: Bindings, cheats: readonly CheatKey[] = []): Scheme {
  const name = `${bindings.id} ${cheats.length}`;
  const scheme = schemes.get(name) ?? resolveScheme(bindings, cheats, state.choices, state.layout);
  schemes.set(name, scheme);
  return scheme;
}
