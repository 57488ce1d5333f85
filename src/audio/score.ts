import { between, type Random } from '../math/random';
import { notesOf, semitonesToRatio } from './notation';
import type { Layer } from './recipe';

const FAINTEST_ECHO = 0.05;
const FAINTEST_SCATTER = 0.3;

/** One sounding of a layer's tone. Times are in seconds. */
export interface Strike {
  start: number;
  held: number;
  /** Multiplies the layer's pitch. */
  transpose: number;
  gain: number;
}

/** Lists every time that a layer sounds. In a loop, its sequence repeats to fill the length. */
export function strikesOf(layer: Layer, loopSeconds: number | undefined, random: Random): Strike[] {
  return written(layer, loopSeconds)
    .flatMap((strike) => scattered(strike, layer, random))
    .flatMap((strike) => doubled(strike, layer))
    .flatMap((strike) => echoed(strike, layer));
}

function written(layer: Layer, loopSeconds: number | undefined): Strike[] {
  const { notes, pitch, step = 0 } = layer;
  const repeats = loopSeconds && step ? Math.round(loopSeconds / (step * notes.length)) : 1;
  return notesOf(Array.from({ length: repeats }, () => notes).flat()).map((note) => ({
    start: layer.start + note.firstStep * step,
    held: layer.seconds ?? note.steps * step,
    transpose: note.hertz ? note.hertz / pitch[pitch.length - 1] : 1,
    gain: layer.gain * note.gain,
  }));
}

function scattered(strike: Strike, { scatter }: Layer, random: Random): Strike[] {
  if (!scatter) return [strike];
  return Array.from({ length: scatter.count }, (_, index) => ({
    ...strike,
    // One to each slice of the time, so that they neither clump nor tick.
    start: strike.start + (between(random, index, index + 1) * scatter.seconds) / scatter.count,
    transpose: strike.transpose * semitonesToRatio(between(random, -scatter.semitones, scatter.semitones)),
    gain: strike.gain * between(random, FAINTEST_SCATTER, 1),
  }));
}

function doubled(strike: Strike, { detune }: Layer): Strike[] {
  if (!detune) return [strike];
  // Unequal halves never cancel fully as they beat.
  return [
    { ...strike, gain: strike.gain * 0.65 },
    { ...strike, gain: strike.gain * 0.35, transpose: strike.transpose * semitonesToRatio(detune) },
  ];
}

function echoed(strike: Strike, { echo }: Layer): Strike[] {
  if (!echo) return [strike];
  const strikes: Strike[] = [];
  for (let level = 1; level >= FAINTEST_ECHO; level *= echo.feedback) {
    strikes.push({
      ...strike,
      start: strike.start + strikes.length * echo.seconds,
      gain: strike.gain * level,
    });
  }
  return strikes;
}
