import { forwardOf } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { referenceTo } from '../../src/sim/entities';
import { despawn, place, spawn } from '../../src/sim/spawn';
import { fire, sleep, thrust, turnToward } from '../../systems/ai/actions';
import { schedule } from '../../systems/schedule';
import {
  addPlayer,
  addShot,
  ball,
  blockLevel,
  blocks,
  bullet,
  exists,
  gapBetween,
  hairpin,
  healthOf,
  hull,
  motor,
  only,
  positionOf,
  runTicks,
  ticker,
  tinyWorld,
} from '../sim/tiny-worlds';

const gunOf = (side) => ({ shots: [{ ...bullet, side, lifeTicks: 99 }], shotSpeed: 60, reloadTicks: 30 });
const robot = (behaviour, side = 'enemy') => ({
  ...ball,
  side,
  motor,
  weapon: gunOf(side),
  behaviour: { sight: 60, ...behaviour },
});
const drone = robot({ kind: 'drone', range: 15 });
/** It sees nothing, so that it does only as it is told. */
const lackey = robot({ kind: 'drone', range: 15, sight: 0.01 });
const tough = { ...hull, health: 999 };

const corridor = () => tinyWorld(blockLevel(blocks([0, 0, -3], [0, 0, 6])));
const hall = () => tinyWorld(blockLevel(blocks([-2, -1, -3], [2, 1, 5])));
const ordersOf = (world, entity) => world.components.Mind.orders[entity];
const typesOf = (world, entity) => ordersOf(world, entity).map(({ type }) => type);

function told(world, at, order) {
  const entity = spawn(world, lackey, { at });
  ordersOf(world, entity).push({ untilTick: Infinity, ...order });
  return entity;
}

describe('an action lasts one tick', () => {
  function afterActing(act) {
    const world = tinyWorld();
    const entity = spawn(world, lackey, { at: [0, 0, 0] });
    const events = ticker(schedule({ think: [() => world.tick === 0 && act(world, entity)] }))(world, 1);
    const { Motion, Pose } = world.components;
    const result = {
      speed: Motion.velocity[entity][1],
      sine: forwardOf(vector(), Pose.rotation[entity])[0],
      shots: only('fired', events).length,
    };
    runTicks(world, 1);
    expect(vec3.length(world.components.Intent.thrust[entity]) + world.components.Intent.firing[entity]).toBe(
      0,
    );
    return result;
  }

  test('move', () => {
    const { speed } = afterActing((world, entity) => thrust(world, entity, [0, 1, 0], 1));
    expect(speed).toBeCloseTo((motor.topSpeed * motor.agility) / 60);
  });
  test('rotate', () => {
    const { sine } = afterActing((world, entity) => turnToward(world, entity, [9, 0, 0]));
    expect(sine).toBeCloseTo(Math.sin(motor.turnRate / 60), 5);
  });
  test('fire', () => expect(afterActing(fire).shots).toBe(1));
  test('sleep', () => {
    const result = afterActing((world, entity) => {
      fire(world, entity);
      sleep(world, entity);
    });
    expect(result).toEqual({ speed: 0, sine: 0, shots: 0 });
  });
});

