import music from '../../assets/sounds/viral.music.json';
import effects from '../../assets/sounds/viral.sounds.json';
import { parseRecipe } from '../../src/audio/recipe';
import { contourOf, secondsOf } from './measure';
import { testSoundRules } from './sound-rules';

const sounds = testSoundRules({
  effects,
  music,
  beds: ['blood', 'thrust'],
  quietestFirst: [
    ['wallHit', 'shot', 'hit', 'kill', 'bigKill'],
    ['bump', 'hurt', 'death'],
    ['blood', 'enemyShot', 'alarm', 'bossSlam'],
    ['musicCalm', 'heartbeat'],
  ],
});

test('the heartbeat is one second long, with two thumps and a longer rest, at a fixed pitch', () => {
  const contour = contourOf(sounds.heartbeat, 0.04);
  const loud = contour.map((level) => (level > 0.3 * Math.max(...contour) ? '#' : '.')).join('');
  expect(loud).toMatch(/^#+\.{2,8}#+\.{10,}$/);
  expect(secondsOf(sounds.heartbeat)).toBe(1);
  expect(parseRecipe('heartbeat', effects.heartbeat).spread).toBe(0);
});

test('a shot is over before the next, at six a second', () => {
  expect(secondsOf(sounds.shot)).toBeLessThan(1 / 6);
});
