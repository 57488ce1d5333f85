import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { serveSite } from '../../scripts/browser';
import { GAME_IDS } from '../../src/games/list';
import { colourCount, oddflight, scratchFolder } from '../browser/fixtures';

/** Mesa's software renderer can spend minutes filtering the ground at the horizon. */
const WITHOUT_ANISOTROPY = `{
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return /anisotropic/.test(name) ? null : getExtension.call(this, name);
  };
}`;

const folder = scratchFolder();
const executablePath = spawnSync('which', ['firefox-esr', 'firefox'], { encoding: 'utf8' }).stdout.split(
  '\n',
)[0];
// Firefox has no WebGL when it is headless.
const canRun = executablePath && process.env.DISPLAY;
if (!canRun)
  process.stdout.write('Skipped Firefox: it needs to be on PATH, and a display, as from xvfb-run.\n');

(canRun ? test : test.skip).each(GAME_IDS)(
  '%s plays in Firefox, to the same hash as in Node',
  async (id) => {
    const site = await serveSite();
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      extraPrefsFirefox: { 'webgl.force-enabled': true },
      protocolTimeout: 600_000,
    });
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.setViewport({ width: 800, height: 450 });
      await page.evaluateOnNewDocument(readFileSync('scripts/page-rig.js', 'utf8'));
      await page.evaluateOnNewDocument(WITHOUT_ANISOTROPY);
      await page.goto(`${site.url}?game=${id}&seed=1&quality=low`);
      const isIn = (state) => page.evaluate(`document.body.dataset.state === '${state}'`);
      while (!(await isIn('intro'))) {
        expect([await isIn('title'), errors]).toEqual([false, []]);
        await setTimeout(200);
      }

      await page.keyboard.press(' ');
      for (const key of ['ArrowLeft', 'w', 'e', 's', ' ']) {
        await page.keyboard.down(key);
        await page.evaluate('rig.play(1, 10)');
        await page.keyboard.up(key);
      }
      const picture = await page.evaluate(
        `rig.drawing = true; rig.frame(1); rig.drawing = false; document.querySelector('#game').toDataURL()`,
      );
      const png = Buffer.from(picture.split(',')[1], 'base64');
      mkdirSync('shots', { recursive: true });
      writeFileSync(`shots/${id}-firefox.png`, png);
      expect(colourCount(png)).toBeGreaterThan(200);

      await page.keyboard.press('Escape');
      const recording = await page.evaluate(`new Promise((resolve) => {
        URL.createObjectURL = (blob) => resolve(blob.text()) ?? 'javascript:';
        HTMLAnchorElement.prototype.click = () => {};
        document.querySelector('[data-does=saveRecording]').click();
      })`);
      writeFileSync(join(folder, 'run.json'), recording);
      const { stdout, stderr } = oddflight('replay', join(folder, 'run.json'), '--json');
      expect([stderr, errors]).toEqual(['', []]);
      expect(JSON.parse(stdout).ticks).toBeGreaterThan(250);
    } finally {
      await browser.close();
      site.close();
    }
  },
  900_000,
);
