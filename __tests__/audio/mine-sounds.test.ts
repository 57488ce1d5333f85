import music from '../../assets/sounds/mine.music.json';
import effects from '../../assets/sounds/mine.sounds.json';
import { parseRecipe } from '../../src/audio/recipe';
import { secondsOf } from './measure';
import { testSoundRules } from './sound-rules';

const { victory, defeat, ...stems } = music;
const sounds = testSoundRules({
  effects: { ...effects, victory, defeat },
  music: stems,
  beds: ['cave', 'thrust', 'boost', 'siren', 'reactorHum'],
  quietestFirst: [
    ['wallHit', 'laser', 'hit', 'kill', 'bigKill', 'reactorBlown'],
    ['dry', 'bump', 'hurt', 'death'],
    ['cave', 'robotShot', 'alert', 'command', 'ambush'],
    ['thrust', 'boost'],
    ['siren', 'tick'],
  ],
});

test.each([
  ['laser', 6],
  ['riveter', 12],
  ['plasma', 4],
])('a shot of the %s is over before the next, at %i a second', (gun, rate) => {
  expect(secondsOf(sounds[gun])).toBeLessThan(1 / rate);
});

test('the countdown ticks at a fixed pitch', () => {
  expect(parseRecipe('tick', effects.tick).spread).toBe(0);
});
