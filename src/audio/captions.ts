import { copyOf, type ReadonlyVec3 } from '../math/vector';
import { type Direction, directionOf, type Listener, placementOf } from './placement';

/** Seconds for which a caption outlasts the start of its sound. */
const READING_SECONDS = 2.5;
const MOST_CAPTIONS = 3;
/** A sound that distance leaves with less gain than this would hardly be heard either. */
const FAINTEST = 0.15;

export interface Caption {
  words: string;
  /** Absent for a sound that comes from everywhere. */
  direction?: Direction;
}

/** The words for the sounds of the last few seconds. */
export interface Captions {
  note(words: string, at?: ReadonlyVec3): void;
  /** Lets time pass, and gives those that are left, oldest first. Directions follow the listener. */
  after(seconds: number): Caption[];
  clear(): void;
}

export function createCaptions(listener: Listener): Captions {
  let heard: { words: string; at?: ReadonlyVec3; age: number }[] = [];
  const directionTo = (at?: ReadonlyVec3) => at && directionOf(at, listener);

  return {
    note(words, at) {
      if (at && placementOf(at, listener).gain < FAINTEST) return;
      const fresh = { words, at: at && copyOf(at), age: 0 };
      // A sound that repeats keeps its line, so that the list holds still to be read.
      const same = heard.find((old) => old.words === words && directionTo(old.at) === directionTo(at));
      if (same) Object.assign(same, fresh);
      else if (heard.length < MOST_CAPTIONS) heard.push(fresh);
      else Object.assign(heard.toSorted((one, other) => other.age - one.age)[0], fresh);
    },
    after(seconds) {
      for (const caption of heard) caption.age += seconds;
      heard = heard.filter(({ age }) => age < READING_SECONDS);
      return heard.map(({ words, at }) => ({ words, direction: directionTo(at) }));
    },
    clear() {
      heard = [];
    },
  };
}
