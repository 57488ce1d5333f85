import { referenceTo } from '../../src/sim/entities';
import { place, spawn } from '../../src/sim/spawn';
import { ARRIVAL_DISTANCE } from '../../systems/ai/orders';
import {
  addPlayer,
  addShot,
  BLOCK,
  ball,
  blockLevel,
  blocks,
  bullet,
  gapBetween,
  hull,
  hunter,
  motor,
  only,
  positionOf,
  runTicks,
  tinyWorld,
} from '../sim/tiny-worlds';

const tough = { ...hull, health: 999 };
const ordersOf = (world, entity) => world.components.Mind.orders[entity];

test('a biter backs off after each bite, and comes in again', () => {
  const world = tinyWorld();
  const player = addPlayer(world, { ...tough, mass: Infinity });
  const biter = spawn(world, { ...hunter, harm: { damage: 1, everyTicks: 120 } }, { at: [0, 0, -3] });
  expect(only('hurt', runTicks(world, 100))).toHaveLength(1);
  expect(gapBetween(world, biter, player)).toBeGreaterThan(10);
  expect(only('hurt', runTicks(world, 150))).toHaveLength(1);
});

test('a mind drops its orders against a player who has lost a life', () => {
  const world = tinyWorld();
  addPlayer(world);
  const chaser = spawn(world, hunter, { at: [0, 0, -50] });
  addShot(world, { ...bullet, side: 'enemy', harm: { damage: hull.health } }, { at: [0, 0, 0] });
  runTicks(world, 2);
  expect(ordersOf(world, chaser)).toEqual([]);
});

describe('a gunner', () => {
  const weapon = { shots: [{ ...bullet, side: 'enemy' }], shotSpeed: 60, reloadTicks: 999 };
  const gunner = {
    ...ball,
    motor: { ...motor, topSpeed: 0 },
    weapon,
    behaviour: { kind: 'sniper', range: 40, sight: 60 },
  };

  test('turns until it is on target, and leads one that is crossing', () => {
    const world = tinyWorld();
    addPlayer(world, tough, { at: [-10, 0, -30], velocity: [10, 0, 0] });
    spawn(
      world,
      { ...gunner, motor: { ...gunner.motor, turnRate: 30 }, behaviour: { kind: 'sniper', range: 40 } },
      { at: [0, 0, 0] },
    );
    const events = runTicks(world, 60);
    expect([only('fired', events).length, only('hurt', events).length]).toEqual([1, 1]);
  });

  test('picks the nearest opponent that it sees', () => {
    const world = tinyWorld();
    addPlayer(world, tough, { at: [0, 0, 30] });
    const ally = spawn(world, { ...gunner, side: 'ally' }, { at: [0, 0, -20] });
    const entity = spawn(world, gunner, { at: [0, 0, 0] });
    runTicks(world, 1);
    expect(world.components.Mind.opponent[entity]).toBe(referenceTo(world, ally));
  });

  test('gives up a journey for an opponent that it meets', () => {
    const world = tinyWorld(blockLevel(blocks([0, 0, 0], [0, 0, 5])));
    addPlayer(world, tough, { at: [0, 0, 30] });
    ordersOf(world, spawn(world, gunner, { at: [0, 0, 0] })).push({
      type: 'travel',
      cell: 5,
      untilTick: Infinity,
    });
    expect(only('alerted', runTicks(world, 30))).toHaveLength(1);
  });
});

describe('an evader', () => {
  const behaviour = { kind: 'evader', haste: 3, restTicks: 60 };
  const evader = { ...ball, health: 99, motor, behaviour };
  const shootAt = (world, [x, y, z], side = 'player') =>
    addShot(world, { ...bullet, side }, { at: [x - 0.2, y, z - 20], velocity: [0, 0, 60] });

  test("dodges an opponent's shot but not a friend's, and then has to rest", () => {
    const world = tinyWorld();
    const entity = spawn(world, evader, { at: [0, 0, 0] });
    const answerTo = (side) => {
      shootAt(world, positionOf(world, entity), side);
      return runTicks(world, 25).map(({ type }) => type);
    };
    expect(['enemy', 'player'].map(answerTo)).toEqual([[], ['dodged']]);
    place(world, entity, { at: [0, 0, 0] });
    expect(answerTo('player')).toEqual(['hurt']);
  });

  test('dodges along a wall that is in its way', () => {
    const world = tinyWorld(blockLevel(blocks([0, 0, -2], [0, 0, 1])));
    const at = [BLOCK / 2 - 1.1, 0, 0];
    spawn(world, evader, { at });
    shootAt(world, at);
    expect(only('hurt', runTicks(world, 30))).toEqual([]);
  });
});

test('a lurker waits while it is faced, and springs at a turned back', () => {
  const world = tinyWorld();
  const player = addPlayer(world, tough);
  const point = [0, 0, 40];
  const order = { type: 'lurk', point, target: referenceTo(world, player), pounce: { ticks: 60, haste: 2 } };
  ordersOf(world, spawn(world, hunter, { at: point })).push({ ...order, untilTick: Infinity });
  expect(runTicks(world, 30)).toEqual([]);
  place(world, player, { at: [0, 0, 0], facing: [0, 1, 0, 0] });
  expect(only('ambushed', runTicks(world, 1))).toHaveLength(1);
});

test('a swarm gathers at one point, waits for its straggler, and then attacks as one', () => {
  const world = tinyWorld();
  addPlayer(world, tough);
  const swarmer = { ...hunter, behaviour: { kind: 'swarmer', range: 30, waitTicks: 20, haste: 2 } };
  const swarm = [
    [0, 0, 30],
    [35, 0, 10],
  ].map((at) => spawn(world, swarmer, { at }));
  for (const member of swarm) world.components.Mind.squad[member] = 1;
  runTicks(world, 1);
  const [{ untilTick }] = ordersOf(world, swarm[0]);
  while (ordersOf(world, swarm[0])[0].type === 'gather') runTicks(world, 1);
  expect(gapBetween(world, ...swarm)).toBeLessThan(2 * ARRIVAL_DISTANCE);
  expect(world.tick).toBeLessThan(untilTick);
  runTicks(world, 21);
  expect(swarm.map((member) => ordersOf(world, member)[0].type)).toEqual(['ram', 'ram']);
});
