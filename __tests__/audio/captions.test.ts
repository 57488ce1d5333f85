import { createSpeakers } from '../../src/audio/speakers';
import { lookAlong, rotation } from '../../src/math/rotation';
import { ORIGIN } from '../../src/math/vector';
import { installFakeBrowser } from './fake-browser';

const sound = (caption, more = {}) => ({ peak: -6, layers: [{ seconds: 0.1 }], caption, ...more });

/** The device is never opened, so nothing here can be heard. */
async function setUp() {
  installFakeBrowser();
  const speakers = createSpeakers();
  const bank = await speakers.load({
    bark: sound('Dog barks'),
    step: sound(undefined),
    siren: sound('Siren', { loop: 1 }),
  });
  const lines = (seconds = 0) =>
    speakers.captions.after(seconds).map(({ words, direction }) => `${words} ${direction ?? ''}`.trim());
  return { speakers, bank, lines };
}

test.each([
  [[1, 1, 20], 'Dog barks ahead'],
  [[5, 0, -20], 'Dog barks behind'],
  [[20, 5, 20], 'Dog barks left'],
  [[-20, 0, -5], 'Dog barks right'],
  [[0, 20, 5], 'Dog barks above'],
  [[5, -20, 0], 'Dog barks below'],
  [[0, 0, 0], 'Dog barks'],
  [undefined, 'Dog barks'],
])('a sound at %j reads "%s"', async (at, line) => {
  const { bank, lines } = await setUp();
  bank.play('bark', { at });
  expect(lines()).toEqual([line]);
});

test('a caption follows the listener round, and goes after a few seconds', async () => {
  const { speakers, bank, lines } = await setUp();
  bank.play('bark', { at: [20, 0, 0] });
  speakers.listenFrom(ORIGIN, lookAlong(rotation(), [1, 0, 0]));
  expect(lines(2)).toEqual(['Dog barks ahead']);
  expect(lines(2)).toEqual([]);
});

test('sounds with no words, far sounds and repeats add nothing, and a fourth takes the place of the oldest', async () => {
  const { bank, lines } = await setUp();
  bank.play('step');
  bank.play('bark', { at: [0, 0, 1000] });
  for (const at of [
    [9, 0, 0],
    [-9, 0, 0],
    [9, 0, 0],
    [0, 9, 0],
    [0, -9, 0],
  ]) {
    bank.play('bark', { at });
    lines(0.1);
  }
  expect(lines()).toEqual(['Dog barks left', 'Dog barks below', 'Dog barks above']);
});

test('a loop is captioned once, as it swells', async () => {
  const { bank, lines } = await setUp();
  const siren = bank.loop('siren');
  siren.set(0.1);
  expect(lines()).toEqual([]);
  siren.set(0.9);
  expect(lines(2)).toEqual(['Siren']);
  siren.set(1);
  expect(lines(2)).toEqual([]);
});
