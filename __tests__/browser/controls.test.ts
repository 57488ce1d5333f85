import { fingersOn, middleOf, PHONE, plugIn, tapOn } from './devices';
import { goalOf, useSite } from './fixtures';

const open = useSite();
const slope = (degrees) => Math.tan((degrees * Math.PI) / 180);
const guideOf = (page, screen) => page.locator(`${screen} .keys`).innerText();

test('touch alone, on a phone, goes from the title to a score', async () => {
  const { page, play, playUntil, reach } = await open('?seed=4&quality=high', PHONE);
  await reach('title');
  await tapOn(page, page.getByRole('button', { name: 'Play Teapot Storm' }));
  await reach('intro');
  expect(await guideOf(page, '#intro')).toMatch(/Finger aim\s+Tap fire$/);
  await tapOn(page, page.getByRole('button', { name: 'Start' }));

  await playUntil({ Threats: '[1-9]' }, 20);
  const touch = await fingersOn(page);
  const { width, height } = PHONE.viewport;
  const finger = [width / 2, height / 2];
  await touch('Start', finger);
  let panel = await play(0.1);
  for (let move = 0; move < 40 && panel.Score === '0'; move++) {
    const { right, up } = goalOf(panel);
    finger[0] += (height / 2 / slope(30)) * slope(right);
    finger[1] -= (height / 2 / slope(30)) * slope(up);
    await touch('End');
    await touch('Start', finger);
    panel = await play(0.2);
  }
  await touch('End');
  expect(Number(panel.Score)).toBeGreaterThan(0);
  await tapOn(page, page.getByRole('toolbar').getByRole('button', { name: 'Terminate' }));
  expect(await page.locator('#ending-figures').textContent()).toContain(`Best${panel.Score}, new!`);
});

