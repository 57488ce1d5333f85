import { createSpeakers } from '../../src/audio/speakers';
import { lookAlong, rotation, UNTURNED } from '../../src/math/rotation';
import { ORIGIN } from '../../src/math/vector';
import { installFakeBrowser } from './fake-browser';

const layers = [{ seconds: 0.1 }];
const recipes = { pop: { peak: -6, voices: 2, spread: 12, layers }, hum: { peak: -6, loop: 2, layers } };

async function setUp() {
  jest.useFakeTimers();
  const browser = installFakeBrowser();
  const speakers = createSpeakers();
  return { ...browser, speakers, bank: await speakers.load(recipes) };
}

test.each(['keydown', 'pointerdown', 'touchend'])(
  'loops wait for a %s, and one-shots do not',
  async (type) => {
    const { speakers, bank, contexts, sources, send } = await setUp();
    bank.play('pop');
    bank.loop('hum').set(0.5);
    speakers.listenFrom(ORIGIN, UNTURNED);
    send('keydown', false);
    expect(contexts).toHaveLength(0);

    send(type);
    expect(sources.map((source) => [source.loop.value, source.next.gain.value])).toEqual([[true, 0.5]]);
  },
);

test('a pause or a hidden tab stops the clock and drops sounds, until both are over', async () => {
  const { speakers, bank, contexts, sources, send, setHidden } = await setUp();
  send('keydown');
  speakers.setPaused(true);
  bank.play('pop');
  setHidden(true);
  jest.runAllTimers();
  speakers.setPaused(false);
  bank.play('pop');
  expect(contexts[0].state).toBe('suspended');

  setHidden(false);
  jest.runAllTimers();
  expect(contexts[0].state).toBe('running');
  expect(sources).toHaveLength(0);
});

test('a sound past its cap stops the oldest, and pitches vary within the spread', async () => {
  const { bank, sources, send } = await setUp();
  send('keydown');
  for (let count = 0; count < 20; count++) bank.play('pop', { rate: 2 });
  expect(sources.filter((source) => !source.stopped)).toEqual(sources.slice(-2));
  const rates = sources.map((source) => source.playbackRate.value);
  expect(new Set(rates).size).toBeGreaterThan(1);
  expect(rates.filter((rate) => rate < 1 || rate > 4)).toEqual([]);
});

test('a loop that joins late is in step', async () => {
  const { bank, contexts, sources, send } = await setUp();
  send('keydown');
  bank.loop('hum');
  contexts[0].currentTime = 6.7;
  bank.loop('hum');
  expect(sources[1].beganAt - sources[0].beganAt).toBeCloseTo(6);
});

test('a sound stays in its place as the listener turns, though the caller reuses the vector', async () => {
  const { speakers, bank, panners, send } = await setUp();
  send('keydown');
  const at = [-20, 0, 0];
  bank.play('pop', { at });
  expect(panners[0].pan.value).toBeGreaterThan(0.5);
  at.fill(0);
  speakers.listenFrom(ORIGIN, lookAlong(rotation(), [0, 0, -1]));
  expect(panners[0].pan.value).toBeLessThan(-0.5);
});

test('stopAll ends everything, even a loop that was still waiting', async () => {
  const { bank, sources, send } = await setUp();
  const waiting = bank.loop('hum');
  bank.stopAll();
  send('keydown');
  waiting.set(1);
  bank.play('pop');
  bank.loop('hum');
  bank.stopAll();
  expect(sources.map((source) => source.stopped)).toEqual([true, true]);
});

test('loading a bad recipe rejects with its name', async () => {
  const { speakers } = await setUp();
  await expect(speakers.load({ quack: { layers } })).rejects.toThrow('Sound "quack", at peak');
});

test('each volume turns down its own bus, reverberation and all, whether set before or after the device opens', async () => {
  const { speakers, sources, send } = await setUp();
  const bank = await speakers.load({ ...recipes, tune: { peak: -6, bus: 'music', layers } });
  /** The gain by each path to the limiter, added up. */
  const gainFrom = (node) =>
    node.threshold
      ? 1
      : (node.gain?.value ?? 1) * node.outputs.reduce((sum, next) => sum + gainFrom(next), 0);
  speakers.setVolumes({ music: 0, effects: 1 });
  send('keydown');
  bank.play('pop');
  bank.play('tune');
  const [pop, tune] = sources.map(gainFrom);
  expect([pop > 0.5, tune]).toEqual([true, 0]);

  speakers.setVolumes({ music: 1, effects: 0.5 });
  expect(gainFrom(sources[0])).toBeCloseTo(pop / 4);
  const loudest = gainFrom(sources[1]);
  expect(loudest).toBeGreaterThan(pop / 2);

  speakers.setVolumes({ music: 0.5, effects: 0.5 });
  expect(gainFrom(sources[1])).toBeCloseTo(loudest / 4);
});
