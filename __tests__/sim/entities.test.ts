import { addComponent, hasComponent, query, removeComponent } from 'bitecs';
import fc from 'fast-check';
import { NOBODY } from '../../components/identity';
import { isAsleep, referenceTo, resolve } from '../../src/sim/entities';
import { select, selectAwake } from '../../src/sim/select';
import { despawn, doom, spawn } from '../../src/sim/spawn';
import { always, ball, bullet, hunter, runTicks, ship, tinyWorld } from './tiny-worlds';

const HERE = { at: [0, 0, 0] };

test('a reference finds its entity until it is removed, and never a later user of its id', () => {
  const world = tinyWorld();
  const first = spawn(world, ball, HERE);
  const reference = referenceTo(world, first);
  doom(world, first);
  expect(resolve(world, reference)).toBe(first);
  runTicks(world, 1);
  expect(resolve(world, reference)).toBe(NOBODY);
  expect(spawn(world, ball, HERE)).toBe(first);
  expect(resolve(world, reference)).toBe(NOBODY);
  expect(resolve(world, NOBODY)).toBe(NOBODY);
});

test('a reused id keeps nothing of its last user', () => {
  const everything = { ...hunter, ...ship, lifeTicks: 9 };
  const [used, fresh] = [tinyWorld(), tinyWorld()];
  const old = spawn(used, everything, HERE);
  for (const component of Object.values(used.components)) {
    addComponent(used, old, component);
    for (const column of Object.values(component)) {
      if (ArrayBuffer.isView(column[old])) column[old].fill(7);
      else column[old] = 7;
    }
  }
  despawn(used, old);
  fresh.spawned = used.spawned;

  const [reborn, newborn] = [used, fresh].map((world) => {
    expect(spawn(world, everything, HERE)).toBe(old);
    return Object.entries(world.components)
      .filter(([, component]) => hasComponent(world, old, component))
      .map(([name, component]) => [name, Object.values(component).map((column) => column[old])]);
  });
  expect(reborn).toEqual(newborn);
});

test('a full world refuses another entity, rather than writing past its stores', () => {
  const world = tinyWorld();
  for (let count = 1; count < world.capacity; count++) spawn(world, ball, HERE);
  expect(() => spawn(world, ball, HERE)).toThrow('No room for another ball');
});

test('a selection is exactly the matching entities in id order, whatever queries ran before', () => {
  const actions = fc.constantFrom('ball', 'ball', 'bullet', 'remove', 'sleep', 'wake', 'query', 'select');
  always([fc.array(fc.tuple(actions, fc.nat()), { maxLength: 80, size: 'max' })], (steps) => {
    const world = tinyWorld();
    const { Health, Pose, Asleep } = world.components;
    const living = new Set();
    function check() {
      const healthy = [...living]
        .filter((entity) => hasComponent(world, entity, Health))
        .sort((a, b) => a - b);
      const awake = selectAwake(world, [Health]);
      const all = select(world, [Health]);
      select(world, [Pose]);
      expect([...all]).toEqual(healthy);
      expect([...awake]).toEqual(healthy.filter((entity) => !isAsleep(world, entity)));
    }
    for (const [action, choice] of steps) {
      const entity = [...living][choice % living.size];
      if (action === 'ball' || action === 'bullet') living.add(spawn(world, { ball, bullet }[action], HERE));
      else if (action === 'query') query(world, [Health]);
      else if (action === 'select') check();
      else if (entity === undefined) continue;
      else if (action === 'sleep') addComponent(world, entity, Asleep);
      else if (action === 'wake') removeComponent(world, entity, Asleep);
      else if (living.delete(entity)) despawn(world, entity);
    }
    check();
  });
});

test('a selection leaves out what it is told to, and makes no new list when asked again', () => {
  const world = tinyWorld();
  const { Pose, Health } = world.components;
  const [solid, shot] = [ball, bullet].map((kind) => spawn(world, kind, HERE));
  const frail = select(world, [Pose], [Health]);
  expect([[...frail], [...select(world, [Pose, Health])]]).toEqual([[shot], [solid]]);
  expect(select(world, [Pose], [Health])).toBe(frail);
});
