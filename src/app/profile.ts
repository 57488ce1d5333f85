import type { Setup } from '../sim/setup';
import {
  freshProfile,
  keepBest,
  keepMedal,
  type Medal,
  NewerProfile,
  type Profile,
  parseProfile,
} from './profile-format';

const KEY = 'oddflight.profile';

type Contest = Pick<Setup, 'game' | 'mode' | 'ducks' | 'difficulty'>;
type Store = Pick<Storage, 'getItem' | 'setItem'>;
type Change = (profile: Profile) => unknown;

export interface PlayerProfile {
  /** Reads afresh each time, so that two open tabs lose nothing of each other's. */
  read(): Profile;
  /** Where storage fails, a change lasts as long as the page, and is stored with the next that can be. */
  update(change: Change): void;
  /** Whether every change so far is in storage. */
  isSaved(): boolean;
  onChange(listener: () => void): void;
  /** Call it when another tab has written to storage. */
  announce(): void;
  best(contest: Contest): number | undefined;
  medal(contest: Contest): Medal | undefined;
  /** Keeps a score and a medal, each if it is the best. */
  submit(contest: Contest, score: number, medal?: Medal): void;
  inverted(game: string): boolean | undefined;
  setInverted(game: string, inverted: boolean): void;
}

const nameOf = ({ game, mode, ducks, difficulty }: Contest) =>
  [game, mode, ducks ?? difficulty].filter(Boolean).join('/');

/** Copies a damaged profile to a key of its own, beside any that was set aside before. */
function setAside(store: Store, text: string): void {
  let key = `${KEY}.damaged`;
  for (let count = 2; ![null, text].includes(store.getItem(key)); count++) key = `${KEY}.damaged.${count}`;
  store.setItem(key, text);
}

/** It throws if what is stored must not be written over. */
function load(store: Store): Profile {
  const text = store.getItem(KEY);
  if (text === null) return freshProfile();
  try {
    return parseProfile(text);
  } catch (error) {
    if (error instanceof NewerProfile) throw error;
    setAside(store, text);
    return freshProfile();
  }
}

/** `openStore` may throw, as a browser that forbids storage does at the mere mention of it. */
export function openProfile(openStore: () => Store): PlayerProfile {
  const listeners: (() => void)[] = [];
  let unsaved: Change[] = [];

  function withUnsaved(profile: Profile): Profile {
    for (const change of unsaved) change(profile);
    return profile;
  }

  function read(): Profile {
    try {
      return withUnsaved(load(openStore()));
    } catch {
      return withUnsaved(freshProfile());
    }
  }

  function announce(): void {
    for (const listener of listeners) listener();
  }

  function update(change: Change): void {
    unsaved.push(change);
    try {
      const store = openStore();
      store.setItem(KEY, JSON.stringify(withUnsaved(load(store))));
      unsaved = [];
    } catch {
      // Storage is full, forbidden or a newer release's, and play goes on without it.
    }
    announce();
  }

  return {
    read,
    update,
    announce,
    isSaved: () => unsaved.length === 0,
    onChange: (listener) => listeners.push(listener),
    best: (contest) => read().bestScores[nameOf(contest)],
    medal: (contest) => read().medals?.[nameOf(contest)],
    submit: (contest, score, medal) =>
      update((profile) => {
        keepBest(profile, nameOf(contest), score);
        if (medal) keepMedal(profile, nameOf(contest), medal);
      }),
    inverted: (game) => read().invertedMouse?.[game],
    setInverted: (game, inverted) =>
      update((profile) =>
        Object.assign(profile, { invertedMouse: { ...profile.invertedMouse, [game]: inverted } }),
      ),
  };
}
