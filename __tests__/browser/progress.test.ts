import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();

/** As the first release wrote it. Every later one must open this, so never edit it. */
const SAMPLE = '__tests__/stored/version-1.profile.json';

test('an imported profile gives its medals, settings and checkpoints, and exports whole', async () => {
  const { page, reach, tap } = await open('?quality=low', { state: 'title' });
  const button = (name) => page.getByRole('button', { name });
  async function importing(path) {
    const choosing = page.waitForEvent('filechooser');
    await button('Import profile').click();
    await (await choosing).setFiles(path);
  }
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { wasAskedToPersist: true });
  });
  await button('Settings').click();
  await page.getByRole('dialog').getByText('Profile', { exact: true }).click();
  writeFileSync(join(folder, 'cut.json'), readFileSync(SAMPLE, 'utf8').slice(0, 99));
  await importing(join(folder, 'cut.json'));
  await page.getByText(/damaged.*Nothing was changed/).waitFor();
  writeFileSync(
    join(folder, 'windows.json'),
    `\ufeff${readFileSync(SAMPLE, 'utf8').replaceAll('\n', '\r\n')}`,
  );
  await importing(join(folder, 'windows.json'));
  await page.getByText('Imported.').waitFor();
  expect(await page.evaluate(() => window.wasAskedToPersist)).toBe(true);

  await page.reload();
  await reach('title');
  expect(await page.getByRole('article', { name: 'Viral Assault' }).innerText()).toMatch(/4200 silver/);
  await button('Settings').click();
  await page.getByRole('dialog').getByText('Profile', { exact: true }).click();
  const saving = page.waitForEvent('download');
  await button('Export profile').click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toEqual(
    JSON.parse(readFileSync(SAMPLE, 'utf8')),
  );
  await button('Done').click();

  await button('Continue Deep Mine').click();
  await reach('intro');
  expect(await tap('Space')).toMatchObject({
    Level: '2: The Smelter',
    Gun: 'Riveter',
    Score: '9000',
    Time: '2:00',
  });

  await tap('Escape');
  await button('Quit').click();
  await button('Continue the Tour').click();
  await reach('intro');
  expect(await page.locator('#story').innerText()).toMatch(/^The recoil put us in orbit/);
  expect(await tap('Space')).toMatchObject({ Wave: '1/7' });
}, 240_000);

test("an end screen's link challenges a friend on the same seed", async () => {
  const { page, tap, reach } = await open('?game=asteroids&quality=low', { state: 'intro' });
  const figures = () => page.locator('#ending-figures').innerText();
  await tap('Space');
  await tap('t');
  const [seed] = (await figures()).match(/\d+$/);
  await page.getByRole('button', { name: 'Challenge a friend' }).click();
  await page.goto(await page.getByLabel('Link to this run').inputValue());
  await reach('intro');
  expect(await page.locator('#story').innerText()).toMatch(/^A friend scored 0/);
  await tap('Space');
  await tap('t');
  expect(await figures()).toMatch(new RegExp(`Your friend\\s+0.*Seed\\s+${seed}$`, 's'));
});
