import { hasComponent } from 'bitecs';
import { doom, place, spawn } from '../../src/sim/spawn';
import { SETTLING_TICKS } from '../../systems/resting';
import { BLOCK, ball, blockLevel, bullet, positionOf, runTicks, tinyWorld } from '../sim/tiny-worlds';

const GROUND = 1 - BLOCK / 2;
const crate = { ...ball, side: 'neutral', box: [1, 1, 1], motor: { kind: 'ballistic', gravity: 20 } };

function settled(bottomKind) {
  const world = tinyWorld(blockLevel([[0, 0, 0]]));
  const bottom = spawn(world, bottomKind, { at: [0, GROUND + 0.01, 0] });
  const top = spawn(world, crate, { at: [0, GROUND + 2.02, 0] });
  runTicks(world, 3 * SETTLING_TICKS);
  return { world, bottom, top };
}

test('a stack that has settled rests, and costs no contacts', () => {
  const { world, top } = settled(crate);
  expect(hasComponent(world, top, world.components.Resting)).toBe(true);
  expect(world.contacts).toEqual([]);
  expect(positionOf(world, top)[1]).toBeCloseTo(GROUND + 2, 1);
});

test.each([
  [
    'is shot away',
    crate,
    (world) => spawn(world, { ...bullet, mass: 1 }, { at: [0, GROUND, -3], velocity: [0, 0, 200] }),
  ],
  ['is removed', crate, doom],
  ['is put elsewhere', crate, (world, bottom) => place(world, bottom, { at: [5, GROUND + 0.01, 0] })],
  ['is round, and goes', { ...ball, atWall: undefined }, doom],
])('a box falls when what it lies on %s', (_, bottomKind, disturb) => {
  const { world, bottom, top } = settled(bottomKind);
  disturb(world, bottom);
  runTicks(world, 120);
  expect(positionOf(world, top)[1]).toBeCloseTo(GROUND, 1);
});
