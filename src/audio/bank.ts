import { copyOf, type ReadonlyVec3 } from '../math/vector';
import type { Captions } from './captions';
import { bufferOf, type Mixer } from './mixer';
import { semitonesToRatio } from './notation';
import { type Listener, placementOf } from './placement';
import { parseRecipe } from './recipe';
import { renderSound } from './render';
import { type Sound, startVoice, type Voice } from './voice';

/** Milliseconds of rendering after which the page gets a turn. */
const WORK_SLICE = 20;
/** The gain above which a loop is captioned. */
const NOTICEABLE = 0.5;

interface Loop {
  /** Glides to a gain and a playback rate. Cheap to call on each frame. */
  set(gain: number, rate?: number): void;
}

export interface SoundBank<Name extends string> {
  /** Plays once, placed in space if `at` is given. Dropped, never queued, while the speakers are off. */
  play(name: Name, options?: { at?: ReadonlyVec3; gain?: number; rate?: number }): void;
  /** Starts silent, and in step with the bank's other loops. */
  loop(name: Name): Loop;
  /** Ends every sound and loop for good. The bank can then be dropped, or used afresh. */
  stopAll(): void;
}

/** What the banks of one set of speakers share. */
export interface Venue {
  listener: Listener;
  captions: Captions;
  /** The mixer, but only while it is running. */
  liveMixer(): Mixer | undefined;
  /** Each is called when the listener moves or the mixer starts to run. */
  followers: Set<() => void>;
}

/** Checks and renders recipes, without holding the page up for long. */
export async function renderSounds(recipes: Record<string, unknown>): Promise<Record<string, Sound>> {
  const sounds: Record<string, Sound> = {};
  let sliceStart = performance.now();
  for (const [name, source] of Object.entries(recipes)) {
    if (performance.now() - sliceStart > WORK_SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    const recipe = parseRecipe(name, source);
    sounds[name] = { recipe, buffer: bufferOf(renderSound(recipe)) };
  }
  return sounds;
}

export function createBank<Name extends string>(sounds: Record<Name, Sound>, venue: Venue): SoundBank<Name> {
  /** Each sound's voices, oldest first, as the functions that stop them. */
  const playing = new Map<Name, Set<() => void>>();
  const loopStoppers: (() => void)[] = [];
  let loopingSince: number | undefined;

  return {
    play(name, { at, gain = 1, rate = 1 } = {}) {
      const { voices, spread, caption } = sounds[name].recipe;
      if (caption) venue.captions.note(caption, at);
      const mixer = venue.liveMixer();
      if (!mixer) return;
      const stoppers = playing.get(name) ?? new Set();
      playing.set(name, stoppers);
      const [stopOldest] = stoppers;
      if (stoppers.size >= voices) stopOldest();

      // Callers reuse their vectors.
      const place = at && copyOf(at);
      const follow = () => place && voice.moveTo(placementOf(place, venue.listener));
      const forget = () => {
        stoppers.delete(stop);
        venue.followers.delete(follow);
      };
      const stop = () => {
        forget();
        voice.stop();
      };
      const voice = startVoice(mixer, sounds[name], {
        gain,
        rate: rate * semitonesToRatio(spread * (2 * Math.random() - 1)),
        placement: place && placementOf(place, venue.listener),
        onEnded: forget,
      });
      stoppers.add(stop);
      venue.followers.add(follow);
    },

    loop(name) {
      const wanted = { gain: 0, rate: 1 };
      let voice: Voice | undefined;
      const follow = () => {
        const mixer = venue.liveMixer();
        if (!mixer) return;
        loopingSince ??= mixer.context.currentTime;
        voice ??= startVoice(mixer, sounds[name], { gain: 0, rate: wanted.rate, loopingSince });
        voice.set(wanted.gain, wanted.rate);
      };
      venue.followers.add(follow);
      loopStoppers.push(() => {
        venue.followers.delete(follow);
        voice?.stop();
      });
      follow();
      return {
        set(gain, rate = 1) {
          const { caption } = sounds[name].recipe;
          if (caption && gain > NOTICEABLE && wanted.gain <= NOTICEABLE) venue.captions.note(caption);
          wanted.gain = gain;
          wanted.rate = rate;
          if (venue.followers.has(follow)) follow();
        },
      };
    },

    stopAll() {
      for (const stoppers of playing.values()) for (const stop of stoppers) stop();
      for (const stop of loopStoppers.splice(0)) stop();
      loopingSince = undefined;
      venue.captions.clear();
    },
  };
}
