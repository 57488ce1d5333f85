import type { Mixer } from './mixer';
import type { Placement } from './placement';
import type { Recipe } from './recipe';

// Time constants, in seconds.
const LEVEL_GLIDE = 0.08;
const PLACEMENT_GLIDE = 0.03;
const STOP_GLIDE = 0.008;
/** Time constants after which a fade is inaudible. */
const FADE_LENGTH = 8;
/** A smaller change than this share is not heard, and is not worth an event on the audio thread. */
const SMALLEST_CHANGE = 0.002;
/** Seconds ahead that a loop is scheduled: one that started late would be out of step for good. */
const LOOP_LEAD = 0.05;

export interface Sound {
  recipe: Recipe;
  buffer: AudioBuffer;
}

/** One playing of a sound. */
export interface Voice {
  set(gain: number, rate: number): void;
  moveTo(placement: Placement): void;
  stop(): void;
}

interface VoiceOptions {
  gain: number;
  rate: number;
  placement?: Placement;
  /** Makes it loop, as if it had been playing since this time on the context's clock. */
  loopingSince?: number;
  onEnded?(): void;
}

export function startVoice(mixer: Mixer, { recipe, buffer }: Sound, options: VoiceOptions): Voice {
  const { context } = mixer;
  const { gain, rate, placement, loopingSince } = options;
  const source = new AudioBufferSourceNode(context, {
    buffer,
    playbackRate: rate,
    loop: loopingSince !== undefined,
  });
  const level = new GainNode(context, { gain });
  source.connect(level);
  const glideGain = glider(context, level.gain, LEVEL_GLIDE);
  const glideRate = glider(context, source.playbackRate, LEVEL_GLIDE);
  const placed = placement && placeInSpace(context, level, placement);
  const output = placed?.output ?? level;
  mixer.route(output, recipe);
  source.onended = () => {
    output.disconnect();
    options.onEnded?.();
  };
  if (loopingSince === undefined) source.start();
  else {
    const elapsed = context.currentTime - loopingSince;
    source.start(context.currentTime + LOOP_LEAD, elapsed % buffer.duration);
  }

  return {
    set(gain, rate) {
      glideGain(gain);
      glideRate(rate);
    },
    moveTo: (placement) => placed?.moveTo(placement),
    stop() {
      level.gain.setTargetAtTime(0, context.currentTime, STOP_GLIDE);
      source.stop(context.currentTime + FADE_LENGTH * STOP_GLIDE);
    },
  };
}

function placeInSpace(context: AudioContext, input: AudioNode, first: Placement) {
  const muffler = new BiquadFilterNode(context, { type: 'lowpass', frequency: first.cutoff, Q: -3 });
  const distance = new GainNode(context, { gain: first.gain });
  const panner = new StereoPannerNode(context, { pan: first.pan });
  // Panning shares a sound between two ears, where an unplaced one goes whole to each.
  const output = new GainNode(context, { gain: Math.SQRT2 });
  input.connect(muffler).connect(distance).connect(panner).connect(output);
  const glideCutoff = glider(context, muffler.frequency, PLACEMENT_GLIDE);
  const glideGain = glider(context, distance.gain, PLACEMENT_GLIDE);
  const glidePan = glider(context, panner.pan, PLACEMENT_GLIDE);
  return {
    output,
    moveTo({ cutoff, gain, pan }: Placement) {
      glideCutoff(cutoff);
      glideGain(gain);
      glidePan(pan);
    },
  };
}

/** Eases a parameter toward a target that may be set on every frame. */
function glider(context: AudioContext, parameter: AudioParam, seconds: number): (target: number) => void {
  let aimedAt = parameter.value;
  return (target) => {
    // Events would pile up while the clock stands still.
    if (context.state !== 'running') return;
    if (Math.abs(target - aimedAt) <= SMALLEST_CHANGE * Math.abs(aimedAt)) return;
    aimedAt = target;
    parameter.setTargetAtTime(target, context.currentTime, seconds);
  };
}
