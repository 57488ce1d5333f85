import { useSite } from '../browser/fixtures';

const open = useSite();

test('an autopilot finishes the Tour, reloading the page and continuing at every checkpoint', async () => {
  const { page, reach, play, playUntil } = await open('?pilot=ace&seed=2&quality=low', { state: 'title' });
  const checkpoint = () =>
    page.evaluate(() => JSON.parse(localStorage.getItem('oddflight.profile'))?.checkpoints?.['tour/ace']);
  const stops = [];
  await page.getByRole('button', { name: /^The Tour/ }).click();
  for (;;) {
    await reach('playing');
    const before = await checkpoint();
    expect((await playUntil({ state: 'won|lost|loading' }, 900)).state).not.toBe('lost');
    while (JSON.stringify(await checkpoint()) === JSON.stringify(before)) await play(0.1);
    const reached = await checkpoint();
    if (!reached) break;
    stops.push(`${reached.setup.game} ${reached.setup.stage}`);
    await page.reload();
    await reach('title');
    await page.getByRole('button', { name: 'Continue the Tour' }).click();
  }
  expect(stops).toEqual(['asteroids 0', 'penguins 0', 'penguins 1', 'mine 0', 'mine 1', 'mine 2', 'viral 0']);
  expect(await page.locator('#ending').innerText()).toMatch(/end of the Tour.*Tour total/is);
}, 3_600_000);
