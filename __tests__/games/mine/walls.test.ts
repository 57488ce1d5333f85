import { nextErrand } from '../../../src/games/mine/guide';
import { SHOTS_TO_CRUMBLE, STING } from '../../../src/games/mine/rules/walls';
import { laser, ship } from '../../../src/games/mine/ship';
import { BOOST_BUTTON, FIRE_BUTTON } from '../../../src/sim/command';
import { place } from '../../../src/sim/spawn';
import { corridor } from '../../formats/mine/tiny-mines';
import { healthOf, only, positionOf } from '../../sim/tiny-worlds';
import { AHEAD, crossing, depthOf, play, smallMine, wallAfter } from './small-mine';

const STOPPED = 35 - ship.radius;

test('a door opens in time for a ship at full speed, and shuts behind it', () => {
  const world = smallMine({ walls: [wallAfter(3, 'door')] });
  const events = play(world, 400, { ...AHEAD, buttons: BOOST_BUTTON });
  expect(only('hitWall', events).map(({ at }) => Math.round(at[2]))).toEqual([113]);
  expect(events.flatMap(({ cue }) => cue ?? [])).toEqual(['doorOpened', 'doorShut']);
});

test('a shot opens a door from afar', () => {
  const world = smallMine({ walls: [wallAfter(5, 'door')] });
  play(world, 1, { buttons: FIRE_BUTTON });
  expect(only('doorOpened', play(world, 60))).toHaveLength(1);
});

test.each(['blue', 'yellow', 'red'])('a %s door opens for its own key alone', (lock) => {
  const depthWith = (colour) => {
    const world = smallMine({
      walls: [wallAfter(3, 'door', { lock })],
      objects: [{ kind: `${colour}-key`, at: [0, 0, 10] }],
    });
    play(world, 200, AHEAD);
    return depthOf(world);
  };
  expect(depthWith(lock)).toBeGreaterThan(40);
  expect(depthWith(lock === 'red' ? 'blue' : 'red')).toBeCloseTo(STOPPED, 1);
});

test('a secret door ignores a ship that passes, and opens for good at a shot', () => {
  const world = smallMine({ walls: [wallAfter(0, 'secret')] });
  expect(play(world, 60)).toEqual([]);
  play(world, 1, { buttons: FIRE_BUTTON });
  play(world, 600, AHEAD);
  expect([depthOf(world) > 100, world.state.walls[0].openness]).toEqual([true, 1]);
});

test.each(['solid', 'grating', 'glass', 'field'])('a wall of kind %s stops ships and shots', (kind) => {
  const world = smallMine({ walls: [wallAfter(3, kind)] });
  const events = play(world, 200, { ...AHEAD, buttons: FIRE_BUTTON });
  expect(Math.max(...events.map(({ at }) => at[2]))).toBeLessThan(35);
  expect(healthOf(world, world.player)).toBe(kind === 'field' ? 100 - STING.damage : 100);
});

test('an illusion is flown through, and a cracked wall is shot away', () => {
  const world = smallMine({ walls: [wallAfter(1, 'illusion'), wallAfter(3, 'cracked')] });
  play(world, 200, AHEAD);
  expect(depthOf(world)).toBeCloseTo(STOPPED, 1);
  expect(
    only('crumbled', play(world, (SHOTS_TO_CRUMBLE - 1) * laser.reloadTicks, { buttons: FIRE_BUTTON })),
  ).toEqual([]);
  play(world, 100, { ...AHEAD, buttons: FIRE_BUTTON });
  expect(depthOf(world)).toBeGreaterThan(40);
});

