import * as v from 'valibot';
import type { Setup } from '../sim/setup';

const KEY = 'oddflight.profile';
const VERSION = 1;

const VersionSchema = v.object({ version: v.number() });
const ProfileSchema = v.looseObject({
  version: v.literal(VERSION),
  /** By game, mode and difficulty (or number of ducks), joined with slashes. */
  bestScores: v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** By game, where the player has chosen. */
  invertedMouse: v.optional(v.record(v.string(), v.boolean())),
});
type Profile = v.InferOutput<typeof ProfileSchema>;

type Contest = Pick<Setup, 'game' | 'mode' | 'ducks' | 'difficulty'>;
type Store = Pick<Storage, 'getItem' | 'setItem'>;

export interface PlayerProfile {
  best(contest: Contest): number | undefined;
  /** Keeps a score if it is the best. Where storage fails, it lasts only as long as the page. */
  submit(contest: Contest, score: number): void;
  inverted(game: string): boolean | undefined;
  setInverted(game: string, inverted: boolean): void;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The stored profile, or nothing if it is from a newer release and so must be left alone. */
function load(store: Store): Profile | undefined {
  const text = store.getItem(KEY);
  const json = text === null ? undefined : parse(text);
  if (v.is(ProfileSchema, json)) return json;
  if (v.is(VersionSchema, json) && json.version > VERSION) return undefined;
  if (text !== null) store.setItem(`${KEY}.damaged`, text);
  return { version: VERSION, bestScores: {} };
}

/** `openStore` may throw, as a browser that forbids storage does at the mere mention of it. */
export function openProfile(openStore: () => Store): PlayerProfile {
  const scores = new Map<string, number>();
  let invertedMouse: Profile['invertedMouse'];
  const nameOf = ({ game, mode, ducks, difficulty }: Contest) =>
    [game, mode, ducks ?? difficulty].filter(Boolean).join('/');
  const keepBest = (name: string, score: number) => scores.set(name, Math.max(score, scores.get(name) ?? 0));

  /** Reads afresh each time, so that two open tabs lose nothing of each other's. */
  function exchange(save: boolean, choices?: Profile['invertedMouse']): void {
    try {
      const store = openStore();
      const profile = load(store);
      if (!profile) return;
      for (const [name, score] of Object.entries(profile.bestScores)) keepBest(name, score);
      if (profile.invertedMouse) invertedMouse = { ...invertedMouse, ...profile.invertedMouse, ...choices };
      if (save)
        store.setItem(
          KEY,
          JSON.stringify({ ...profile, bestScores: Object.fromEntries(scores), invertedMouse }),
        );
    } catch {
      // Storage is full or forbidden, and play goes on without it.
    }
  }

  return {
    best(contest) {
      exchange(false);
      return scores.get(nameOf(contest));
    },
    submit(contest, score) {
      keepBest(nameOf(contest), score);
      exchange(true);
    },
    inverted(game) {
      exchange(false);
      return invertedMouse?.[game];
    },
    setInverted(game, inverted) {
      invertedMouse = { ...invertedMouse, [game]: inverted };
      exchange(true, { [game]: inverted });
    },
  };
}
