import { useSite } from './fixtures';

const open = useSite();

test('an autopilot plays behind the title, and two clicks start a game', async () => {
  const { page, play, photograph, figures, reach } = await open('?seed=1', { state: 'title' });
  while ((await figures()).calls === 0) await play(0.1);
  await play(1);
  const before = await photograph();
  await play(2);
  expect((await photograph()).equals(before)).toBe(false);

  await page.getByRole('button', { name: 'Play Teapot Storm' }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await reach('playing');
});

test('the title works by keyboard alone, even while its scene is still loading', async () => {
  const { page, reach, tap } = await open('', { state: 'title' });
  const { keyboard } = page;
  async function tabTo(selector, key) {
    for (let presses = 0; presses < 20 && (await page.locator(`${selector}:focus`).count()) === 0; presses++)
      await keyboard.press(key);
  }
  await tabTo('[name=asteroids]', 'Tab');
  await keyboard.press('ArrowRight');
  await tabTo('[name=difficulty]', 'Tab');
  await keyboard.press('ArrowLeft');
  await tabTo('[aria-label="Play Teapot Storm"]', 'Shift+Tab');
  await keyboard.press('Enter');
  await reach('intro');
  expect(await tap('Space')).toMatchObject({ state: 'playing', Wave: '1/7', Shields: '5' });
});

test('twenty changes of game leave the counts of meshes, textures and listeners where they began', async () => {
  const { page, reach, tap, hold } = await open('?seed=1&quality=high', { state: 'title' });
  const devtools = await page.context().newCDPSession(page);

  async function visit(name, leavingKeys) {
    await page.getByRole('button', { name: `Play ${name}` }).click();
    await reach('intro');
    await tap('Space');
    await hold('Space', 0.5);
    for (const key of leavingKeys) await tap(key);
    if (leavingKeys.includes('Escape')) await page.getByRole('button', { name: 'Quit' }).click();
    await reach('title');
  }
  async function roundTrip() {
    await visit('Viral Assault', 'q');
    await visit('Mallard Massacre', ['Escape']);
    await visit('Teapot Storm', 'tt');
  }
  async function counts() {
    // In the opening, the speakers run and no sound starts, so the last run's sounds can end.
    await page.getByRole('button', { name: 'Play Teapot Storm' }).click();
    await reach('intro');
    await page.waitForTimeout(1500);
    // The browser holds removed nodes until it has laid the page out again, hidden screens included.
    await page.evaluate(() => {
      for (const screen of document.querySelectorAll('.screen')) {
        screen.style.display = 'flex';
        screen.getBoundingClientRect();
        screen.style.display = '';
        screen.getBoundingClientRect();
      }
    });
    await page.screenshot();
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
    const onGpu = await page.evaluate(() =>
      Object.entries(window.rig.alive).map(([kind, set]) => [kind, set.size]),
    );
    await tap('Escape');
    return { jsEventListeners, nodes, ...Object.fromEntries(onGpu) };
  }

  // Two nodes appear, once, between the first count and the second.
  await roundTrip();
  await counts();
  await roundTrip();
  const before = await counts();
  for (let trip = 0; trip < 7; trip++) await roundTrip();
  expect(before.Texture).toBeGreaterThan(0);
  expect(await counts()).toEqual(before);
}, 400_000);
