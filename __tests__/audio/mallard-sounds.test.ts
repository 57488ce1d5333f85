import music from '../../assets/sounds/mallard.music.json';
import effects from '../../assets/sounds/mallard.sounds.json';
import { rmsOf, slice } from './measure';
import { testSoundRules } from './sound-rules';

const sounds = testSoundRules({
  effects,
  music,
  beds: ['marsh', 'quacks', 'wings'],
  quietestFirst: [
    ['gatling', 'squawk', 'blunderbuss', 'flakBurst'],
    ['marsh', 'quacks', 'quack', 'bark'],
    ['musicCalm', 'laugh'],
  ],
});

test('a round has died away before the next, at twenty a second', () => {
  expect(rmsOf(slice(sounds.gatling, 0.05, 0.1))).toBeLessThan(rmsOf(slice(sounds.gatling, 0, 0.05)) / 4);
});
