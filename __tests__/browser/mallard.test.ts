import { goalOf, scratchFolder, useSite } from './fixtures';

const open = useSite();
const folder = scratchFolder();

async function start(query = '') {
  const game = await open(`?game=mallard&seed=3&quality=high${query}`, { state: 'intro' });
  await game.tap('Space');
  await game.page.waitForFunction(() => document.pointerLockElement, null, { polling: 20 });
  return game;
}

const placeOf = ({ Position }) => Position.split(', ').map(Number);

test('every key does its job, and a click bags ducks', async () => {
  const game = await start();
  const { page, tap, hold, play } = game;
  expect(await play(0.1)).toMatchObject({ Ducks: '120', Weapon: 'Gatling', View: 'Hunter', Round: '1/5' });

  const high = Number((await hold('r', 1.5)).Height);
  expect(high).toBeGreaterThan(15);
  await play(1);
  const steps = [];
  for (const key of 'wsad') {
    const [x, z] = placeOf(await play(0.1));
    await hold(key, 0.6);
    const [toX, toZ] = placeOf(await play(1));
    steps.push([toX - x, toZ - z]);
  }
  const [w, s, a, d] = steps;
  const dot = (one, other) => one[0] * other[0] + one[1] * other[1];
  expect(dot(w, s)).toBeLessThan(-60);
  expect(dot(a, d)).toBeLessThan(-60);
  expect(dot([-w[1], w[0]], d)).toBeGreaterThan(60);
  expect(Number((await hold('f', 4)).Height)).toBe(2);

  for (const [key, Weapon] of Object.entries({ 2: 'Blunderbuss', 3: 'Flak', 1: 'Gatling' })) {
    expect(await tap(key)).toMatchObject({ Weapon });
  }
  await tap('1');
  await page.mouse.wheel(0, 100);
  await page.waitForTimeout(200);
  expect(await play(0.1)).toMatchObject({ Weapon: 'Blunderbuss' });
  for (const [key, View] of Object.entries({ F2: 'Duck', F3: 'Dog', F4: 'Overhead', F1: 'Hunter' })) {
    expect(await tap(key)).toMatchObject({ View });
  }

  await tap('*');
  expect(await tap('g')).toMatchObject({ Ducks: '121' });
  expect(await tap('c')).toMatchObject({ Ducks: '321' });
  await page.mouse.down();
  await page.mouse.up();
  expect(Number((await play(0.1)).Ducks)).toBeLessThan(321);
  await tap('p');
  await tap('l');
  await tap('h');
  expect(await play(2)).toMatchObject({ Round: '5/5', Ducks: '10000' });
  await hold('Space', 0.5);

  expect(await tap('Escape')).toMatchObject({ state: 'paused' });
  expect(await game.replayInNode(folder)).toMatchObject({ outcome: 'running', escapes: 0 });
  expect(await tap('n')).toMatchObject({ state: 'playing', Round: '1/5', Score: '0' });
  await tap('Escape');
  await page.getByRole('button', { name: 'Quit' }).click();
  await game.reach('title');
});

test('mouse Y starts inverted, i and o change it, and the choice is remembered', async () => {
  const { page, tap, play, reach } = await start('&ducks=1');
  async function tiltFromMovingAway() {
    await page.mouse.move(480, 300);
    await page.mouse.move(480, 301);
    const before = goalOf(await play(0.1)).up;
    await page.mouse.move(480, 151);
    const tilt = before - goalOf(await play(0.1)).up;
    await page.mouse.move(480, 300);
    return Math.abs(tilt) > 8 ? Math.sign(tilt) : 0;
  }
  expect(await tiltFromMovingAway()).toBe(-1);
  await tap('i');
  expect(await tiltFromMovingAway()).toBe(1);

  await page.reload();
  await reach('intro');
  await tap('Space');
  await page.waitForFunction(() => document.pointerLockElement, null, { polling: 20 });
  expect(await tiltFromMovingAway()).toBe(1);
  await tap('o');
  expect(await tiltFromMovingAway()).toBe(-1);
});

test("a free hunt's flock comes from the slider, and draw calls do not grow with it", async () => {
  const { page, reach, tap, play, figures } = await open('?seed=3&quality=high', { state: 'title' });
  await page.getByText('Free hunt').click();
  const calls = [];
  for (const [power, Ducks] of [
    ['3', '1000'],
    ['4.7', '50000'],
  ]) {
    await page.getByRole('slider').fill(power);
    await page.getByRole('button', { name: 'Play Mallard Massacre' }).click();
    await reach('intro');
    expect(await tap('Space')).toMatchObject({ Ducks });
    await play(0.1);
    calls.push((await figures()).calls);
    await tap('Escape');
    await page.getByRole('button', { name: 'Quit' }).click();
  }
  // A flock may bring each of the six duck models into view, and no more than those.
  expect(calls[1]).toBeLessThanOrEqual(calls[0] + 6);
  expect(calls[1]).toBeLessThanOrEqual(150);
});
