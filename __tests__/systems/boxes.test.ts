import { hasComponent } from 'bitecs';
import fc from 'fast-check';
import { pointInBall } from '../../src/math/random';
import { vec3, vector } from '../../src/math/vector';
import { spawn } from '../../src/sim/spawn';
import { findContacts } from '../../systems/contacts';
import { move } from '../../systems/movement';
import { pushApart } from '../../systems/pushing';
import {
  always,
  anyPoint,
  BLOCK,
  ball,
  blockLevel,
  bullet,
  exists,
  healthOf,
  only,
  positionOf,
  runTicks,
  speedOf,
  tinyWorld,
} from '../sim/tiny-worlds';

const room = blockLevel([[0, 0, 0]]);
const WALL = BLOCK / 2;
/** The height of the centre of a crate on the room's floor. */
const GROUND = 1 - WALL;
const falling = { motor: { kind: 'ballistic', gravity: 20 } };
const crate = { name: 'crate', side: 'neutral', radius: 1, box: [1, 1, 1], mass: 1, atWall: 'slide' };
const looseCrate = { ...crate, ...falling };
const block = { ...crate, name: 'block', atWall: undefined };
const slug = { ...bullet, mass: 0.25 };

const velocityOf = (world, entity) => world.components.Motion.velocity[entity];
const expectNear = (found, wanted, slack = 1e-3) => expect(vec3.distance(found, wanted)).toBeLessThan(slack);

describe.each([
  ['two spheres', ball, ball, 0.6],
  ['a sphere and a box', ball, crate, 0],
  ['a box and a sphere', crate, ball, 0],
  ['two boxes', crate, crate, 0.2],
])('%s', (_, one, other, bounciness) => {
  test.each([30, 6000, 1e6])(
    'keep their sides and rebound in their own way, at %d units a second',
    (speed) => {
      const world = tinyWorld();
      const first = spawn(world, one, { at: [0, 0, -2.2], velocity: [0, 0, speed] });
      const second = spawn(world, other, { at: [0, 0, 0] });
      runTicks(world, 1);
      expectNear(world.contacts[0].normal, [0, 0, 1]);
      expect(positionOf(world, second)[2] - positionOf(world, first)[2]).toBeCloseTo(2, 3);
      expectNear(velocityOf(world, first), [0, 0, (speed * (1 - bounciness)) / 2]);
      expectNear(velocityOf(world, second), [0, 0, (speed * (1 + bounciness)) / 2]);
    },
  );

  test.each([{ atWall: undefined }, { mass: Infinity }])('cannot move one that has %o', (fixing) => {
    const world = tinyWorld();
    const first = spawn(world, one, { at: [0, 0, -5], velocity: [0, 0, 6000] });
    const second = spawn(world, { ...other, ...fixing }, { at: [0, 0, 0] });
    runTicks(world, 1);
    expectNear(positionOf(world, first), [0, 0, -2]);
    expect([...positionOf(world, second), speedOf(world, second)]).toEqual([0, 0, 0, 0]);
  });

  test('meet when, and only when, small steps along their paths find that they do', () => {
    const gapAt = (offset) => {
      const boxes = [one, other].filter(({ box }) => box).length;
      return vec3.length(offset.map((part) => Math.max(0, Math.abs(part) - boxes))) - (2 - boxes);
    };
    always([anyPoint(6), anyPoint(3)], (from, to) => {
      const world = tinyWorld();
      spawn(world, one, { at: [0, 0, 0] });
      spawn(world, other, { at: from, velocity: to.map((part, axis) => 60 * (part - from[axis])) });
      runTicks(world, 1);
      const gap = (time) => gapAt(vec3.lerp(vector(), from, to, time));
      const met = world.contacts[0]?.time ?? Infinity;
      const earlier = Array.from({ length: 201 }, (_, step) => step / 200).filter(
        (time) => time < met - 1e-6,
      );
      expect(earlier.filter((time) => gap(time) <= 0)).toEqual([]);
      if (met <= 1) expect(gap(met)).toBeLessThan(1e-6);
    });
  });
});

