import * as v from 'valibot';
import type { PlayerProfile } from '../profile';
import { type Settings, SettingsSchema } from './schema';

/** The settings in force. */
export interface LiveSettings {
  /** Always the same object, so that it can be kept and read on each frame. */
  readonly now: Readonly<Settings>;
  change(changes: Partial<Settings>): void;
  /** Calls a listener at once, and whenever the profile changes: here, by an import or in another tab. */
  follow(listener: (settings: Readonly<Settings>) => void): void;
}

export function createLiveSettings(profile: PlayerProfile): LiveSettings {
  const stored = () => v.parse(SettingsSchema, profile.read().settings ?? {});
  const now = stored();
  profile.onChange(() => Object.assign(now, stored()));
  return {
    now,
    change: (changes) =>
      profile.update((next) => Object.assign(next, { settings: { ...next.settings, ...changes } })),
    follow(listener) {
      listener(now);
      profile.onChange(() => listener(now));
    },
  };
}
