import { openProfile } from '../../src/app/profile';
import { mergeInto, parseProfile } from '../../src/app/profile-format';
import { createLiveSettings } from '../../src/app/settings/live';

const KEY = 'oddflight.profile';
/** As the first release wrote it. Every later one must open this, so never edit it. */
const VERSION_1 =
  '{"version":1,"bestScores":{"viral/normal":4200,"asteroids/classic/normal":57,"asteroids/storm/hard":310}}';

const viral = { game: 'viral', difficulty: 'normal' };
const classic = { game: 'asteroids', mode: 'classic', difficulty: 'normal' };
const storm = { game: 'asteroids', mode: 'storm', difficulty: 'hard' };

function storeWith(text) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}
const openTab = (store) => openProfile(() => store);
function refuse() {
  throw new Error('Refused');
}

test('a profile of format version 1 opens', () => {
  const scores = openTab(storeWith(VERSION_1));
  expect([viral, classic, storm].map(scores.best)).toEqual([4200, 57, 310]);
});

test('only the best score is kept, apart for each game, mode and difficulty, and outlasts the page', () => {
  const store = storeWith();
  for (const score of [5, 9, 7]) openTab(store).submit(classic, score);
  const others = [viral, { ...classic, mode: 'storm' }, { ...classic, difficulty: 'easy' }];
  expect([classic, ...others].map(openTab(store).best)).toEqual([9, undefined, undefined, undefined]);
});

test('saving keeps fields and games that this release does not know', () => {
  const store = storeWith('{"version":1,"volume":3,"bestScores":{"chess/easy":1}}');
  openTab(store).submit(viral, 2);
  expect(JSON.parse(store.getItem(KEY))).toMatchObject({ volume: 3, bestScores: { 'chess/easy': 1 } });
});

test.each([
  '',
  'null',
  '[]',
  VERSION_1.slice(0, 40),
  '{"version":1}',
  '{"version":"1","bestScores":{}}',
  '{"version":1,"bestScores":{"viral/normal":"many"}}',
  '{"version":1,"bestScores":{"viral/normal":-1}}',
])('the damaged profile %j is set aside, and a fresh one begun', (text) => {
  const store = storeWith(text);
  expect(openTab(store).best(viral)).toBeUndefined();
  openTab(store).submit(viral, 3);
  expect(openTab(store).best(viral)).toBe(3);
  expect(store.getItem(`${KEY}.damaged`)).toBe(text);
});

test('a second damaged profile does not replace the first', () => {
  const store = storeWith('first');
  openTab(store).submit(viral, 3);
  store.setItem(KEY, 'second');
  openTab(store).submit(viral, 3);
  expect([store.getItem(`${KEY}.damaged`), store.getItem(`${KEY}.damaged.2`)]).toEqual(['first', 'second']);
});

test('a damaged profile is not written over while there is no room to set it aside', () => {
  const store = storeWith('{"version":1,"best');
  const profile = openTab({
    ...store,
    setItem: (key, text) => (key === KEY ? store.setItem(key, text) : refuse()),
  });
  profile.submit(viral, 3);
  expect([store.getItem(KEY), profile.best(viral), profile.isSaved()]).toEqual([
    '{"version":1,"best',
    3,
    false,
  ]);
});

test('an import keeps the better score and medal of each contest, and takes the settings', () => {
  const [here, there] = [openTab(storeWith()), openTab(storeWith())];
  here.submit(viral, 9, 'gold');
  here.submit(storm, 1, 'bronze');
  there.submit(viral, 5, 'silver');
  there.submit(storm, 2, 'silver');
  createLiveSettings(there).change({ musicVolume: 0.5 });
  const settings = createLiveSettings(here);
  here.update((own) => mergeInto(own, parseProfile(JSON.stringify(there.read()))));
  expect([viral, storm].flatMap((contest) => [here.best(contest), here.medal(contest)])).toEqual([
    9,
    'gold',
    2,
    'silver',
  ]);
  expect(settings.now).toMatchObject({ musicVolume: 0.5, effectsVolume: 1 });
});

test("two tabs keep each other's settings", () => {
  const store = storeWith();
  const [one, other] = [openTab(store), openTab(store)].map(createLiveSettings);
  one.change({ captions: true });
  other.change({ sensitivity: 2 });
  expect(JSON.parse(store.getItem(KEY)).settings).toEqual({ captions: true, sensitivity: 2 });
});

test('a profile from a newer release is left alone, and scores last as long as the page', () => {
  const newer = '{"version":999,"records":[]}';
  const store = storeWith(newer);
  const scores = openTab(store);
  scores.submit(viral, 3);
  expect(scores.best(viral)).toBe(3);
  expect([store.getItem(KEY), store.getItem(`${KEY}.damaged`)]).toEqual([newer, null]);
});

test('full storage still gives its old scores, and takes the new once there is room', () => {
  const store = storeWith(VERSION_1);
  let full = true;
  const scores = openProfile(() => (full ? { ...store, setItem: refuse } : store));
  scores.submit(classic, 99);
  expect([viral, classic].map(scores.best)).toEqual([4200, 99]);
  full = false;
  scores.submit(viral, 1);
  expect([viral, classic].map(openTab(store).best)).toEqual([4200, 99]);
});

test('where storage is forbidden, scores last as long as the page', () => {
  const scores = openProfile(refuse);
  expect(scores.best(viral)).toBeUndefined();
  scores.submit(viral, 3);
  expect(scores.best(viral)).toBe(3);
});

test("two tabs lose nothing of each other's", () => {
  const store = storeWith();
  const [one, other] = [openTab(store), openTab(store)];
  one.submit(viral, 1);
  other.submit(classic, 20);
  one.submit(classic, 10);
  other.submit(storm, 5);
  for (const tab of [one, other, openTab(store)])
    expect([viral, classic, storm].map(tab.best)).toEqual([1, 20, 5]);
});
