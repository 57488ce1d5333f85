import { parseRecipe, type Recipe, SAMPLE_RATE } from './recipe';
import { renderSound } from './render';

/** Low enough that the limiter has only the biggest blasts to hold. */
const BUS_GAIN = { effects: 0.7, music: 0.45 };
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
/** The limiter adds gain of its own, and overshoots on a sharp attack. */
const MASTER_GAIN = 0.7;
const MUTE_GLIDE_SECONDS = 0.015;

/** The reverberation's impulse response: a soft room that darkens as it dies. */
const ROOM = {
  peak: -22,
  layers: [
    {
      wave: 'noise',
      start: 0.015,
      seconds: 1.2,
      halfLife: 0.14,
      filter: { pass: 'low', cutoff: [4500, 1200, 500] },
    },
  ],
};

/** From 0 to 1. */
export type Volumes = Record<Recipe['bus'], number>;

/** Squared, so that equal steps of a slider sound about equal. */
const gainOf = (bus: Recipe['bus'], volumes: Volumes) => BUS_GAIN[bus] * volumes[bus] ** 2;

/** The whole mix as a stream, which muting does not silence. */
export interface Tap {
  tracks: MediaStreamTrack[];
  close(): void;
}

export interface Mixer {
  context: AudioContext;
  /** Sends a node to its recipe's bus, and a share of it to the reverberation. */
  route(node: AudioNode, recipe: Recipe): void;
  setVolumes(volumes: Volumes): void;
  setAudible(audible: boolean): void;
  tap(): Tap;
}

export function bufferOf(...channels: Float32Array<ArrayBuffer>[]): AudioBuffer {
  const { length } = channels[0];
  const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: SAMPLE_RATE });
  for (const [channel, samples] of channels.entries()) buffer.copyToChannel(samples, channel);
  return buffer;
}

/** Opens the audio device. Browsers warn if this comes before the player's first gesture. */
export function createMixer(volumes: Volumes): Mixer {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const master = new GainNode(context, { gain: 0 });
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  limiter.connect(master).connect(context.destination);

  // Different noise for each ear gives the mono sounds width.
  const room = parseRecipe('room', ROOM);
  const buffer = bufferOf(renderSound(room, 1), renderSound(room, 2));
  const reverb = new ConvolverNode(context, { buffer, disableNormalization: true });
  reverb.connect(limiter);

  const openBus = (gain: number) => {
    const [dry, wet] = [new GainNode(context, { gain }), new GainNode(context, { gain })];
    dry.connect(limiter);
    wet.connect(reverb);
    return { dry, wet };
  };
  const buses = { effects: openBus(gainOf('effects', volumes)), music: openBus(gainOf('music', volumes)) };

  return {
    context,
    route(node, recipe) {
      const { dry, wet } = buses[recipe.bus];
      node.connect(new GainNode(context, { gain: recipe.reverb })).connect(wet);
      node.connect(dry);
    },
    setVolumes(next) {
      for (const bus of ['effects', 'music'] as const) {
        for (const { gain } of Object.values(buses[bus])) gain.value = gainOf(bus, next);
      }
    },
    setAudible(audible) {
      master.gain.setTargetAtTime(audible ? MASTER_GAIN : 0, context.currentTime, MUTE_GLIDE_SECONDS);
    },
    tap() {
      const level = new GainNode(context, { gain: MASTER_GAIN });
      const outlet = context.createMediaStreamDestination();
      limiter.connect(level).connect(outlet);
      return { tracks: outlet.stream.getTracks(), close: () => limiter.disconnect(level) };
    },
  };
}
