import { createNews } from '../../src/hud/news';

/** What is said, as the screen shows one list of messages in each second. */
function said(screens) {
  const newsIn = createNews();
  return screens.flatMap((messages) => newsIn(messages, 1));
}

test('a countdown is said once, and what appears beside it is still said', () => {
  const countdown = Array.from({ length: 30 }, (_, second) => [
    `Meltdown in ${30 - second}`,
    second < 20 ? '' : 'Get out',
  ]);
  expect(said(countdown)).toEqual(['Meltdown in 30', 'Get out']);
});

test('a message that flickers is said once, and again after it has been away', () => {
  const quiet = Array(9).fill(['']);
  expect(
    said([['Behind you!'], [''], ['Behind you!'], ['Wave 1'], ...quiet, ['Wave 2', 'Behind you!']]),
  ).toEqual(['Behind you!', 'Wave 1', 'Wave 2', 'Behind you!']);
});
