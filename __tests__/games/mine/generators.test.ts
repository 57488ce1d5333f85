import { ROBOTS } from '../../../src/games/mine/robots';
import { GENERATING, startGenerators } from '../../../src/games/mine/rules/generators';
import { survivorOf } from '../../../src/games/mine/rules/objects';
import { resolve } from '../../../src/sim/entities';
import { doom } from '../../../src/sim/spawn';
import { addShot, bullet, positionOf } from '../../sim/tiny-worlds';
import { AHEAD, crossing, depthOf, play, smallMine, wallAfter } from './small-mine';

const BATCH_TICKS = GENERATING.firstAfterTicks + GENERATING.robots * GENERATING.everyTicks;
const ASTERN = { surge: -127 };
const broodOf = ({ state }) => state.generators.flatMap(({ brood }) => brood);

/** Its generators are behind a wall, where their robots can do no harm. */
function withGenerators(count, extras = {}) {
  const generators = Array.from({ length: count }, (_, index) => ({
    at: [0, 0, 50 + 5 * index],
    ambush: 'shift',
    robots: ['drone'],
  }));
  return smallMine({ generators, walls: [wallAfter(3, 'solid')], ...extras });
}

function flyUntil(world, command, isThere) {
  for (let tick = 0; tick < 600 && !isThere(depthOf(world)); tick++) play(world, 1, command);
}

test('a generator makes nothing until its trigger is crossed, and then one batch', () => {
  const world = withGenerators(1, { triggers: [crossing(0, { ambush: ['shift'] })] });
  play(world, BATCH_TICKS);
  expect(broodOf(world)).toHaveLength(0);
  play(world, 2 * BATCH_TICKS, AHEAD);
  expect(broodOf(world)).toHaveLength(GENERATING.robots);
});

test.each([
  [1, GENERATING.mostEach],
  [10, GENERATING.mostInAll],
])('%i generators keep no more than %i robots alive', (count, most) => {
  const world = withGenerators(count);
  for (let start = 0; start < 2; start++) {
    startGenerators(world, ['shift']);
    play(world, BATCH_TICKS);
  }
  expect(broodOf(world)).toHaveLength(most);
});

test('a generator is spent after a few starts', () => {
  const world = withGenerators(1);
  const made = new Set();
  for (let start = 0; start < GENERATING.starts + 2; start++) {
    startGenerators(world, ['shift']);
    play(world, BATCH_TICKS);
    for (const robot of broodOf(world).filter((each) => !made.has(each))) {
      made.add(robot);
      doom(world, resolve(world, robot));
    }
  }
  expect(made.size).toBe(GENERATING.starts * GENERATING.robots);
});

test('two one-way triggers that repeat switch the lights each time that the ship goes by', () => {
  const way = { oneWay: true, repeats: true };
  const world = smallMine({
    triggers: [
      crossing(1, { ...way, lightsOff: ['hall'] }),
      crossing(2, { ...way, side: 'south', lightsOn: ['hall'] }),
    ],
  });
  for (let trip = 0; trip < 2; trip++) {
    flyUntil(world, AHEAD, (depth) => depth > 16);
    expect(world.state.dark).toEqual(['hall']);
    flyUntil(world, ASTERN, (depth) => depth < 14);
    expect(world.state.dark).toEqual([]);
  }
});

test('a trigger unlocks a door without opening it', () => {
  const world = smallMine({
    walls: [wallAfter(8, 'door', { name: 'gate', lock: 'trigger' })],
    triggers: [crossing(0, { unlock: ['gate'] })],
  });
  flyUntil(world, AHEAD, (depth) => depth > 40);
  expect(world.state.walls[0]).toMatchObject({ lock: undefined, openness: 0 });
  play(world, 240, AHEAD);
  expect(depthOf(world)).toBeGreaterThan(85);
});

test('in a mine with no reactor, the foreman bars the exit and its end starts the countdown', () => {
  const world = smallMine({
    objects: [{ kind: 'foreman', at: [0, 0, 60] }],
    triggers: [crossing(0, { exit: true })],
  });
  play(world, 60, AHEAD);
  expect(world.outcome).toBe('running');
  addShot(
    world,
    { ...bullet, harm: { damage: 9999 } },
    { at: positionOf(world, survivorOf(world, ROBOTS.foreman)) },
  );
  play(world, 1);
  expect(world.state.meltdownTick).toBeLessThan(Infinity);
  flyUntil(world, ASTERN, (depth) => depth < 4);
  expect(world.outcome).toBe('won');
});
