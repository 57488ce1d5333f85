import { readRunOptions } from '../../src/sim/options';
import { Refusal } from '../../src/sim/refusal';
import { LARGEST_SEED } from '../../src/sim/setup';

test('options that are not given stay unset', () => {
  expect(readRunOptions({})).toEqual({});
});

test('options are read whatever their case and the spaces round them', () => {
  const options = readRunOptions({ seed: ' 007 ', difficulty: 'Hard ', pilot: 'ACE' });
  expect(options).toEqual({ seed: 7, difficulty: 'hard', pilot: 'ace' });
});

test.each([0, LARGEST_SEED])('%d is a seed', (seed) => {
  expect(readRunOptions({ seed: String(seed) }).seed).toBe(seed);
});

test.each(['', ' ', '-1', '1.5', '1e3', '0x10', 'NaN', '12abc', '1 2', String(LARGEST_SEED + 1)])(
  '%j is refused as a seed',
  (seed) => {
    expect(() => readRunOptions({ seed })).toThrow(Refusal);
    expect(() => readRunOptions({ seed })).toThrow(`from 0 to ${LARGEST_SEED}, not ${JSON.stringify(seed)}`);
  },
);

test('an unknown choice is refused with the choices', () => {
  expect(() => readRunOptions({ difficulty: '' })).toThrow('easy, normal, hard');
  expect(() => readRunOptions({ pilot: 'constructor' })).toThrow('ace, novice, idle');
});

test.each(['seed', 'difficulty', 'pilot'])('a long %s of many lines is refused in one short line', (name) => {
  expect(() => readRunOptions({ [name]: 'line\r\n'.repeat(500) })).toThrow(/^.{20,160}$/);
});
