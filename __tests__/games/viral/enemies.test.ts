import {
  aciclovir,
  antibody,
  dose,
  ENEMIES,
  injections,
  macrophage,
  needle,
  net,
  neutrophil,
  tCell,
  virus,
} from '../../../src/games/viral/archetypes';
import { vec3, vector } from '../../../src/math/vector';
import { FULL_THRUST } from '../../../src/sim/command';
import { spawn } from '../../../src/sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../src/sim/time';
import { openSpace } from '../../../src/space/space';
import { ARRIVAL_DISTANCE } from '../../../systems/ai/orders';
import { SLEEP_DISTANCE } from '../../../systems/ai/sleep';
import { SNARED_SPEED } from '../../../systems/motors/fly';
import {
  addPlayer,
  addShot,
  always,
  anyDirection,
  BLOCK,
  blockLevel,
  blocks,
  exists,
  gapBetween,
  healthOf,
  only,
  positionOf,
  runTicks,
  speedOf,
  tinyWorld,
  within,
} from '../../sim/tiny-worlds';

function arena(level = undefined) {
  const world = tinyWorld(level);
  addPlayer(world, virus, { at: [0, 0, 0], health: 1e6 });
  return world;
}

test('there are five kinds of enemy, each with its own way of fighting', () => {
  expect(ENEMIES).toHaveLength(5);
  expect(new Set(ENEMIES.map(({ behaviour }) => behaviour.kind)).size).toBe(5);
});

test('no shot flies far enough to reach a sleeper, which it would pass through', () => {
  for (const { lifeTicks } of injections)
    expect(lifeTicks * TICK_SECONDS * needle.shotSpeed).toBeLessThan(SLEEP_DISTANCE);
});

describe('an evader', () => {
  const RANGE = 0.4 * needle.shotSpeed;
  const [smallest, biggest] = [injections[0], injections.at(-1)];
  const shootPast = (world, shot, [x, y]) =>
    addShot(world, shot, { at: [x, y, -RANGE], velocity: [0, 0, needle.shotSpeed] });

  function reactionTo(shot, offset, evader = antibody) {
    const world = tinyWorld();
    spawn(world, evader, { at: [0, 0, 0] });
    shootPast(world, shot, offset);
    return runTicks(world, 60).map(({ type }) => type);
  }

  test('gets clear of any shot that would hit it', () => {
    expect(reactionTo(biggest, [0, 0])).toEqual(['dodged']);
    always(
      [anyDirection, within(0, 0.99)],
      (direction, share) => {
        const offset = vec3.scale(vector(), direction, share * (antibody.radius + biggest.radius));
        expect(reactionTo(biggest, offset, { ...antibody, behaviour: undefined })).toContain('hurt');
        expect(reactionTo(biggest, offset)).toEqual(['dodged']);
      },
      20,
    );
  });

  test('allows for the size of the shot: on one line, it dodges a big one and ignores a small one', () => {
    const offset = [antibody.radius + (smallest.radius + biggest.radius) / 2, 0];
    expect(reactionTo(biggest, offset)).toEqual(['dodged']);
    expect(reactionTo(smallest, offset)).toEqual([]);
  });

  test('ignores the shots of its own side', () => {
    expect(reactionTo(dose, [0, 0])).toEqual([]);
  });

  test('dodges along a wall that is in its way', () => {
    const world = tinyWorld(blockLevel(blocks([0, 0, -4], [0, 0, 4])));
    const x = BLOCK / 2 - antibody.radius - 0.1;
    spawn(world, antibody, { at: [x, 0, 0] });
    shootPast(world, smallest, [x - 0.5, 0]);
    expect(only('hurt', runTicks(world, 40))).toEqual([]);
  });

  test('has to rest after a dodge', () => {
    const world = tinyWorld();
    const evader = spawn(world, antibody, { at: [0, 0, 0], health: 1e6 });
    const { restTicks } = antibody.behaviour;
    const dodges = [];
    while (world.tick <= restTicks) {
      addShot(world, smallest, { at: positionOf(world, evader) });
      dodges.push(...only('dodged', runTicks(world, 1)));
    }
    expect(dodges.map(({ tick }) => tick)).toEqual([0, restTicks]);
  });
});

