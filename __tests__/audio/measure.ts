import { SAMPLE_RATE } from '../../src/audio/recipe';

export const decibels = (level) => 20 * Math.log10(level);
export const secondsOf = (samples) => samples.length / SAMPLE_RATE;
export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
export const meanOf = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
export const rmsOf = (samples) => Math.sqrt(meanOf(samples.map((sample) => sample * sample)));

export const slice = (samples, from, to) =>
  samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));

/** The level of each window in turn. */
export function contourOf(samples, windowSeconds) {
  return Array.from({ length: Math.ceil(secondsOf(samples) / windowSeconds - 1e-6) }, (_, index) =>
    rmsOf(slice(samples, index * windowSeconds, (index + 1) * windowSeconds)),
  );
}

/** In decibels, over the loudest tenth of a second. */
export const loudnessOf = (samples) => decibels(Math.max(...contourOf(samples, 0.1)));

/** Loses 12 dB an octave below 250 Hz. */
export function throughLaptop(samples) {
  const highPass = (input) => {
    let low = 0;
    return input.map((sample) => {
      low += ((2 * Math.PI * 250) / SAMPLE_RATE) * (sample - low);
      return sample - low;
    });
  };
  return highPass(highPass(samples));
}

/** The frequency of a plain tone, from how often it rises through zero. */
export function hertzOf(samples) {
  const rises = samples.filter((sample, index) => sample >= 0 && samples[index - 1] < 0);
  return rises.length / secondsOf(samples);
}

/** The amplitude of one frequency. */
export function strengthAt(samples, hertz) {
  const turn = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const part = (wave) => meanOf(samples.map((sample, index) => sample * wave(turn * index)));
  return 2 * Math.hypot(part(Math.sin), part(Math.cos));
}
