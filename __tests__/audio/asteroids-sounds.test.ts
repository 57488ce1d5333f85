import music from '../../assets/sounds/asteroids.music.json';
import effects from '../../assets/sounds/asteroids.sounds.json';
import { secondsOf } from './measure';
import { testSoundRules } from './sound-rules';

const sounds = testSoundRules({
  effects,
  music,
  beds: ['hum'],
  quietestFirst: [
    ['laser', 'clink', 'shatter', 'bigShatter'],
    ['hum', 'whoosh', 'warning', 'shieldHit', 'crash'],
    ['musicCalm', 'overheat', 'bossWarn'],
  ],
});

test('a shot is over before the next, at four a second', () => {
  expect(secondsOf(sounds.laser)).toBeLessThan(1 / 4);
});