describe('orders', () => {
  test('are carried out in turn: travel goes round a wall to its cell, and then to the next', () => {
    const world = tinyWorld(hairpin(2));
    const { cellAt } = world.level.cells;
    const goals = [cellAt([40, 0, 0]), cellAt([0, 0, 20])];
    const entity = told(world, [0, 0, 0], { type: 'travel', cell: goals[0] });
    ordersOf(world, entity).push({ type: 'travel', cell: goals[1], untilTick: Infinity });
    const reached = goals.map((goal) => {
      while (ordersOf(world, entity)[0]?.cell === goal && world.tick < 3000) runTicks(world, 1);
      return cellAt(positionOf(world, entity));
    });
    expect(reached).toEqual(goals);
  });

  test('travel is given up where there is no way', () => {
    const world = tinyWorld(
      blockLevel([
        [0, 0, 0],
        [2, 0, 0],
      ]),
    );
    const entity = told(world, [0, 0, 0], { type: 'travel', cell: 1 });
    runTicks(world, 2);
    expect(typesOf(world, entity)).toEqual(['sleep']);
  });

  test('destroy hunts its target round a corner, and ends only when it is dead', () => {
    const world = tinyWorld(hairpin(2));
    const target = spawn(world, { ...ball, side: 'wild' }, { at: [40, 0, 0] });
    const entity = told(world, [0, 0, 0], { type: 'destroy', target: referenceTo(world, target), range: 15 });
    const events = [];
    while (typesOf(world, entity)[0] === 'destroy' && world.tick < 3000) events.push(...runTicks(world, 1));
    expect(only('killed', events).map((event) => event.entity)).toEqual([target]);
    expect(world.tick - only('killed', events)[0].tick).toBeLessThan(3);
  });

  test.each([
    ['a hall', hall],
    ['a corridor', corridor],
  ])('getBehind ends at the tail of its target, in %s', (_, level) => {
    const world = level();
    const target = referenceTo(world, addPlayer(world, tough));
    const entity = told(world, [0, 0, 40], { type: 'getBehind', target, range: 12, haste: 1.5 });
    const events = [];
    while (typesOf(world, entity)[0] === 'getBehind' && world.tick < 400) events.push(...runTicks(world, 1));
    const [x, y, z] = positionOf(world, entity);
    expect(-z).toBeGreaterThan(Math.hypot(x, y));
    expect(only('fired', events)).toEqual([]);
    expect([...positionOf(world, world.player)]).toEqual([0, 0, 0]);
  });

  test('guard follows its ward round a corner', () => {
    const world = tinyWorld(hairpin(2));
    const ward = spawn(world, ball, { at: [40, 0, 0] });
    const entity = told(world, [0, 0, 0], { type: 'guard', target: referenceTo(world, ward), range: 6 });
    runTicks(world, 900);
    expect(gapBetween(world, entity, ward)).toBeCloseTo(6, 0);
  });
});

describe('behaviours', () => {
  test('a drone sleeps until it sees an opponent, stares, and then orders its destruction', () => {
    const world = tinyWorld(hairpin(2));
    addPlayer(world, tough, { at: [40, 0, 0] });
    const entity = spawn(world, drone, { at: [0, 0, 0] });
    expect(runTicks(world, 120)).toEqual([]);
    place(world, world.player, { at: [0, 0, 30] });
    expect(runTicks(world, 20).map(({ type }) => type)).toEqual(['alerted']);
    runTicks(world, 200);
    expect(ordersOf(world, entity)).toMatchObject([
      { type: 'destroy', target: referenceTo(world, world.player) },
    ]);
    expect(healthOf(world, world.player)).toBeLessThan(tough.health);
  });

  test('a drone that is hurt from beyond its sight fights back', () => {
    const world = corridor();
    addPlayer(world, tough);
    const entity = spawn(world, drone, { at: [0, 0, 100] });
    expect(runTicks(world, 60)).toEqual([]);
    world.components.Health.left[entity] -= 1;
    expect(only('alerted', runTicks(world, 20))).toHaveLength(1);
  });

  test('a gun that cannot move answers from beyond its range', () => {
    const world = corridor();
    addPlayer(world, tough);
    spawn(world, { ...drone, motor: { ...motor, topSpeed: 0 } }, { at: [0, 0, 50] });
    expect(only('hurt', runTicks(world, 200)).length).toBeGreaterThan(0);
  });

  test('an objective is left to the player, and scores even by a stray shot', () => {
    const world = hall();
    spawn(world, { ...lackey, health: 1, points: 7, isObjective: true }, { at: [0, 0, 0] });
    spawn(world, robot({ kind: 'drone', range: 15 }, 'wild'), { at: [0, 0, 30] });
    expect(runTicks(world, 200)).toEqual([]);
    addShot(world, { ...bullet, side: 'wild' }, { at: [0, 0, 0] });
    runTicks(world, 1);
    expect(world.score).toBe(7);
  });

  test('robots of opposing sides fight, and those of one side do not', () => {
    const fight = (side) => {
      const world = hall();
      spawn(world, drone, { at: [0, 0, 0] });
      spawn(world, robot({ kind: 'drone', range: 15 }, side), { at: [0, 0, 30] });
      return only('killed', runTicks(world, 1500)).length;
    };
    expect(fight('wild')).toBeGreaterThan(0);
    expect(fight('enemy')).toBe(0);
  });

  test('a flanker holds its fire until it is behind, and then shoots the back', () => {
    const world = corridor();
    addPlayer(world, tough);
    spawn(world, robot({ kind: 'flanker', range: 12, haste: 1.5 }), { at: [0, 0, 40] });
    const blows = only('hurt', runTicks(world, 500));
    expect(blows.length).toBeGreaterThan(1);
    expect(blows.filter(({ from }) => from[2] > 0)).toEqual([]);
  });

  test('an escort comes to the player and fights for them', () => {
    const world = corridor();
    addPlayer(world, tough);
    const ally = spawn(world, robot({ kind: 'escort', range: 6 }, 'ally'), { at: [0, 0, -50] });
    const enemy = spawn(world, lackey, { at: [0, 0, 30] });
    world.components.Mind.orders[enemy].push({ type: 'sleep', untilTick: Infinity });
    runTicks(world, 600);
    expect(exists(world, enemy)).toBe(false);
    expect(gapBetween(world, ally, world.player)).toBeLessThan(8);
    expect(healthOf(world, world.player)).toBe(tough.health);
  });
});

