import { game } from '../../../src/games/mine/game';
import { packKit, populate } from '../../../src/games/mine/populate';
import { ROBOTS, reactor } from '../../../src/games/mine/robots';
import { RESERVE } from '../../../src/games/mine/rules/cockpit';
import { GETAWAY_TICKS } from '../../../src/games/mine/rules/getaway';
import { survivorOf } from '../../../src/games/mine/rules/objects';
import { REINFORCEMENTS } from '../../../src/games/mine/rules/squad';
import { ship } from '../../../src/games/mine/ship';
import { toLocal } from '../../../src/math/rotation';
import {
  angleSteps,
  BOOST_BUTTON,
  FIRE_BUTTON,
  LEVELLING_BUTTON,
  THROW_BUTTON,
} from '../../../src/sim/command';
import { select } from '../../../src/sim/select';
import { place } from '../../../src/sim/spawn';
import { ABSENT_TICKS, wound } from '../../../systems/damage';
import { addShot, blocks, bullet, healthOf, only, positionOf, speedOf } from '../../sim/tiny-worlds';
import { AHEAD, crossing, depthOf, play, SETUP, smallMine, suppliesOf, wallAfter } from './small-mine';

const HALL = blocks([-2, -2, -2], [2, 2, 9]);

/** Sets off a great shot inside a thing. */
function destroy(world, target) {
  addShot(world, { ...bullet, harm: { damage: 9999 } }, { at: positionOf(world, target) });
  return play(world, 1);
}

describe('flight', () => {
  test.each([
    [{ surge: 127 }, [0, 0, 1]],
    [{ sway: 127 }, [-1, 0, 0]],
    [{ heave: -127 }, [0, -1, 0]],
  ])('%j moves the ship along %j, and it drifts on', (command, way) => {
    const world = smallMine({ blocks: HALL });
    play(world, 20, command);
    const pushed = Math.hypot(...positionOf(world, world.player));
    play(world, 60);
    const drifted = Math.hypot(...positionOf(world, world.player));
    expect(Array.from(positionOf(world, world.player), (part) => part / drifted + 0)).toEqual(way);
    expect(drifted).toBeGreaterThan(2 * pushed);
  });

  test('boost multiplies the top speed', () => {
    const world = smallMine();
    play(world, 150, { ...AHEAD, buttons: BOOST_BUTTON });
    expect(speedOf(world, world.player)).toBeCloseTo(ship.motor.topSpeed * ship.motor.boost, 0);
  });

  test.each([1, -1, 3])(
    'after a roll of %f radians it levels itself, unless that is switched off',
    (roll) => {
      const uprightness = (buttons) => {
        const world = smallMine();
        play(world, 10, { roll: angleSteps(roll / 10), buttons });
        play(world, 300);
        return toLocal([], [0, 1, 0], world.components.Pose.rotation[world.player])[1];
      };
      expect(uprightness(0)).toBeCloseTo(1, 3);
      expect(uprightness(LEVELLING_BUTTON)).toBeCloseTo(Math.cos(roll), 2);
    },
  );
});

test('a flare sticks where it strikes', () => {
  const world = smallMine({ walls: [wallAfter(3, 'solid')] });
  play(world, 1, { buttons: THROW_BUTTON });
  play(world, 600);
  const [stuck] = select(world, [world.components.Lifetime]);
  expect([Math.round(positionOf(world, stuck)[2]), suppliesOf(world).flares]).toEqual([35, 9]);
});

test('an empty ship regains a reserve of energy, and no more', () => {
  const world = smallMine();
  suppliesOf(world).energy = 0;
  play(world, 1200);
  expect(suppliesOf(world).energy).toBeCloseTo(RESERVE.energy);
});

test.each([
  ['riveter', 'rivet'],
  ['plasma', 'plasma-ball'],
])('the %s is taken up as it is found', (kind, shot) => {
  const world = smallMine({ objects: [{ kind, at: [0, 0, 1] }] });
  play(world, 1);
  expect(only('fired', play(world, 1, { buttons: FIRE_BUTTON }))[0].archetype.name).toBe(shot);
});

test('a robot leaves what it carries', () => {
  const world = smallMine({ objects: [{ kind: 'drone', at: [0, 0, 30], carries: 'red-key' }] });
  play(world, 120, { buttons: FIRE_BUTTON });
  play(world, 200, AHEAD);
  expect(suppliesOf(world)['red-key']).toBe(1);
});

test('a lost ship is replaced a little way back, with its keys', () => {
  const world = smallMine({ objects: [{ kind: 'blue-key', at: [0, 0, 100] }] });
  place(world, world.player, { at: [0, 0, 100] });
  play(world, 1);
  wound(world, { target: world.player, damage: 999, cause: 'test', from: [0, 0, 0] });
  play(world, ABSENT_TICKS + 1);
  expect([depthOf(world), healthOf(world, world.player), suppliesOf(world)['blue-key']]).toEqual([
    20, 100, 1,
  ]);
});

