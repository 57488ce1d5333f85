import { quat, type ReadonlyQuat, rotation } from '../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../math/vector';
import { createBank, renderSounds, type SoundBank, type Venue } from './bank';
import { type Captions, createCaptions } from './captions';
import { createMixer, type Mixer, type Tap, type Volumes } from './mixer';

export type { SoundBank } from './bank';

/** A mouse counts as a gesture when it is pressed, but a finger only when it lifts. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];
/** Milliseconds for the mix to fade before its clock stops, so that a pause does not click. */
const FADE_BEFORE_SUSPEND = 120;

export interface Speakers {
  /** Takes imported JSON as it is. Rejects, naming the sound and the field, if a recipe is bad. */
  load<Name extends string>(recipes: Record<Name, unknown>): Promise<SoundBank<Name>>;
  listenFrom(position: ReadonlyVec3, facing: ReadonlyQuat): void;
  /** There is nothing to tap until the browser has allowed sound. */
  tap(): Tap | undefined;
  /** Holds every sound where it is. */
  setPaused(paused: boolean): void;
  /** Silences every sound, while it plays on. */
  setMuted(muted: boolean): void;
  setVolumes(volumes: Volumes): void;
  /** They come whether or not anything can be heard. */
  captions: Pick<Captions, 'after'>;
}

/** The page's one sound output. It opens itself as soon as the browser allows. */
export function createSpeakers(): Speakers {
  const listener = { position: vector(), facing: rotation() };
  let mixer: Mixer | undefined;
  let paused = false;
  let muted = false;
  let volumes = { music: 1, effects: 1 };

  const shouldRun = () => !paused && !document.hidden;
  const venue: Venue = {
    listener,
    captions: createCaptions(listener),
    liveMixer: () => (shouldRun() && mixer?.context.state === 'running' ? mixer : undefined),
    followers: new Set(),
  };

  function tellFollowers(): void {
    for (const follow of venue.followers) follow();
  }

  /** Brings the device into line with the pause, the mute and the tab's visibility. */
  function settle(): void {
    if (!mixer) {
      // Not every event unlocks sound: Esc and a script's own events do not.
      if (!navigator.userActivation.hasBeenActive) return;
      mixer = createMixer(volumes);
      mixer.context.onstatechange = tellFollowers;
    }
    const { context } = mixer;
    mixer.setAudible(shouldRun() && !muted);
    if (shouldRun()) context.resume();
    else setTimeout(() => shouldRun() || context.suspend(), FADE_BEFORE_SUSPEND);
  }

  function unlock(): void {
    if (!venue.liveMixer()) settle();
  }

  for (const gesture of GESTURES) addEventListener(gesture, unlock, { capture: true, passive: true });
  document.addEventListener('visibilitychange', settle);

  return {
    async load(recipes) {
      return createBank(await renderSounds(recipes), venue);
    },
    tap: () => mixer?.tap(),
    listenFrom(position, facing) {
      // A gamepad's button can unlock sound, and sends no event.
      if (!mixer) settle();
      vec3.copy(listener.position, position);
      quat.copy(listener.facing, facing);
      tellFollowers();
    },
    captions: venue.captions,
    setVolumes(value) {
      volumes = value;
      mixer?.setVolumes(volumes);
    },
    setPaused(value) {
      if (paused === value) return;
      paused = value;
      settle();
    },
    setMuted(value) {
      if (muted === value) return;
      muted = value;
      settle();
    },
  };
}
