import { seededRandom } from '../math/random';
import { type Recipe, SAMPLE_RATE } from './recipe';
import { strikesOf } from './score';
import { renderTone, scaleToPeak } from './tone';

interface PlacedTone {
  tone: Float32Array;
  offset: number;
  gain: number;
}

/** Turns a recipe into mono samples. The same seed gives the same noise and scatter. */
export function renderSound(recipe: Recipe, seed = 1): Float32Array<ArrayBuffer> {
  const random = seededRandom(seed);
  const placed = recipe.layers.flatMap((layer) => {
    // Music repeats a few notes many times, so each is rendered once.
    const tones = new Map<string, Float32Array>();
    return strikesOf(layer, recipe.loop, random).map(({ start, held, transpose, gain }): PlacedTone => {
      const key = `${held} ${transpose}`;
      const tone = tones.get(key) ?? renderTone(layer, held, transpose, random);
      tones.set(key, tone);
      return { tone, offset: Math.round(start * SAMPLE_RATE), gain };
    });
  });
  const samples = new Float32Array(
    recipe.loop
      ? Math.round(recipe.loop * SAMPLE_RATE)
      : placed.reduce((end, { tone, offset }) => Math.max(end, offset + tone.length), 1),
  );
  for (const each of placed) mixInto(samples, each);
  scaleToPeak(samples, 10 ** (recipe.peak / 20));
  return samples;
}

/** What rings past the end comes round to the start, so that a loop has no seam. */
function mixInto(samples: Float32Array, { tone, offset, gain }: PlacedTone): void {
  let target = offset % samples.length;
  for (let index = 0; index < tone.length; index++) {
    samples[target] += gain * tone[index];
    if (++target === samples.length) target = 0;
  }
}
