import fc from 'fast-check';
import { parseRecipe, SAMPLE_RATE } from '../../src/audio/recipe';
import { renderSound } from '../../src/audio/render';
import { contourOf, decibels, hertzOf, lufsOf, peakOf, rmsOf, secondsOf, slice, strengthAt } from './measure';

const render = (layer, rest = {}) => renderSound(parseRecipe('test', { peak: -6, layers: [layer], ...rest }));

test('notes sound at their pitch for their steps, and rests are silent', () => {
  const tune = render({ step: 0.5, notes: ['A4 - | .', 'C#5 Bb3'] });
  expect(hertzOf(slice(tune, 0, 1))).toBeCloseTo(440, -0.7);
  expect(peakOf(slice(tune, 1.05, 1.5))).toBe(0);
  expect(hertzOf(slice(tune, 1.5, 2))).toBeCloseTo(554.4, -0.7);
  expect(hertzOf(slice(tune, 2.05, 2.5))).toBeCloseTo(233.1, -0.7);
});

test('a chord holds each of its notes', () => {
  const chord = render({ seconds: 1, notes: 'A3+E4' });
  expect(strengthAt(chord, 220)).toBeGreaterThan(0.2);
  expect(strengthAt(chord, 329.63)).toBeGreaterThan(0.2);
});

test('a glide passes its middle octave half way, and stays where it ends', () => {
  const glide = render({ pitch: [500, 2000], glide: 1, seconds: 2 });
  expect(hertzOf(slice(glide, 0.45, 0.55))).toBeCloseTo(1000, -1.5);
  expect(hertzOf(slice(glide, 1, 2))).toBeCloseTo(2000, -0.7);
});

test('a note halves in each half-life, and an echo shrinks by its feedback', () => {
  const fading = contourOf(render({ seconds: 1, halfLife: 0.1 }), 0.1);
  expect(fading[3] / fading[2]).toBeCloseTo(0.5, 2);
  const echoing = contourOf(render({ seconds: 0.05, echo: { seconds: 0.1, feedback: 0.4 } }), 0.1);
  expect(echoing[1] / echoing[0]).toBeCloseTo(0.4, 2);
});

test.each([
  ['low', 1000],
  ['high', 4000],
  ['band', 2000],
])('a %s-pass filter at 2000 Hz favours %d Hz', (pass, favoured) => {
  const tone = render({ wave: [1, 1, 0, 1], pitch: 1000, seconds: 0.5, filter: { pass, cutoff: 2000 } });
  const [strongest] = [1000, 2000, 4000].sort((a, b) => strengthAt(tone, b) - strengthAt(tone, a));
  expect(strongest).toBe(favoured);
});

test('FM and drive add harmonics to a sine, and a high saw does not alias', () => {
  const third = (layer) => strengthAt(render({ pitch: 500, seconds: 0.5, ...layer }), 1500);
  expect(third({})).toBeLessThan(0.001);
  expect(third({ fm: { ratio: 2, depth: 1 } })).toBeGreaterThan(0.05);
  expect(third({ drive: 3 })).toBeGreaterThan(0.05);
  // Its tenth harmonic would fold down to 2000 Hz.
  expect(strengthAt(render({ wave: 'saw', pitch: 3000, seconds: 0.5 }), 2000)).toBeLessThan(0.001);
});

test('a sequence repeats to fill a loop, and its tail comes round to the start', () => {
  const loop = render({ step: 0.25, seconds: 0.35, notes: '. x' }, { loop: 1 });
  expect(secondsOf(loop)).toBe(1);
  expect(rmsOf(slice(loop, 0, 0.1))).toBeCloseTo(rmsOf(slice(loop, 0.8, 0.9)), 2);
  expect(peakOf(slice(loop, 0.15, 0.25))).toBe(0);
});

test('any layer renders to its stated peak, from silence to silence', () => {
  const curve = fc.array(fc.integer({ min: 20, max: 14_000 }), { minLength: 1, maxLength: 4 });
  const layer = fc.record({
    wave: fc.constantFrom('sine', 'triangle', 'saw', 'square', 'noise'),
    pitch: curve,
    filter: fc.record({
      pass: fc.constantFrom('low', 'band', 'high'),
      cutoff: curve,
      q: fc.integer({ min: 1, max: 40 }),
    }),
    drive: fc.integer({ min: 0, max: 10 }),
    seconds: fc.integer({ min: 10, max: 100 }).map((milliseconds) => milliseconds / 1000),
  });
  fc.assert(
    fc.property(layer, (layer) => {
      const samples = render(layer);
      expect(decibels(peakOf(samples))).toBeCloseTo(-6, 3);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.02);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  [{ seconds: 1, pich: 3 }, {}, /Sound "test", at layers\.0\.pich/],
  [{ seconds: -1 }, {}, /layers\.0\.seconds: .*received -1/],
  [{ seconds: 1, wave: 'sore' }, {}, /layers\.0\.wave: .*"saw".*"sore"/],
  [{ seconds: 1, pitch: [100, 0] }, {}, /layers\.0\.pitch\.1/],
  [{ step: 1, notes: 'C4 H2' }, {}, /layers\.0\.notes\.1: "H2" is not a note/],
  [{ notes: 'C4 D4', seconds: 1 }, {}, /"step" for a sequence/],
  [{ step: 1, notes: 'x x x' }, { loop: 4 }, /must fit the loop/],
  [{ seconds: 1 }, { layers: [] }, /Sound "test", at layers:/],
])('the bad layer %j, in %j, gets a clear error', (layer, rest, message) => {
  expect(() => render(layer, rest)).toThrow(message);
});

test('the loudness meter reads the standard tone, a full-scale 997 Hz in one ear, as -3 LUFS', () => {
  const tone = Float32Array.from({ length: SAMPLE_RATE }, (_, at) =>
    Math.sin((2 * Math.PI * 997 * at) / SAMPLE_RATE),
  );
  expect(lufsOf([tone])).toBeCloseTo(-3.01, 1);
});
