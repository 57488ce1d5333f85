import { useSite } from './fixtures';

const open = useSite();

/** Changes the record of a game’s stored stage, and gives the build that it was from. */
const amend = (page, id, changes) =>
  page.evaluate(
    async (given) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('oddflight-levels'));
      const store = database.transaction('first-stages', 'readwrite').objectStore('first-stages');
      const record = await done(store.get(given.id));
      await done(store.put({ ...record, ...given.changes }, given.id));
      return record.build;
    },
    { id, changes },
  );

test('a later visit needs no worker for the first stage, unless another build stored it', async () => {
  const { page, reach, play } = await open('?game=mallard&seed=1&pilot=ace&quality=low', {
    state: 'playing',
    viewport: { width: 480, height: 270 },
  });
  const first = await play(3, 10);
  const build = await amend(page, 'mallard', { build: 'older', stage: 'of no use' });

  await page.reload();
  await reach('playing');
  expect(await amend(page, 'mallard', {})).toBe(build);

  await page
    .context()
    .route('**/level-worker.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await reach('playing');
  expect(await play(3, 10)).toEqual(first);
});