test('one tap brings sound, two thumbs walk, look and jump at once, and the pause screen follows the device', async () => {
  const { page, play } = await open('?game=penguins&seed=1', PHONE);
  // Playwright's own way to read a page counts as a gesture, which would unlock the sound.
  const session = await page.context().newCDPSession(page);
  const read = async (expression) =>
    (await session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  let isSounding = false;
  for (const event of ['WebAudio.contextCreated', 'WebAudio.contextChanged'])
    session.on(event, ({ context }) => {
      if (context.contextType === 'realtime') isSounding = context.contextState === 'running';
    });
  await session.send('WebAudio.enable');
  while ((await read('document.body.dataset.state')) !== 'intro') await page.waitForTimeout(100);
  const start = await read(`document.querySelector('[data-does=start]').getBoundingClientRect().toJSON()`);
  expect(isSounding).toBe(false);
  await page.touchscreen.tap(start.x + 20, start.y + 20);
  for (let wait = 0; wait < 100 && !isSounding; wait++) await page.waitForTimeout(100);
  expect(isSounding).toBe(true);

  const before = await play(0.2);
  expect(before.Hint).toContain('the stick to walk');
  const touch = await fingersOn(page);
  const [x, y] = await middleOf(page.getByRole('img', { name: 'Stick' }));
  const jump = await middleOf(page.getByRole('button', { name: 'Jump' }));
  await touch('Start', [x, y - 50]);
  await touch('Start', [x, y - 50], jump);
  const leaping = await play(0.3);
  expect(leaping.Position).not.toBe(before.Position);
  expect(Number(leaping.Height)).toBeGreaterThan(Number(before.Height));
  await touch('Move', [x, y - 50], [jump[0] - 100, jump[1]]);
  await touch('End');
  const turned = goalOf(await play(0.1)).right - goalOf(leaping).right;
  expect((turned + 360) % 360).toBeGreaterThan(20);
  expect((turned + 360) % 360).toBeLessThan(45);

  await tapOn(page, page.getByRole('button', { name: 'More' }));
  await tapOn(page, page.getByRole('button', { name: 'Armour' }));
  expect((await play(0.1)).Alert).toMatch(/Armour/i);

  await tapOn(page, page.getByRole('button', { name: 'Pause' }));
  expect(await play(0.1)).toMatchObject({ state: 'paused' });
  expect(await guideOf(page, '#pause')).toContain('Stick move');
  await page.keyboard.press('Shift');
  expect(await guideOf(page, '#pause')).toContain('WASD move');
});

test('a gamepad alone goes from the title to a score, and works the settings', async () => {
  const game = await open('?seed=4&quality=high', { state: 'title' });
  const { page, play, playUntil, reach } = game;
  const { press, lean, goTo } = await plugIn(game);
  await press('B');
  await goTo(page.getByRole('button', { name: 'Play Teapot Storm' }));
  await press('A');
  await reach('intro');
  expect(await guideOf(page, '#intro')).toMatch(/Right stick aim\s+RT fire\s+Start pause/);
  await press('A');

  let panel = await playUntil({ Threats: '[1-9]' }, 20);
  const push = (degrees) => Math.sign(degrees) * Math.min(1, 0.15 + Math.abs(degrees) / 12);
  for (let move = 0; move < 80 && panel.Score === '0'; move++) {
    const { right, up } = goalOf(panel);
    panel = await lean([0, 0, push(right), -push(up)], 0.1);
    if (Math.hypot(right, up) < 2) panel = await press('RT');
  }
  expect(Number(panel.Score)).toBeGreaterThan(0);
  await lean([0, 0, 0, 0], 0.1);

  expect(await press('Start')).toMatchObject({ state: 'paused' });
  await goTo(page.locator('#pause').getByRole('button', { name: 'Settings' }));
  await press('A');
  await goTo(page.getByRole('radio', { name: 'Controls' }));
  await press('A');
  await goTo(page.getByRole('slider', { name: 'Sensitivity' }));
  await press('Right', 'Right');
  await goTo(page.getByRole('combobox', { name: 'Fire' }));
  await press('A');
  await goTo(page.getByRole('button', { name: 'Turn up, gamepad' }));
  await press('A', 'B');
  await page.getByRole('button', { name: 'Turn up, gamepad: B' }).waitFor();
  await press('B');
  const stored = await page.evaluate(() => JSON.parse(localStorage['oddflight.profile']));
  expect(stored.settings).toMatchObject({ sensitivity: 1.2, fire: 'toggle' });
  expect(await play(0.1)).toMatchObject({ state: 'paused' });
  expect(await press('Start')).toMatchObject({ state: 'playing' });
});

test('a key that is rebound shows its clash, works after a reload, and one click restores it', async () => {
  const { page, tap, hold, reach } = await open('?game=asteroids&mode=storm&seed=4', { state: 'intro' });
  const click = (name) => page.getByRole('button', { name }).first().click();
  async function openControls() {
    await tap('p');
    await click('Settings');
    await page.getByRole('radio', { name: 'Controls' }).check({ force: true });
  }
  async function rebind(name, key) {
    await click(name);
    await page.keyboard.press(key);
    await page.locator('#ask-input').waitFor({ state: 'detached' });
  }
  await tap('Space');
  await openControls();
  await rebind('Fire, keyboard: Space', 'h');
  expect(await page.getByText(/^Clashes/).allInnerTexts()).toEqual([
    'Clashes with Cheat: warp to the finale',
    'Clashes with Fire',
  ]);
  await rebind('Fire, keyboard: H', 'j');
  expect(await page.getByText(/^Clashes/).count()).toBe(0);

  await page.reload();
  await reach('intro');
  expect(await guideOf(page, '#intro')).toContain('JClick fire');
  const { Heat } = await tap('Space');
  expect((await hold('Space', 1)).Heat).toBe(Heat);
  expect((await hold('j', 1)).Heat).not.toBe(Heat);
  const isLeftAlone = () =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyR', key: 'r', ctrlKey: true, cancelable: true }));
  expect(await page.evaluate(isLeftAlone)).toBe(true);

  await openControls();
  await click('WASD and mouse for all');
  expect(await guideOf(page, '#pause')).toContain('WASDMouse aim');
  await click("Each game's own keys");
  expect(await guideOf(page, '#pause')).toMatch(/ArrowsMouse aim\s+SpaceClick fire/);
});