test("a sphere glances off a box's edge, where a box meets its face", () => {
  const normals = [ball, crate].map((archetype) => {
    const world = tinyWorld();
    spawn(world, block, { at: [0, 0, 0] });
    spawn(world, archetype, { at: [1.6, 0, -3], velocity: [0, 0, 120] });
    runTicks(world, 1);
    return world.contacts[0].normal;
  });
  expectNear(normals[0], [0.6, 0, -0.8]);
  expectNear(normals[1], [0, 0, -1]);
});

test('a body that is struck from two sides sums the change from each', () => {
  const world = tinyWorld();
  const struck = spawn(world, ball, { at: [0, 0, 0] });
  spawn(world, ball, { at: [-2, 0, 0], velocity: [10, 0, 0] });
  spawn(world, ball, { at: [0, -2, 0], velocity: [0, 5, 0] });
  runTicks(world, 1);
  expectNear(velocityOf(world, struck), [8, 4, 0]);
});

test('a heap comes out the same whatever the order of its contacts', () => {
  const outcome = (seed, reorder) => {
    const world = tinyWorld(room, seed);
    const anywhere = (reach) => vec3.scale(vector(), pointInBall(vector(), world.random), reach);
    const heap = [ball, crate, slug, ball, crate, block, { ...ball, mass: 5 }, crate, slug].map((archetype) =>
      spawn(world, archetype, { at: vec3.add(vector(), anywhere(3), [0, -6, 0]), velocity: anywhere(60) }),
    );
    move(world);
    findContacts(world);
    expect(world.contacts.length).toBeGreaterThan(1);
    reorder(world.contacts);
    pushApart(world);
    return heap.flatMap((entity) => [positionOf(world, entity), velocityOf(world, entity)]);
  };
  always([fc.nat(), fc.array(fc.nat(), { minLength: 36, maxLength: 36 })], (seed, keys) => {
    const shuffle = (contacts) => {
      const keyOf = new Map(contacts.map((contact, index) => [contact, keys[index]]));
      contacts.sort((a, b) => keyOf.get(a) - keyOf.get(b));
    };
    const plain = outcome(seed, () => {});
    for (const [index, part] of outcome(seed, shuffle).entries()) expectNear(part, plain[index], 1e-6);
  });
});

test.each([60, 6000, 1e6])(
  'a crate that is rammed at %d units a second is not driven through a block',
  (speed) => {
    const world = tinyWorld();
    const row = [
      spawn(world, ball, { at: [0, 0, -4.2], velocity: [0, 0, speed] }),
      spawn(world, crate, { at: [0, 0, -2.1] }),
      spawn(world, block, { at: [0, 0, 0] }),
    ];
    runTicks(world, 1);
    for (const [index, entity] of row.entries())
      expectNear(positionOf(world, entity), [0, 0, 2 * index - 4], 0.01);
  },
);

test.each([
  ['a stack of six', [0, 1, 2, 3, 4, 5].map((level) => [0, GROUND + 2 * level, 0])],
  [
    'a crate on four others',
    [...[-1, 1].flatMap((x) => [-1, 1].map((z) => [x, GROUND, z])), [0, GROUND + 2, 0]],
  ],
  ['a wall of nine', [-2, 0, 2].flatMap((x) => [0, 2, 4].map((y) => [x, GROUND + y, 0]))],
])('%s stays calm', (_, places) => {
  const world = tinyWorld(room);
  const crates = places.map((at) => spawn(world, looseCrate, { at }));
  for (let tick = 0; tick < 200; tick++) {
    expect(runTicks(world, 1)).toEqual([]);
    for (const [index, entity] of crates.entries())
      expectNear(positionOf(world, entity), places[index], 0.02);
    expect(Math.max(...crates.map((entity) => speedOf(world, entity)))).toBeLessThan(0.7);
  }
});

