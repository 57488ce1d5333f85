import { source } from 'axe-core';
import { EDITOR_IDS } from '../../src/workshop/list';
import { scanFiles } from '../formats/nifti/tiny-scans';
import { mask } from '../formats/scan/phantoms';
import { useSite } from './fixtures';

const open = useSite();

/** Gives a function that notes what axe-core finds wrong with the page as it stands, and the list of them. */
async function inspector(page) {
  await page.evaluate(source);
  const faults = [];
  async function inspect(screen) {
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    expect(passes.length).toBeGreaterThan(5);
    for (const { id, nodes } of violations)
      faults.push(`${screen}: ${id} at ${nodes.map(({ target }) => target)}`);
  }
  return { inspect, faults };
}

test('the title, the settings and the screens of a game pass axe-core', async () => {
  const { page, reach, tap, play } = await open('?quality=low', { state: 'title' });
  const { inspect, faults } = await inspector(page);
  await inspect('title');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Performance overlay').check();
  for (const tab of await page.locator('#settings > .switch label').all()) {
    await tab.click();
    await inspect(await tab.innerText());
  }
  await page.getByRole('button', { name: 'Done' }).click();

  // The models wait, and so does the loading screen, until this route is taken away.
  await page.route('**/*.glb', () => {});
  await page.getByRole('article', { name: 'Teapot Storm' }).getByRole('button', { name: 'Play' }).click();
  await reach('loading');
  await inspect('loading');
  await page.unroute('**/*.glb');
  await reach('intro');
  await inspect('opening');
  await tap('Space');
  await play(0.6, 10);
  await inspect('play');
  await tap('Escape');
  await inspect('pause');
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  await page.getByRole('dialog', { name: 'Replay' }).waitFor();
  await play(0.1, 10);
  await inspect('replay');
  await tap('Escape');
  await play(0.1, 10);
  await tap('t');
  await reach('lost');
  await inspect('ending');
  expect(faults).toEqual([]);
});

test('the Workshop, a refusal and the scan preview pass axe-core', async () => {
  const { page, reach } = await open(`?workshop=${EDITOR_IDS[0]}&quality=low`, { state: 'workshop' });
  const { inspect, faults } = await inspector(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  for (const [index, id] of EDITOR_IDS.entries()) {
    if (index > 0)
      await page.getByRole('navigation', { name: 'Editors' }).getByRole('button').nth(index).click();
    await page.getByLabel(`The ${id}`, { exact: true }).waitFor();
    if (await button('Close').isVisible()) await button('Close').click();
    await inspect(id);
  }
  for (const name of ['New', 'Open', 'Help']) {
    await button(name).click();
    await button('Close').waitFor();
    await inspect(name);
    await button('Close').click();
  }
  await button('Arcade').click();
  await reach('title');

  const choose = (name, bytes) =>
    page
      .locator('#files')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
  await choose('notes.nii', 'Not a scan');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await inspect('refusal');
  await button('Close').click();
  const { dims, values } = mask();
  await choose('scan.nii', scanFiles({ dims, values: [...values], type: 'uint8' })[0].bytes);
  await page.locator('.preview[aria-busy="false"]').waitFor();
  await inspect('scan preview');
  expect(faults).toEqual([]);
});
