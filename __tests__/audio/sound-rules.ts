import { parseRecipe } from '../../src/audio/recipe';
import { renderSound } from '../../src/audio/render';
import { contourOf, loudnessOf, meanOf, peakOf, rmsOf, secondsOf, slice, throughLaptop } from './measure';

/** Tests what every game's sounds must do, and returns their samples. `beds` names the steady loops. */
export function testSoundRules({ effects, music, beds, quietestFirst }) {
  const recipes = { ...effects, ...music };
  const names = Object.keys(recipes);
  const sounds = Object.fromEntries(
    names.map((name) => [name, renderSound(parseRecipe(name, recipes[name]))]),
  );
  const stems = Object.keys(music);
  const loops = [...beds, ...stems];
  const loudness = (name) => loudnessOf(sounds[name]);

  test.each(names)('%s is unclipped, centred, and heard on a laptop', (name) => {
    expect(peakOf(sounds[name])).toBeLessThan(0.9);
    expect(Math.abs(meanOf(sounds[name]))).toBeLessThan(0.001);
    expect(loudnessOf(throughLaptop(sounds[name]))).toBeGreaterThan(Math.max(-33, loudness(name) - 9));
    expect(loudness(name)).toBeLessThan(-9);
  });

  test.each(names.filter((name) => !loops.includes(name)))('%s starts at once, and no end clicks', (name) => {
    expect(peakOf(sounds[name].subarray(0, 1))).toBe(0);
    expect(peakOf(slice(sounds[name], 0, 0.03))).toBeGreaterThan(0.005);
    expect(peakOf(sounds[name].subarray(-4))).toBeLessThan(0.002);
  });

  test.each(loops)('%s jumps no more at its loop point than just before it', (name) => {
    const samples = sounds[name];
    const jumps = samples.slice(-64).map((sample, index) => sample - samples.at(index - 65));
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThanOrEqual(peakOf(jumps));
  });

  test.each(beds)('%s does not dip at its loop point', (name) => {
    const contour = contourOf(sounds[name], 0.1);
    expect(Math.min(contour[0], contour.at(-1))).toBeGreaterThan(0.7 * rmsOf(sounds[name]));
  });

  if (sounds.bossWarn) {
    test("the boss's warning swells for a second and a half", () => {
      const thirds = contourOf(sounds.bossWarn, 0.5).slice(0, 3);
      expect(secondsOf(sounds.bossWarn)).toBeCloseTo(1.5, 1);
      expect(thirds.toSorted((a, b) => a - b)).toEqual(thirds);
    });
  }

  test('the stems are equally long, and do not clip when all play', () => {
    expect(new Set(stems.map((name) => sounds[name].length)).size).toBe(1);
    const { musicCalm, musicFight, musicBoss } = sounds;
    expect(peakOf(musicCalm.map((calm, index) => calm + musicFight[index] + musicBoss[index]))).toBeLessThan(
      1,
    );
  });

  test.each(quietestFirst)('what matters more is louder, from %s up', (...order) => {
    expect(order.toSorted((a, b) => loudness(a) - loudness(b))).toEqual(order);
  });

  return sounds;
}
