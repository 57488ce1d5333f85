import { between, type Random } from '../math/random';
import { clamp, lerp } from '../math/scalar';
import { semitonesToRatio } from './notation';
import { type Layer, SAMPLE_RATE } from './recipe';
import { readTable, SINE, wavetable } from './wavetable';

/** Samples between updates of the glides and the envelope: one millisecond. */
const BLOCK = 32;

/** Renders one note of a layer, from silence to silence, with a peak of about 1. */
export function renderTone(layer: Layer, held: number, transpose: number, random: Random): Float32Array {
  const samples = new Float32Array(BLOCK * Math.ceil(((held + layer.release) * SAMPLE_RATE) / BLOCK));
  const glideSamples = layer.glide ? layer.glide * SAMPLE_RATE : samples.length;
  if (layer.wave === 'noise') fillWithNoise(samples, random);
  else {
    const table = wavetable(layer.wave, Math.max(...layer.pitch) * transpose);
    oscillate(samples, table, layer, transpose, glideSamples);
  }
  if (layer.filter) applyFilter(samples, layer.filter, glideSamples);
  applyEnvelope(samples, layer, held);
  scaleToPeak(samples, 1);
  if (layer.drive > 0) saturate(samples, layer.drive);
  return samples;
}

export function scaleToPeak(samples: Float32Array, peak: number): void {
  let highest = 0;
  for (let index = 0; index < samples.length; index++) {
    const size = Math.abs(samples[index]);
    if (size > highest) highest = size;
  }
  if (highest === 0) return;
  const scale = peak / highest;
  for (let index = 0; index < samples.length; index++) samples[index] *= scale;
}

/** Follows evenly spaced points as progress goes from 0 to 1, then stays on the last. */
function along(points: number[], progress: number, blend: typeof lerp): number {
  const last = points.length - 1;
  const position = progress * last;
  if (position >= last) return points[last];
  const index = Math.floor(position);
  return blend(points[index], points[index + 1], position - index);
}

/** The ear hears frequencies by their ratios. */
function blendHertz(from: number, to: number, share: number): number {
  return from * Math.exp(share * Math.log(to / from));
}

function fillWithNoise(samples: Float32Array, random: Random): void {
  // A xorshift in place is several times faster than a call to the generator for each sample.
  let bits = between(random, 1, 2 ** 30) | 0;
  for (let index = 0; index < samples.length; index++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    samples[index] = bits / 2 ** 31;
  }
}

function oscillate(
  samples: Float32Array,
  table: Float32Array,
  { pitch, fm, vibrato }: Layer,
  transpose: number,
  glideSamples: number,
): void {
  const ratio = fm?.ratio ?? 0;
  let phase = 0;
  for (let first = 0; first < samples.length; first += BLOCK) {
    const progress = first / glideSamples;
    let stride = (along(pitch, progress, blendHertz) * transpose) / SAMPLE_RATE;
    if (vibrato) {
      stride *= semitonesToRatio(vibrato.semitones * readTable(SINE, (vibrato.rate * first) / SAMPLE_RATE));
    }
    const depth = fm ? along(fm.depth, progress, lerp) / (2 * Math.PI) : 0;
    for (let index = first; index < first + BLOCK; index++) {
      samples[index] = readTable(table, depth > 0 ? phase + depth * readTable(SINE, phase * ratio) : phase);
      phase += stride;
    }
  }
}

/** A trapezoidal state-variable filter, which stays stable however fast its cutoff moves. */
function applyFilter(
  samples: Float32Array,
  filter: NonNullable<Layer['filter']>,
  glideSamples: number,
): void {
  const damping = 1 / filter.q;
  const [lowShare, bandShare, highShare] = ['low', 'band', 'high'].map((pass) =>
    Number(pass === filter.pass),
  );
  let bandState = 0;
  let lowState = 0;
  for (let first = 0; first < samples.length; first += BLOCK) {
    const slope = Math.tan((Math.PI * along(filter.cutoff, first / glideSamples, blendHertz)) / SAMPLE_RATE);
    const scale = 1 / (1 + slope * (slope + damping));
    for (let index = first; index < first + BLOCK; index++) {
      const high = (samples[index] - (damping + slope) * bandState - lowState) * scale;
      const band = slope * high + bandState;
      const low = slope * band + lowState;
      bandState = slope * high + band;
      lowState = slope * band + low;
      samples[index] = lowShare * low + bandShare * band + highShare * high;
    }
  }
}

function applyEnvelope(samples: Float32Array, layer: Layer, held: number): void {
  let level = 0;
  for (let first = 0; first < samples.length; first += BLOCK) {
    const rise = (envelopeAt((first + BLOCK) / SAMPLE_RATE, layer, held) - level) / BLOCK;
    for (let index = first; index < first + BLOCK; index++) {
      samples[index] *= level;
      level += rise;
    }
  }
  // The ramp reaches zero one sample after the end.
  samples[samples.length - 1] = 0;
}

function envelopeAt(time: number, { attack, halfLife, release, tremolo }: Layer, held: number): number {
  // Quarter sines keep the power level where a release wraps round a loop onto an equal attack.
  let level = readTable(SINE, clamp(Math.min(time / attack, (held + release - time) / release), 0, 1) / 4);
  if (halfLife && time > attack) level *= Math.exp((Math.LN2 * (attack - time)) / halfLife);
  if (tremolo) level *= 1 - (tremolo.depth * (1 - readTable(SINE, tremolo.rate * time))) / 2;
  return level;
}

/** Rounds off the peaks, which adds harmonics while the note is loud. */
function saturate(samples: Float32Array, drive: number): void {
  let sum = 0;
  let size = Number.MIN_VALUE;
  for (let index = 0; index < samples.length; index++) {
    samples[index] *= (1 + drive) / (1 + drive * Math.abs(samples[index]));
    sum += samples[index];
    size += Math.abs(samples[index]);
  }
  // A lopsided wave comes out off centre. Taking the offset out in proportion keeps the ends silent.
  const offset = sum / size;
  for (let index = 0; index < samples.length; index++) samples[index] -= offset * Math.abs(samples[index]);
}
