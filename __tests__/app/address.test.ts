import { readAddress } from '../../src/app/address';
import { readMode } from '../../src/sim/options';
import { Refusal } from '../../src/sim/refusal';

const MODES = ['classic', 'storm'];
const read = (search) => readAddress(search, (id) => ({ modes: id === 'asteroids' ? MODES : [] }));

test('an address with nothing that we know asks for nothing', () => {
  expect(read('')).toEqual({});
  expect(read('?utm_source=tea&__proto__=1&%')).toEqual({});
});

test('every option is read, whatever its case', () => {
  expect(read('?game=Asteroids&mode=STORM&seed=7&pilot=ace&difficulty=hard&quality=low')).toEqual({
    game: 'asteroids',
    mode: 'storm',
    seed: 7,
    pilot: 'ace',
    difficulty: 'hard',
    quality: 'low',
  });
});

test('a mode needs no game, so that it can be chosen on the title screen', () => {
  expect(read('?mode=storm')).toEqual({ mode: 'storm' });
});

test.each([
  ['?game=chess', 'viral, asteroids'],
  ['?game=', 'viral, asteroids'],
  ['?game=asteroids&mode=calm', 'classic, storm'],
  ['?mode=', 'classic, storm'],
  ['?game=viral&mode=storm', 'no modes'],
  ['?quality=best', 'auto, high, medium, low'],
  ['?seed=-1', 'whole number'],
])('%s is refused, with what would do', (search, advice) => {
  expect(() => read(search)).toThrow(Refusal);
  expect(() => read(search)).toThrow(advice);
});

test('the default mode is the first, and a game without modes has none', () => {
  expect(readMode(undefined, MODES)).toBe('classic');
  expect(readMode(undefined, [])).toBeUndefined();
});
