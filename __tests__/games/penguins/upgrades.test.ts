import { game } from '../../../src/games/penguins/game';
import { UPGRADES } from '../../../src/games/penguins/upgrades';
import { angleSteps } from '../../../src/sim/command';
import { wound } from '../../../systems/damage';
import { healthOf, only, positionOf, speedOf } from '../../sim/tiny-worlds';
import { hold, SETUP, smallShip, walk } from './small-ship';

const stockOf = (world) => world.components.Stock.supplies[world.player];

function shipWith(names, contents) {
  const world = smallShip(contents);
  for (const [index, { name, cost }] of UPGRADES.entries()) {
    if (!names.includes(name)) continue;
    Object.assign(stockOf(world), cost);
    hold(world, `Digit${index + 1}`);
  }
  return world;
}

/** A measure of the player without an upgrade, and with it. */
const felt = (name, measure, contents) => [[], [name]].map((names) => measure(shipWith(names, contents)));

test.each(UPGRADES.map((upgrade, index) => [index + 1, upgrade.name, upgrade.cost]))(
  '%i crafts the %s once, for exactly %j',
  (digit, name, cost) => {
    const world = smallShip();
    for (const short of Object.keys(cost)) {
      Object.assign(stockOf(world), cost, { [short]: cost[short] - 1 });
      expect(only('cannotAfford', hold(world, `Digit${digit}`, 5))).toHaveLength(1);
    }
    Object.assign(stockOf(world), cost);
    hold(world, `Digit${digit}`, 5);
    expect(world.state).toMatchObject({ upgrades: [name], notice: { cue: 'crafted', about: name } });
    expect(new Set(Object.values(stockOf(world)))).toEqual(new Set([0]));
    Object.assign(stockOf(world), cost);
    expect(only('alreadyCrafted', hold(world, `Digit${digit}`))).toHaveLength(1);
    expect(stockOf(world)).toEqual(cost);
  },
);

test('the second barrel doubles the bolts, and the overclock fires half as many again', () => {
  const bolts = (world) => only('fired', hold(world, 'KeyF', 84)).length;
  expect(felt('barrel', bolts)).toEqual([12, 24]);
  expect(felt('overclock', bolts)).toEqual([12, 18]);
});

test('armour adds half as much health again', () => {
  expect(felt('armour', (world) => healthOf(world, world.player))).toEqual([100, 150]);
});

test('spring boots run faster and jump twice as high', () => {
  const [slow, fast] = felt('boots', (world) => hold(world, 'KeyW', 60) && speedOf(world, world.player));
  const [low, high] = felt('boots', (world) => {
    hold(world, 'Space');
    return Math.max(
      ...Array.from({ length: 60 }, () => walk(world, 1) && positionOf(world, world.player)[1] - 1.7),
    );
  });
  expect(fast / slow).toBeCloseTo(1.3, 2);
  expect(high / low).toBeCloseTo(2, 1);
});

test('the mender heals six a second, from three seconds after a wound', () => {
  const healths = felt('mender', (world) => {
    walk(world, 200);
    world.state.hurtTick = world.tick;
    wound(world, { target: world.player, damage: 50, cause: 'test', from: [0, 0, 0] });
    return [180, 120].map((ticks) => walk(world, ticks) && Math.round(healthOf(world, world.player)));
  });
  expect(healths).toEqual([
    [50, 50],
    [50, 62],
  ]);
});

test('the seeker chip turns a near miss into hits', () => {
  const hits = (world) => {
    walk(world, 1, { yaw: angleSteps(0.17) });
    return only('hurt', [...hold(world, 'KeyF'), ...walk(world, 30)]).length;
  };
  const [plain, seeking] = felt('seeker', hits, { 1: { turrets: [[0, 20]] } });
  expect(plain).toBe(0);
  expect(seeking).toBeGreaterThanOrEqual(4);
});

test('the barrel, overclock, armour and lives carry into the dogfight', async () => {
  const ship = shipWith(UPGRADES.map(({ name }) => name));
  ship.components.Lives.left[ship.player] = 2;
  const [first, second] = game.stages;
  const [plain, fitted] = [undefined, first.carry(ship)].map(async (carried) => {
    const world = second.populate(await second.build(), SETUP, carried);
    const { Lives } = world.components;
    return [
      only('fired', hold(world, 'Space', 126)).length,
      healthOf(world, world.player),
      Lives.left[world.player],
    ];
  });
  expect(first.carry(ship).upgrades).toEqual(['barrel', 'overclock', 'armour']);
  expect([await plain, await fitted]).toEqual([
    [9, 100, 3],
    [28, 150, 2],
  ]);
});
