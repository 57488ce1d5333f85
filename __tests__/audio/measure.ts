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

function throughBiquad(samples, [b0, b1, b2], [a0, a1, a2]) {
  let [first, second] = [0, 0];
  return samples.map((sample) => {
    const out = (b0 * sample + first) / a0;
    first = b1 * sample - a1 * out + second;
    second = b2 * sample - a2 * out;
    return out;
  });
}

/** The weighting of ITU-R BS.1770: 4 dB more above 1.7 kHz, and little below 38 Hz. */
function kWeighted(samples) {
  const poles = (k, q) => [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k];
  const [shelf, cut] = [1682, 38.1].map((hertz) => Math.tan((Math.PI * hertz) / SAMPLE_RATE));
  const lift = 10 ** (4 / 20);
  const [squared, middle] = [shelf * shelf, Math.sqrt(2 * lift) * shelf];
  const zeros = [lift + middle + squared, 2 * (squared - lift), lift - middle + squared];
  return throughBiquad(
    throughBiquad(samples, zeros, poles(shelf, Math.SQRT1_2)),
    [1, -2, 1],
    poles(cut, 0.5),
  );
}

/** The loudness of some channels by that standard, without its gate, which only leaves out silences. */
export const lufsOf = (channels) =>
  decibels(Math.hypot(...channels.map((samples) => rmsOf(kWeighted(samples))))) - 0.691;
