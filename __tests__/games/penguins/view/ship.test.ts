import { penguin } from '../../../../src/games/penguins/ship/archetypes';
import { ROOM_SIZE, spotIn } from '../../../../src/games/penguins/ship/plan';
import { populateShip } from '../../../../src/games/penguins/ship/populate';
import { namesOf } from '../../../../src/games/penguins/view/ship/decor';
import { createLamplight } from '../../../../src/games/penguins/view/ship/lamplight';
import { roomsInSight } from '../../../../src/games/penguins/view/ship/rooms-in-sight';
import { waddling } from '../../../../src/games/penguins/view/ship/waddle';
import { between, pick, seededRandom } from '../../../../src/math/random';
import { rotation } from '../../../../src/math/rotation';
import { copyOf, UP, vec3, vector } from '../../../../src/math/vector';
import { spawn } from '../../../../src/sim/spawn';
import { createHit } from '../../../../src/space/space';

jest.mock('../../../../src/games/penguins/view/models', () => ({ MOVING_PARTS: {} }));

const shipOf = (seed) => populateShip({ seed, difficulty: 'normal' });

test('every room that a ray from the eye ends in is drawn, and most of the ship is not', () => {
  const random = seededRandom(1);
  const hit = createHit();
  for (const seed of [1, 2, 3]) {
    const { plan, space, cells } = shipOf(seed).level;
    for (let trial = 0; trial < 30; trial++) {
      const along = between(random, -10, 10);
      const [x, z] = spotIn(
        pick(random, plan.rooms),
        pick(random, [
          [along, 1],
          [-1, along],
        ]),
      );
      const drawn = roomsInSight(plan.rooms, [x, 1.7, z]);
      const reached = new Set();
      for (let angle = 0; angle < 2 * Math.PI; angle += 0.01) {
        const [toX, toZ] = [Math.sin(angle), Math.cos(angle)];
        space.sweep([x, 1.7, z], [400 * toX, 0, 400 * toZ], 0.01, hit);
        reached.add(cells.cellAt([x + hit.distance * toX, 1.7, z + hit.distance * toZ]));
      }
      expect(drawn).toEqual(expect.arrayContaining([...reached]));
      expect(drawn.length).toBeLessThan(plan.rooms.length / 2);
    }
  }
});

test('a penguin stands across a room, and lies flat rather than block the eye', () => {
  const world = shipOf(1);
  const bird = spawn(world, penguin, { at: [0, 0.6, 0] });
  const uprightness = (gap) => {
    const facing = rotation();
    waddling(world, [0, 1.7, gap]).animate(vector(0, 0.6, 0), facing, bird, { clock: 0 });
    return vec3.transformQuat(vector(), UP, facing)[1];
  };
  expect(uprightness(5)).toBeGreaterThan(0.95);
  expect(uprightness(0.5)).toBeLessThan(0.2);
});

test('no two rooms of a ship share a name', () => {
  for (const seed of [1, 2, 3]) expect(new Set(namesOf(shipOf(seed).level.plan)).size).toBe(24);
});

test("the lamp leaps to the player's room without passing through a wall, and at once under reduced motion", () => {
  const world = shipOf(1);
  const { plan, space } = world.level;
  const [gentle, sudden] = [createLamplight(world), createLamplight(world)];
  world.state.room = plan.rooms[0].doors.find((beyond) => beyond >= 0);
  const [x, z] = spotIn(plan.rooms[world.state.room]);

  const path = Array.from({ length: 100 }, () => copyOf(gentle({ seconds: 0.005, pulse: true })));
  expect(Math.min(...path.map((point) => space.clearance(point, 5)))).toBeGreaterThan(0.5);
  expect(Math.hypot(path[10][0] - x, path[10][2] - z)).toBeGreaterThan(ROOM_SIZE / 2);
  for (const [endX, , endZ] of [path.at(-1), sudden({ seconds: 0.005, pulse: false })])
    expect([endX, endZ]).toEqual([x, z]);
});
