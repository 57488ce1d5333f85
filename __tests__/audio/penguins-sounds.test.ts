import music from '../../assets/sounds/penguins.music.json';
import effects from '../../assets/sounds/penguins.sounds.json';
import { secondsOf } from './measure';
import { testSoundRules } from './sound-rules';

const { victory, defeat, ...stems } = music;
const sounds = testSoundRules({
  effects: { ...effects, victory, defeat },
  music: stems,
  beds: ['hum', 'generator', 'engine', 'boost'],
  quietestFirst: [
    ['step', 'jump', 'land', 'shotgun'],
    ['wallHit', 'laser', 'hit', 'kill', 'bigKill'],
    ['bump', 'hurt', 'death'],
    ['hum', 'turretShot', 'turretAlert', 'exitOpen'],
    ['engine', 'boost', 'enemyLaser', 'warning'],
  ],
});

test.each([
  ['shotgun', 2],
  ['step', 6],
  ['laser', 7],
])('one %s is over before the next, at %i a second', (name, rate) => {
  expect(secondsOf(sounds[name])).toBeLessThan(1 / rate);
});
