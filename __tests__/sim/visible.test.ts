import { addComponent } from 'bitecs';
import fc from 'fast-check';
import { pick, pointInBall, randomDirection } from '../../src/math/random';
import { lookAlong, rotation, UNTURNED } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { archetypeOf } from '../../src/sim/entities';
import { hashWorld } from '../../src/sim/hash';
import { select } from '../../src/sim/select';
import { doom, place, spawn } from '../../src/sim/spawn';
import { entitiesIn, entitiesNear } from '../../src/sim/visible';
import { boxIsWithin, createPlanes, frustumPlanes } from '../../src/space/frustum';
import { schedule } from '../../systems/schedule';
import { always, ball, bullet, runTicks, tinyWorld } from './tiny-worlds';

const room = { name: 'room', side: 'neutral', radius: 1, box: [6, 2, 4] };
const crate = { ...ball, name: 'crate', box: [1, 1, 1] };
const ahead = frustumPlanes(createPlanes(), [0, 0, 0], UNTURNED, 1, 1, 100);

function boundsOf(world, entity) {
  const { radius, box = [radius, radius, radius] } = archetypeOf(world, entity);
  const { Pose, PreviousPose } = world.components;
  const ends = (axis) => [Pose, PreviousPose].map(({ position }) => position[entity][axis]);
  return Float64Array.of(
    ...box.map((half, axis) => Math.min(...ends(axis)) - half),
    ...box.map((half, axis) => Math.max(...ends(axis)) + half),
  );
}

test('what is found is what brute force finds, though things are pushed, placed, spawned and removed late', () => {
  let seen = 0;
  always(
    [fc.nat()],
    (seed) => {
      const world = tinyWorld(undefined, seed);
      const { Pose, Asleep } = world.components;
      const anywhere = (reach) => vec3.scale(vector(), pointInBall(vector(), world.random), reach);
      const anyone = () => pick(world.random, select(world, [Pose]));
      const add = () =>
        spawn(world, pick(world.random, [ball, crate, bullet, room]), {
          at: anywhere(15),
          velocity: anywhere(200),
        });
      const meddle = () => {
        add();
        doom(world, anyone());
        place(world, anyone(), { at: anywhere(15) });
        addComponent(world, anyone(), Asleep);
      };
      const tick = schedule({ rules: [meddle] });
      for (let count = 0; count < 120; count++) add();

      for (let count = 0; count < 6; count++, tick(world)) {
        const eye = anywhere(10);
        const facing = lookAlong(rotation(), randomDirection(vector(), world.random));
        const planes = frustumPlanes(createPlanes(), eye, facing, 1, 0.6, 20);
        const inView = entitiesIn(world, planes);
        const near = entitiesNear(world, eye, 8);

        const those = (rule) => [...select(world, [Pose])].filter((entity) => rule(boundsOf(world, entity)));
        const nearestOf = (box) =>
          eye.map((part, axis) => Math.min(Math.max(part, box[axis]), box[axis + 3]));
        expect([...inView]).toEqual(those((box) => boxIsWithin(box, 0, planes)));
        expect([...near]).toEqual(those((box) => vec3.distance(nearestOf(box), eye) <= 8));
        seen += Math.min(inView.length, near.length);
      }
    },
    15,
  );
  expect(seen).toBeGreaterThan(500);
});

test('a thing that crosses the view within one tick is found', () => {
  const world = tinyWorld();
  const shot = spawn(world, bullet, { at: [-50, 0, 10], velocity: [6000, 0, 0] });
  expect([...entitiesIn(world, ahead)]).toEqual([]);
  runTicks(world, 1);
  expect([...entitiesIn(world, ahead)]).toEqual([shot]);
});

test('a margin takes in what is drawn bigger than it is', () => {
  const world = tinyWorld();
  const behind = spawn(world, ball, { at: [0, 0, -3] });
  expect([...entitiesIn(world, ahead, 1.9)]).toEqual([]);
  expect([...entitiesIn(world, ahead, 2.1)]).toEqual([behind]);
});

test('looking changes nothing in the world', () => {
  const world = tinyWorld();
  for (let z = 0; z < 40; z++) spawn(world, ball, { at: [0, 0, z] });
  runTicks(world, 1);
  const record = () => [hashWorld(world), JSON.stringify(world.octree)];
  const before = record();
  expect(entitiesIn(world, ahead).length).toBeGreaterThan(30);
  expect(record()).toEqual(before);
});