describe('T-cells', () => {
  const { range, waitTicks } = tCell.behaviour;

  function cluster(offsets) {
    const world = arena();
    const cells = offsets.map(([x, y]) => spawn(world, tCell, { at: [x, y, range] }));
    for (const cell of cells) world.components.Mind.squad[cell] = 1;
    return { world, cells };
  }

  test('gather, wait where they are, and then all attack on one tick', () => {
    const { world, cells } = cluster([
      [0, 0],
      [25, 0],
      [-15, 0],
      [0, 20],
      [0, -10],
    ]);
    const spread = () => Math.max(...cells.flatMap((a) => cells.map((b) => gapBetween(world, a, b))));
    const isCharging = (cell) => vec3.length(world.components.Intent.thrust[cell]) > 1.001;
    const charging = () => cells.filter(isCharging).length;

    while (only('rallied', runTicks(world, 1)).length === 0 && world.tick < ticksIn(10))
      expect(charging()).toBe(0);
    expect(spread()).toBeLessThan(2 * ARRIVAL_DISTANCE + 1);
    for (let tick = 1; tick < waitTicks; tick++) {
      runTicks(world, 1);
      expect(charging()).toBe(0);
    }
    for (const cell of cells) expect(gapBetween(world, cell, world.player)).toBeGreaterThan(range / 2);
    runTicks(world, 1);
    expect(charging()).toBe(cells.length);
    expect(only('hurt', runTicks(world, ticksIn(4)))[0]).toMatchObject({ cause: tCell.name });
  });

  test('wait for a straggler, but not for ever', () => {
    const { world } = cluster([
      [0, 0],
      [5, 0],
      [5000, 0],
    ]);
    expect(only('rallied', runTicks(world, ticksIn(3)))).toEqual([]);
    expect(only('hurt', runTicks(world, ticksIn(15)))).not.toEqual([]);
  });
});

test.each([macrophage, antibody])('the $name closes in, bites, backs away and bites again', (archetype) => {
  const world = arena();
  const enemy = spawn(world, archetype, { at: [10, 10, 40] });
  const nextBite = () => {
    let farthest = 0;
    while (only('hurt', runTicks(world, 1)).length === 0 && world.tick < ticksIn(30)) {
      farthest = Math.max(farthest, gapBetween(world, enemy, world.player));
    }
    expect(only('hurt', world.events)).toMatchObject([
      { cause: archetype.name, damage: archetype.harm.damage },
    ]);
    return farthest;
  };
  nextBite();
  expect(nextBite()).toBeGreaterThan(archetype.radius + virus.radius + 4);
});

describe('a sniper', () => {
  const { range } = aciclovir.behaviour;

  test.each([0.3, 2])('from %d of its range, takes up that range and hits from there', (share) => {
    const world = arena();
    const sniper = spawn(world, aciclovir, { at: [share * range, 0, 0] });
    runTicks(world, ticksIn(12));
    expect(gapBetween(world, sniper, world.player)).toBeCloseTo(range, 0);
    expect(only('hurt', runTicks(world, 2 * aciclovir.weapon.reloadTicks))[0]).toMatchObject({
      cause: dose.name,
    });
  });

  test('holds its fire while a wall is between', () => {
    const world = arena({ space: { ...openSpace, ray: () => true } });
    spawn(world, aciclovir, { at: [range, 0, 0] });
    expect(only('fired', runTicks(world, ticksIn(4)))).toEqual([]);
  });
});

describe('a trapper', () => {
  test('keeps its distance and fills the way with traps, up to its limit', () => {
    const world = arena();
    const { behaviour, weapon } = neutrophil;
    const trapper = spawn(world, neutrophil, { at: [0, 0, behaviour.range] });
    const traps = only('fired', runTicks(world, net.lifeTicks - 1));
    expect(traps.length).toBeGreaterThan(2);
    expect(traps.length).toBeLessThanOrEqual(weapon.mostInFlight);
    expect(traps.filter(({ entity, archetype }) => archetype === net && exists(world, entity))).toEqual(
      traps,
    );
    expect(gapBetween(world, trapper, world.player)).toBeGreaterThan(behaviour.range / 2);
  });

  test('lays traps that drift with the blood', () => {
    const world = tinyWorld({ space: openSpace, current: (out) => vec3.set(out, 5, 0, 0) });
    const trap = spawn(world, net, { at: [0, 0, 0] });
    runTicks(world, ticksIn(3));
    expect(positionOf(world, trap)[0]).toBeGreaterThan(1);
  });

  test('lays traps that hurt and slow the player for a while, once', () => {
    const world = arena();
    const ahead = { surge: FULL_THRUST };
    const trap = spawn(world, net, { at: [0, 0, 0] });
    runTicks(world, net.harm.snareTicks, ahead);
    expect([healthOf(world, world.player), exists(world, trap)]).toEqual([1e6 - net.harm.damage, false]);
    expect(speedOf(world, world.player)).toBeLessThan(1.01 * SNARED_SPEED * virus.motor.topSpeed);
    runTicks(world, ticksIn(4), ahead);
    expect(speedOf(world, world.player)).toBeCloseTo(virus.motor.topSpeed, 1);
  });
});