describe('triggers', () => {
  const gate = wallAfter(6, 'grating', { name: 'gate' });

  test('one that is flown through opens a wall, once, from either side', () => {
    for (const [from, surge] of [
      [0, 127],
      [40, -127],
    ]) {
      const world = smallMine({ walls: [gate], triggers: [crossing(2, { open: ['gate'], say: 'Hello' })] });
      place(world, world.player, { at: [0, 0, from] });
      const events = [...play(world, 90, { surge }), ...play(world, 200, { surge: -surge })];
      expect([only('said', events).length, world.state.walls[0].openness]).toEqual([1, 1]);
    }
  });

  test('a switch fires when it is shot, and not when it is flown past', () => {
    const world = smallMine({
      walls: [gate],
      triggers: [{ on: 'shot', at: [0, -4.7, 30], facing: [0, 1, 0], open: ['gate'] }],
    });
    play(world, 300, AHEAD);
    expect(world.state.fired).toEqual([false]);
    place(world, world.player, { at: [0, -3, 0] });
    play(world, 60, { buttons: FIRE_BUTTON });
    expect(world.state.walls[0].openness).toBe(1);
  });

  test('a wall that is shut waits until the ship is clear of it, and then holds', () => {
    const world = smallMine({
      walls: [wallAfter(2, 'door', { name: 'trap' })],
      triggers: [crossing(2, { shut: ['trap'] })],
    });
    while (!world.state.fired[0]) play(world, 1, { surge: 10 });
    play(world, 300);
    expect(world.state.walls[0].openness).toBe(1);
    play(world, 120, AHEAD);
    play(world, 400, { surge: -127 });
    expect(depthOf(world)).toBeCloseTo(25 + ship.radius, 1);
  });

  test('one switches circuits on and off', () => {
    const world = smallMine({
      dark: ['hall', 'cellar'],
      triggers: [crossing(1, { lightsOn: ['hall'], lightsOff: ['porch'] })],
    });
    play(world, 90, AHEAD);
    expect(world.state.dark).toEqual(['cellar', 'porch']);
  });

  test('an ambush appears only when it is started, and comes round the corner for the player', () => {
    const blocks = [...corridor(6), [1, 0, 5], [2, 0, 5], [3, 0, 5]];
    const world = smallMine({
      blocks,
      triggers: [crossing(0, { ambush: ['boo'] })],
      objects: [{ kind: 'drone', at: [30, 0, 50], ambush: 'boo' }],
    });
    expect(play(world, 60)).toEqual([]);
    const [arrival] = only('arrived', play(world, 40, AHEAD));
    expect(only('hurt', play(world, 600)).length).toBeGreaterThan(0);
    expect(positionOf(world, arrival.entity)[0]).toBeLessThan(5);
  });

  test('one frees an ally, who sleeps until then', () => {
    const world = smallMine({
      walls: [wallAfter(6, 'field', { name: 'cage' })],
      triggers: [crossing(0, { open: ['cage'] })],
      objects: [{ kind: 'canary', at: [0, 0, 90] }],
    });
    expect(play(world, 120)).toEqual([]);
    const [{ entity }] = only('alerted', play(world, 45, AHEAD));
    play(world, 300);
    expect(Math.abs(positionOf(world, entity)[2] - depthOf(world))).toBeLessThan(5);
  });
});

test('the guide leads to what is needed, in order, and keeps quiet about the rest', () => {
  const blocks = [...corridor(12), [1, 0, 1], [1, 0, 2], [1, 0, 3], [1, 0, 4], [-1, 0, 2]];
  const world = smallMine({
    blocks,
    walls: [
      wallAfter(3, 'door', { lock: 'blue' }),
      ...[1, 2, 3].map((cube) => ({ cube, side: 'east', kind: cube === 1 ? 'secret' : 'solid' })),
      wallAfter(6, 'solid', { name: 'gate' }),
    ],
    triggers: [
      { on: 'shot', at: [0, 4.7, 60], facing: [0, -1, 0], open: ['gate'] },
      crossing(0, { say: 'Hello' }),
    ],
    objects: [
      { kind: 'red-key', at: [0, 0, 8] },
      { kind: 'blue-key', at: [-10, 0, 20] },
      { kind: 'reactor', at: [0, 0, 110] },
    ],
  });
  expect(nextErrand(world).name).toBe('blue-key');
  place(world, world.player, { at: [-10, 0, 20] });
  play(world, 1);
  expect(nextErrand(world).name).toBe('switch');
  place(world, world.player, { at: [0, 3, 40] });
  play(world, 30, { buttons: FIRE_BUTTON });
  expect(nextErrand(world).name).toBe('reactor');
});
