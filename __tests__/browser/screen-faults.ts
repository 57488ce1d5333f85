import { decode } from 'fast-png';

const SMALL = { width: 480, height: 300 };

/** The share of pixels that plainly differ between two pictures. */
export function shareChanged(one, other) {
  const [{ data, channels }, { data: others }] = [decode(one), decode(other)];
  let changed = 0;
  for (let at = 0; at < data.length; at += channels)
    changed += +[0, 1, 2].some((part) => Math.abs(data[at + part] - others[at + part]) > 8);
  return changed / (data.length / channels);
}

/** Tests what a screen or a browser can do to a game in the middle of a run. */
export function testScreenFaults(open, id) {
  test(`${id} survives a long frame, a lost WebGL context, and a phone that is turned`, async () => {
    const game = await open(`?game=${id}&seed=5&quality=medium`, { state: 'intro', viewport: SMALL });
    const { page, play, tap, photograph } = game;
    await tap('Space');
    await play(1.2, 10);
    // Caught up, these two frames would bring the clock to five seconds.
    expect(await play(4, 0.5)).toMatchObject({ state: 'playing', Time: '0:01' });

    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const next = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve, 200)));
      for (const cover of document.querySelectorAll('main > :not(canvas)')) cover.style.opacity = '0';
      window.loseAndRestore = async () => {
        loser.loseContext();
        await next('webglcontextlost');
        window.rig.frame(0);
        loser.restoreContext();
        await next('webglcontextrestored');
      };
    });
    const before = await photograph();
    await page.evaluate(() => window.loseAndRestore());
    expect(await play(0.1)).toMatchObject({ state: 'paused' });
    // Shaders compile again in the background.
    let changed = 1;
    for (let tries = 0; tries < 8 && changed > 0.01; tries++) {
      await page.waitForTimeout(300);
      await play(0.1);
      changed = shareChanged(before, await photograph());
    }
    expect(changed).toBeLessThan(0.01);
    expect(game.complaints.splice(0).filter((complaint) => !/context/i.test(complaint))).toEqual([]);

    // Zooming is a change of size and of pixel ratio together.
    const devTools = await page.context().newCDPSession(page);
    const turned = { width: SMALL.height, height: SMALL.width, deviceScaleFactor: 2, mobile: false };
    await devTools.send('Emulation.setDeviceMetricsOverride', turned);
    await page.waitForFunction(() => devicePixelRatio === 2, null, { polling: 20 });
    await play(0.1);
    expect(
      await page.locator('#game').evaluate(({ width, height, clientWidth }) => [width, height, clientWidth]),
    ).toEqual([600, 960, 300]);
    await devTools.send('Emulation.setDeviceMetricsOverride', { ...turned, ...SMALL, deviceScaleFactor: 1 });
    await page.waitForFunction(() => devicePixelRatio === 1, null, { polling: 20 });
    await play(0.1);
    expect(shareChanged(before, await photograph())).toBeLessThan(0.01);
  }, 300_000);
}
