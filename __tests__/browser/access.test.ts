import { goalOf, useSite } from './fixtures';
import { shareChanged, testScreenFaults } from './screen-faults';

const open = useSite();
const SMALL = { width: 600, height: 400 };

/** Opens the settings over a paused game, and gives a function that finds one on its page. */
async function openSettings({ page, tap }) {
  await tap('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  return async (tab, label) => {
    await page.locator('#settings .switch').getByText(tab).click();
    return page.getByLabel(label);
  };
}

testScreenFaults(open, 'asteroids');

test('settings show at once under their dialog, and then hold in play', async () => {
  const game = await open('?game=asteroids&mode=storm&seed=4', {
    state: 'intro',
    viewport: SMALL,
    deviceScaleFactor: 2,
  });
  const { page, tap, play, playUntil } = game;
  await tap('Space');
  await page.mouse.move(SMALL.width / 2, SMALL.height / 2);
  const { right, up } = goalOf(await playUntil({ Threats: '1' }, 20));
  const setting = await openSettings(game);
  await (await setting('Picture', 'Quality')).selectOption('Low');
  await play(0.1);
  expect((await game.figures()).calls).toBe(0);

  await (await setting('Picture', 'Field of view')).fill('1.25');
  await (await setting('Picture', 'Performance overlay')).check();
  await play(0.1, 10);
  const { calls, triangles } = await game.figures();
  expect(await page.locator('#performance dd').allInnerTexts()).toEqual([
    expect.stringMatching(/^\d+\.\d ms$/),
    '100.0 ms',
    `${calls}`,
    Math.round(triangles).toLocaleString('en'),
    expect.stringMatching(/^[1-9]\d+$/),
    '45%',
  ]);
  await (await setting('Sound', 'Captions for sounds')).check();
  await (await setting('Access', 'Game speed')).fill('0.5');
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Fullscreen' }).click();
  await page.getByRole('button', { name: 'Leave fullscreen' }).click();
  await page.waitForFunction(() => !document.fullscreenElement, null, { polling: 20 });
  await tap('Escape');

  // The view is now 75° high, and the pixels are dense, yet the gun points through the mouse.
  const angle = Math.hypot(right, up);
  const slope = (degrees) => Math.tan((degrees * Math.PI) / 180);
  const pixels = ((SMALL.height / 2) * slope(angle)) / slope(75 / 2) / angle;
  await page.mouse.move(SMALL.width / 2 + right * pixels, SMALL.height / 2 - up * pixels);
  const aimed = await play(0.1);
  expect(angle).toBeGreaterThan(8);
  expect(Math.hypot(goalOf(aimed).right, goalOf(aimed).up)).toBeLessThan(1.5);
  expect(await page.locator('#captions').innerText()).toMatch(
    /Collision warning, (ahead|to the|above|below)/,
  );
  const seconds = ({ Time }) => Number(Time.split(':')[1]);
  expect(seconds(await play(4, 10)) - seconds(aimed)).toBe(2);

  await tap('t');
  const said = await page.getByRole('log').locator('p').allTextContents();
  expect(said.filter((line) => line.startsWith('Wave 1'))).toHaveLength(1);
  expect(said.at(-1)).toMatch(/^You stopped.*Score: 0/);
});

test("the system's wish for less motion stills the vessel's walls, unless the player says otherwise", async () => {
  const game = await open('?game=viral&seed=5&quality=low', {
    state: 'intro',
    viewport: { width: 400, height: 300 },
  });
  const { page, photograph } = game;
  await game.tap('Space');
  await game.play(0.2);
  const setting = await openSettings(game);
  const pulse = await setting('Access', 'Pulsing');
  await page.locator('#settings').evaluate(({ style }) => style.setProperty('opacity', '0'));
  const pulsing = await photograph();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(shareChanged(pulsing, await photograph())).toBeGreaterThan(0.03);
  await pulse.selectOption('On');
  expect(shareChanged(pulsing, await photograph())).toBeLessThan(0.005);
});