describe('a commander', () => {
  function squadWorld(playerZ, squadZ) {
    const world = hall();
    addPlayer(world, tough, { at: [0, 0, playerZ] });
    const still = { ...motor, topSpeed: 0 };
    const boss = spawn(
      world,
      { ...robot({ kind: 'commander', range: 15, everyTicks: 420 }), motor: still },
      { at: [0, 0, 0] },
    );
    const squad = [-9, 9].map((x) => spawn(world, lackey, { at: [x, 0, squadZ] }));
    const stranger = spawn(world, lackey, { at: [0, 9, squadZ] });
    for (const member of squad) world.components.Mind.squad[member] = world.components.Mind.squad[boss];
    const commands = only('commanded', runTicks(world, 1)).map(({ command }) => command);
    expect(typesOf(world, stranger)).toEqual(['sleep']);
    return { world, boss, squad, commands };
  }

  test('calls its squad to guard it when the player is close', () => {
    const { world, boss, squad, commands } = squadWorld(-20, 30);
    runTicks(world, 400);
    expect(commands).toEqual(['guard']);
    for (const member of squad) expect(gapBetween(world, member, boss)).toBeLessThan(9);
  });

  test('sends its guards out to flank at its next command', () => {
    const { world } = squadWorld(-20, 30);
    expect(only('commanded', runTicks(world, 420))).toMatchObject([{ command: 'flank' }]);
  });

  test('sends its squad round the flank when the player keeps off', () => {
    const { world, squad, commands } = squadWorld(-40, 0);
    runTicks(world, 400);
    expect(commands).toEqual(['flank']);
    for (const member of squad) expect(positionOf(world, member)[2]).toBeLessThan(-45);
  });

  test('regroups a squad that has strayed', () => {
    const { world, boss, squad, commands } = squadWorld(-20, 70);
    runTicks(world, 400);
    expect(commands).toEqual(['regroup']);
    for (const member of squad) expect(gapBetween(world, member, boss)).toBeLessThan(20);
  });

  test('leaves its squad to their own behaviour when it dies', () => {
    const { world, boss, squad } = squadWorld(-40, 0);
    expect(typesOf(world, squad[0])).toEqual(['getBehind', 'destroy']);
    despawn(world, boss);
    runTicks(world, 2);
    for (const member of squad) expect(typesOf(world, member)).toEqual(['sleep']);
  });
});
