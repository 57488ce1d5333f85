import { gzippedBytes } from '../../scripts/browser';
import { goalOf, scratchFolder, useSite } from './fixtures';
import { leaveByTheHatch } from './penguins-hatch';

const open = useSite();
const folder = scratchFolder();

async function proceed({ page, reach, tap }) {
  await reach('intro');
  await tap('Space');
  await page.waitForFunction(() => document.pointerLockElement, null, { polling: 20 });
  await page.mouse.move(480, 270);
  await page.mouse.move(480, 271);
}

const placeOf = ({ Position }) => Position.split(', ').map(Number);
const dot = (one, other) => one[0] * other[0] + one[1] * other[1];

async function tryLegs({ page, hold, play }) {
  const first = await play(0.1);
  expect(first).toMatchObject({
    Penguins: '0/3',
    Sprint: '100%',
    Items: '0 scrap, 0 wire, 0 cell, 0 chip',
    'Rooms seen': '1',
  });
  expect(first.Hint).toMatch(/to walk/);

  const steps = [];
  for (const key of 'wsad') {
    const [x, z] = placeOf(await play(0.1));
    await hold(key, 0.7);
    const [toX, toZ] = placeOf(await play(0.5));
    steps.push([toX - x, toZ - z]);
  }
  const [w, s, a, d] = steps;
  expect(dot(w, s)).toBeLessThan(-12);
  expect(dot(a, d)).toBeLessThan(-12);
  expect(dot([-w[1], w[0]], d)).toBeGreaterThan(12);
  expect((await play(0.1)).Hint).not.toMatch(/to walk/);

  expect(Number((await hold('Space', 0.3)).Height)).toBeGreaterThan(2.7);
  await play(1);
  await page.keyboard.down('Shift');
  const sprinted = await hold('w', 0.7);
  expect(dot(placeOf(sprinted), w)).toBeGreaterThan(1.25 * dot(w, w));
  expect(Number.parseInt(sprinted.Sprint, 10)).toBeLessThan(90);
  await hold('s', 0.7);
  await page.keyboard.up('Shift');

  const ahead = goalOf(await play(0.5));
  await page.mouse.move(380, 171);
  const turned = goalOf(await play(0.1));
  expect(turned.right).toBeGreaterThan(ahead.right + 5);
  expect(turned.up).toBeLessThan(ahead.up - 5);
  await page.mouse.move(480, 271);
  expect(goalOf(await hold('ArrowUp', 1.5, 10)).up).toBeCloseTo(-90, 0);
  expect(goalOf(await hold('ArrowDown', 2, 10)).up).toBeCloseTo(90, 0);
}

async function tryHands({ page, tap, hold, playUntil }) {
  for (const [index, name] of [
    'Second barrel',
    'Overclock',
    'Armour',
    'Spring boots',
    'Mender',
    'Seeker chip',
  ].entries()) {
    expect((await tap(`${index + 1}`)).Alert).toMatch(new RegExp(`^${name} needs`));
  }

  // Every ship begins with some scrap beside the way ahead, and then some wire.
  await page.keyboard.down('w');
  await playUntil({ Hint: 'take the scrap' }, 2);
  await page.keyboard.up('w');
  expect(await tap('e')).toMatchObject({ Items: '1 scrap, 0 wire, 0 cell, 0 chip', Alert: '+1 scrap' });

  await tap('n');
  await tap('*');
  expect(await tap('l')).toMatchObject({ Lives: '6' });
  expect((await tap('u')).Recipes).toMatch(/Second barrel: fitted/);
  const few = Number((await tap('g')).Threats);
  expect(Number((await tap('c')).Threats)).toBeGreaterThan(few);
  await page.mouse.down();
  await page.keyboard.down('ArrowRight');
  await playUntil({ Score: '^[1-9]' }, 20);
  await page.mouse.up();
  await page.keyboard.up('ArrowRight');
  const { Score } = await tap('c');
  await page.keyboard.down('f');
  expect(Number((await hold('ArrowRight', 12, 10)).Score)).toBeGreaterThan(Number(Score));
  await page.keyboard.up('f');
}

const reactorOf = ({ Reactor }) => goalOf({ Goal: Reactor });

async function faceReactor({ hold, play }) {
  for (let step = 0; step < 60; step++) {
    const { right, up } = reactorOf(await play(1 / 30));
    if (Math.hypot(right, up) < 3) return;
    const [angle, keys] = Math.abs(right) > Math.abs(up) ? [right, 'ad'] : [up, 'ws'];
    await hold(keys[Number(angle > 0)], Math.min(0.5, 0.04 + Math.abs(angle) / 100));
  }
  throw new Error('The keys never brought the reactor ahead');
}

async function tryWings(game) {
  const { page, tap, hold, play, playUntil } = game;
  expect(await play(0.1)).toMatchObject({ Cheats: 'on', Wave: '1/7' });
  await hold('s', 0.5);
  const cruising = Number((await play(1, 10)).Speed);
  const boosting = await hold('Shift', 2.5, 10);
  expect(Number(boosting.Speed)).toBeGreaterThan(1.5 * cruising);
  expect(Number.parseInt(boosting.Boost, 10)).toBeLessThan(50);

  // A dive puts the reactor overhead, so that a roll swings it to one side.
  await faceReactor(game);
  expect(reactorOf(await hold('w', 0.35)).up).toBeGreaterThan(10);
  expect(reactorOf(await hold('q', 0.5)).right).toBeGreaterThan(8);
  await play(0.1);
  expect(reactorOf(await hold('e', 1)).right).toBeLessThan(-8);
  const before = reactorOf(await play(0.1));
  await page.mouse.move(380, 271);
  expect(reactorOf(await play(0.1)).right).toBeGreaterThan(before.right + 5);

  expect(await tap('h')).toMatchObject({ Objective: 'Destroy the reactor' });
  await faceReactor(game);
  await page.mouse.down();
  await playUntil({ Target: '^reactor, \\d\\d%' }, 3);
  await page.mouse.up();
  const health = ({ Target }) => Number(Target.match(/^reactor, (\d+)%/)[1]);
  const left = health(await play(0.7));
  await hold('Space', 0.5);
  expect(health(await play(0.6))).toBeLessThan(left);
}

test('every key and the mouse do their jobs in both stages, within the limits on bytes and draw calls', async () => {
  const game = await open('?game=penguins&seed=2&quality=high&difficulty=easy');
  const { page, tap } = game;
  await proceed(game);
  expect(gzippedBytes(game.fetched)).toBeLessThan(1_400_000);
  await tryLegs(game);
  await tap('n');
  await tryHands(game);

  await tap('n');
  await leaveByTheHatch(game);
  expect(await page.locator('#intro').innerText()).toMatch(/Meanwhile, outside.*roll/is);
  await proceed(game);
  await tryWings(game);

  expect((await game.figures()).mostCalls).toBeLessThanOrEqual(150);
  await tap('Escape');
  expect(await game.replayInNode(folder)).toMatchObject({ outcome: 'running', escapes: 0 });
});
