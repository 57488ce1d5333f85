import { addComponent } from 'bitecs';
import { between } from '../../src/math/random';
import { hashWorld } from '../../src/sim/hash';
import { spawn } from '../../src/sim/spawn';
import { addPlayer, hunter, ship, tinyWorld } from './tiny-worlds';

function worldOfOne() {
  const world = tinyWorld();
  addPlayer(
    world,
    { ...hunter, ...ship, lifeTicks: 9, missiles: [], stock: { start: {}, most: {} } },
    { at: [0, 0, 0], spin: [0, 1, 0] },
  );
  for (const name of ['Shot', 'Flocker', 'Ballistic', 'Walker', 'LooseBox'])
    addComponent(world, world.player, world.components[name]);
  return world;
}

function hashAfter(change) {
  const world = worldOfOne();
  change(world);
  return hashWorld(world);
}

const UNCHANGED = hashWorld(worldOfOne());

test('equal worlds have equal hashes, of 16 hexadecimal digits, and hashing changes nothing', () => {
  expect(UNCHANGED).toMatch(/^[0-9a-f]{16}$/);
  expect(hashAfter(hashWorld)).toBe(UNCHANGED);
});

test.each(
  Object.entries({
    'the tick': (world) => world.tick++,
    'the count of spawns': (world) => world.spawned++,
    'who the player is': (world) => world.player++,
    'the score': (world) => world.score++,
    'the outcome': (world) => Object.assign(world, { outcome: 'won' }),
    'whether cheats are on': (world) => Object.assign(world.cheats, { on: true }),
    'whether cheats were used': (world) => Object.assign(world.cheats, { used: true }),
    "the game's own state": (world) => Object.assign(world.state, { boss: { step: 1 } }),
    'the random numbers drawn': (world) => between(world.random, 0, 1),
    'which entities there are': (world) => spawn(world, hunter, { at: [0, 0, 0] }),
  }),
)('the hash depends on %s', (_, change) => {
  expect(hashAfter(change)).not.toBe(UNCHANGED);
});

const FIELDS = Object.entries(tinyWorld().components).flatMap(([name, component]) =>
  Object.keys(component).map((field) => [name, field]),
);

test.each(FIELDS)('the hash depends on %s.%s', (name, field) => {
  const changed = hashAfter(({ components, player }) => {
    const column = components[name][field];
    const value = column[player];
    if (typeof value === 'number') column[player] += 1;
    else if (ArrayBuffer.isView(value)) value[value.length - 1] += Number.EPSILON;
    else if (Array.isArray(value)) value.push({ type: 'gather', point: [0, 0, 0], untilTick: 0 });
    else column[player] = { ...value, radius: 2 };
  });
  expect(changed).not.toBe(UNCHANGED);
});

test('the hash tells one tag from another', () => {
  const tagged = (tag) => hashAfter((world) => addComponent(world, world.player, world.components[tag]));
  expect(new Set([UNCHANGED, tagged('Asleep'), tagged('Doomed')]).size).toBe(3);
});

test.each([
  [
    [[1], [2, 3]],
    [[1, 2], [3]],
  ],
  [
    ['ab', 'c'],
    ['a', 'bc'],
  ],
])('the hash tells %j from %j', (...values) => {
  const [one, other] = values.map((value) => hashAfter((world) => Object.assign(world.state, { value })));
  expect(one).not.toBe(other);
});

test('the hash tells one supply from another', () => {
  const holding = (name) =>
    hashAfter(({ components, player }) => Object.assign(components.Stock.supplies[player], { [name]: 1 }));
  expect(holding('blue-key')).not.toBe(holding('red-key'));
});