test('a row of crates is shoved along, and stands firm once it meets the wall', () => {
  const world = tinyWorld(room);
  const pusher = spawn(world, { ...ball, mass: 5 }, { at: [0, GROUND, -9] });
  const row = [pusher, ...[-6, -4, -2, 0].map((z) => spawn(world, looseCrate, { at: [0, GROUND, z] }))];
  for (let tick = 0; tick < 300; tick++) {
    vec3.set(velocityOf(world, pusher), 0, 0, 6);
    runTicks(world, 1);
    const gaps = row
      .slice(1)
      .map((entity, index) => positionOf(world, entity)[2] - positionOf(world, row[index])[2]);
    expect(Math.min(...gaps)).toBeGreaterThan(1.99);
    if (tick < 240) continue;
    for (const [index, entity] of row.entries())
      expectNear(positionOf(world, entity), [0, GROUND, 1 + 2 * index], 0.03);
  }
});

test('a sphere stands on boxes, crosses their seams without a bump, and falls off their end', () => {
  const world = tinyWorld();
  const walker = spawn(world, { ...ball, ...falling }, { at: [0, 3, 0] });
  for (const z of [0, 2, 4, 6]) spawn(world, block, { at: [0, 0, z] });
  runTicks(world, 30);
  velocityOf(world, walker)[2] = 6;
  for (let tick = 1; tick <= 65; tick++) {
    runTicks(world, 1);
    expectNear(positionOf(world, walker), [0, 2, tick / 10]);
  }
  runTicks(world, 30);
  expect(positionOf(world, walker)[1]).toBeLessThan(1);
});

test.each([
  ['the floor', GROUND, []],
  ['other boxes', GROUND + 2, [0, 2, 4, 6]],
])('a crate slides over %s as far as its grip allows', (_, height, blocks) => {
  const world = tinyWorld(room);
  for (const z of blocks) spawn(world, block, { at: [0, GROUND, z] });
  const entity = spawn(world, looseCrate, { at: [0, height, 0], velocity: [0, 0, 10] });
  runTicks(world, 120);
  // Half of gravity slows it: 10 squared, over twice 10.
  expectNear(positionOf(world, entity), [0, height, 5], 0.25);
  expect(velocityOf(world, entity)[2]).toBeCloseTo(0);
});

describe('a shot with mass', () => {
  test('knocks the first crate in its path, ends there, and spares what is behind', () => {
    const world = tinyWorld();
    const near = spawn(world, crate, { at: [0, 0, 5] });
    const sheltered = spawn(world, ball, { at: [0, 0, 9] });
    const shots = [-0.5, 0.5].map((x) => spawn(world, slug, { at: [x, 0, 0], velocity: [0, 0, 600] }));
    const sparks = only('hitWall', runTicks(world, 1));
    expect(sparks.map(({ entity }) => entity)).toEqual(shots);
    expectNear(sparks[0].at, [-0.5, 0, 3.75]);
    expectNear(velocityOf(world, near), [0, 0, (2 * 600 * slug.mass) / (slug.mass + crate.mass)]);
    expect([healthOf(world, sheltered), speedOf(world, sheltered)]).toEqual([ball.health, 0]);
    expect(shots.filter((shot) => exists(world, shot))).toEqual([]);
  });

  test('leaves its shooter alone, and both hurts and knocks an enemy', () => {
    const world = tinyWorld();
    const shooter = spawn(world, { ...ball, side: 'player' }, { at: [0, 0, 0] });
    const enemy = spawn(world, ball, { at: [0, 0, 5] });
    spawn(world, slug, { at: [0, 0, 0], velocity: [0, 0, 60] });
    runTicks(world, 5);
    expect([speedOf(world, shooter), healthOf(world, enemy)]).toEqual([0, ball.health - 1]);
    expect(speedOf(world, enemy)).toBeCloseTo(12);
  });

  test('wakes a ball that has come to rest', () => {
    const world = tinyWorld(room);
    const entity = spawn(world, { ...ball, ...falling, atWall: 'bounce' }, { at: [0, GROUND, 0] });
    runTicks(world, 10);
    expect(hasComponent(world, entity, world.components.Resting)).toBe(true);
    spawn(world, slug, { at: [0, GROUND - 0.6, -2], velocity: [0, 0, 60] });
    runTicks(world, 30);
    expect(positionOf(world, entity)[2]).toBeGreaterThan(0.1);
  });
});