test('weapons, ammunition and spare ships carry over, and keys do not', () => {
  const found = ['plasma', 'laser', 'seekers', 'life', 'blue-key'].map((kind) => ({ kind, at: [0, 0, 1] }));
  const world = smallMine({ objects: found });
  play(world, 2);
  const next = populate(world.level.works, { ...SETUP, stage: 1 }, packKit(world));
  const { Gun, Lives } = next.components;
  expect([Gun.choice[next.player], Gun.power[next.player], Lives.left[next.player]]).toEqual([2, 2, 4]);
  expect(suppliesOf(next)).toEqual({ energy: 100, rockets: 3, seekers: 4, flares: 10, plasma: 1 });
});

describe('the reactor', () => {
  const reactorHall = (more = []) =>
    smallMine({
      blocks: [[0, 0, 0], [0, 0, -1], [0, 0, -2], ...blocks([-2, -2, 1], [2, 2, 12])],
      countdown: 10,
      walls: [wallAfter(2, 'door', { lock: 'trigger', name: 'out' })],
      triggers: [{ on: 'reactor', open: ['out'] }, crossing(2, { exit: true })],
      objects: [{ kind: 'reactor', at: [0, 0, 110] }, ...more],
    });

  test('starts a countdown and opens the way out, and each spare second scores', () => {
    const world = reactorHall();
    destroy(world, survivorOf(world, reactor));
    while (world.outcome === 'running') play(world, 1, { surge: -127 });
    const exitTick = world.tick - 1 - GETAWAY_TICKS;
    expect([world.outcome, world.score]).toEqual([
      'won',
      reactor.points + 50 * (10 - Math.floor(exitTick / 60)),
    ]);
  });

  test('cannot catch a ship that reaches the exit in the last second, and nor can anything else', () => {
    const world = reactorHall();
    destroy(world, survivorOf(world, reactor));
    world.state.meltdownTick = world.tick + 90;
    play(world, 88, { surge: -127 });
    const left = [depthOf(world), healthOf(world, world.player)];
    addShot(world, { ...bullet, side: 'enemy' }, { at: positionOf(world, world.player) });
    const events = play(world, 100, { ...AHEAD, buttons: FIRE_BUTTON });
    expect([world.outcome, depthOf(world), healthOf(world, world.player)]).toEqual(['running', ...left]);
    expect(only('returned', events)).toEqual([]);
    play(world, GETAWAY_TICKS - 100);
    expect([world.outcome, world.score]).toEqual(['won', reactor.points + 50]);
  });

  test('ends the game when the countdown runs out', () => {
    const world = reactorHall();
    destroy(world, survivorOf(world, reactor));
    play(world, 599);
    expect(world.outcome).toBe('running');
    play(world, 1);
    expect([world.outcome, world.causeOfDeath]).toEqual(['lost', 'meltdown']);
  });

  test('must be destroyed before an exit counts', () => {
    const world = smallMine({
      triggers: [crossing(0, { exit: true })],
      objects: [{ kind: 'reactor', at: [0, 0, 110] }],
    });
    play(world, 60, AHEAD);
    expect(world.outcome).toBe('running');
  });

  test('is safe while the foreman lives', () => {
    const world = reactorHall([{ kind: 'foreman', at: [15, 0, 110] }]);
    const core = survivorOf(world, reactor);
    expect(only('deflected', destroy(world, core))).toHaveLength(1);
    destroy(world, survivorOf(world, ROBOTS.foreman));
    expect(only('meltdown', destroy(world, core))).toHaveLength(1);
  });
});

test('the foreman commands the robots round it, and calls up more when they are gone', () => {
  const world = smallMine({
    blocks: HALL,
    objects: [
      { kind: 'foreman', at: [0, 0, 70] },
      { kind: 'drone', at: [15, 0, 70] },
    ],
  });
  world.components.Health.safeUntilTick[world.player] = Infinity;
  const drone = survivorOf(world, ROBOTS.drone);
  expect(only('commanded', play(world, 5))).toHaveLength(1);
  expect(world.components.Mind.orders[drone][0].type).toBe('getBehind');
  destroy(world, drone);
  expect(only('arrived', play(world, REINFORCEMENTS.afterTicks + 1))).toHaveLength(
    REINFORCEMENTS.robots.length,
  );
});

test.each(Object.keys(ROBOTS).filter((kind) => kind !== 'canary'))(
  'a %s hurts a ship that flies to and fro',
  (kind) => {
    const world = smallMine({ blocks: blocks([-1, -1, -1], [1, 1, 6]), objects: [{ kind, at: [0, 0, 40] }] });
    for (let turn = 0; turn < 8; turn++) play(world, 200, { surge: turn % 2 ? -50 : 50 });
    const { Health, Lives } = world.components;
    expect(Health.left[world.player] * Lives.left[world.player]).toBeLessThan(300);
  },
);

test('no cheat takes a key that the game uses', () => {
  const { held, tapped } = game.bindings;
  const taken = [...Object.values(held), ...Object.values(tapped)]
    .flat()
    .map((key) => key.replace('Key', '').toLowerCase());
  expect(game.cheats.filter(({ key }) => [...taken, 'v'].includes(key))).toEqual([]);
});
