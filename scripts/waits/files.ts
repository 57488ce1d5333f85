import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import { writeMine } from '../../src/formats/mine/write';
import { openPage } from '../rigged-page';
import { comb, samplePath, saved, withSamples } from './inputs';
import { shown, timeOf } from './stopwatch';
import type { Setting, Waits } from './table';

const SCANS = ['aorta_mask', 'chest_cta', 'heart_cta'].map((name) => `scans/real/${name}.nii.gz`);
const LEVELS = ['levels/new_save.rdl', 'levels/test.rl2'];
const PREVIEW = '[aria-label="Scan preview"][aria-busy=false]';
/** Opening a file pauses the game that was there. */
const PLAYING = '[data-state=playing]';

/** The lightest game, so that nothing else is being built or played. */
async function idlePage({ site }: Setting) {
  const { page } = await openPage(site, '?game=asteroids&pilot=idle');
  await shown(page, PLAYING);
  return page;
}

const give = (page: Page, path: string) => page.setInputFiles('#files', path);

async function openScan(setting: Setting, path: string): Promise<void> {
  const { site, report } = setting;
  const page = await idlePage(setting);
  const previewing = () => give(page, path).then(() => shown(page, PREVIEW));
  report(`The preview of ${basename(path)}`, await timeOf(site, previewing));
  const play = page.getByRole('button', { name: 'Play', exact: true });
  const building = () => play.dispatchEvent('click').then(() => shown(page, PLAYING));
  report('Building it, and starting', await timeOf(site, building));
  await page.close();
}

async function openLevel(setting: Setting, path: string): Promise<void> {
  const page = await idlePage(setting);
  async function opening(): Promise<void> {
    await give(page, path);
    await shown(page, `.flaws, ${PLAYING}`);
    if (await page.locator('.flaws').count()) await page.keyboard.press('Enter');
    await shown(page, PLAYING);
  }
  setting.report(
    `Opening ${basename(path)}, baking its light, and starting`,
    await timeOf(setting.site, opening),
  );
  await page.close();
}

export const fileWaits: Waits = {
  scans: withSamples(async (setting) => {
    for (const scan of SCANS) await openScan(setting, samplePath(scan));
  }),
  descent: withSamples(async (setting) => {
    for (const level of LEVELS) await openLevel(setting, samplePath(level));
  }),
  light: (setting) => openLevel(setting, saved(setting, '900-cubes.json', writeMine(comb()))),
};
