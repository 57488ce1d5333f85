import { antibody, ENEMIES, macrophage, tCell } from '../../../src/games/viral/archetypes';
import { TUNING } from '../../../src/games/viral/difficulty';
import { CLUSTER_SIZE, spawnEnemies, spawnSquad } from '../../../src/games/viral/rules/spawning';
import { archetypeOf, isAsleep } from '../../../src/sim/entities';
import { DIFFICULTIES } from '../../../src/sim/setup';
import { despawn } from '../../../src/sim/spawn';
import { ticksIn } from '../../../src/sim/time';
import { removeDoomed } from '../../../systems/lifetime';
import { BLOCK, only, positionOf } from '../../sim/tiny-worlds';
import { BRANCHES, mindsIn, moveTo, play, playUntil, quietGame, strike, VALVE } from './small-body';

function stirredGame(z, setup = {}) {
  const world = quietGame(z, setup);
  play(world, 1);
  world.state.calmLeft = 1;
  return world;
}

/** The kinds in each wave that comes to a player who stays put and clears each one at once. */
function wavesAt(z, minutes, { phase, ...setup } = {}) {
  const world = stirredGame(z, setup);
  if (phase) world.state.boss.phase = phase;
  const waves = [];
  for (let tick = 0; tick < ticksIn(60 * minutes); tick++) {
    const before = world.spawned;
    spawnEnemies(world);
    if (world.spawned === before) continue;
    const wave = mindsIn(world);
    const { squad } = world.components.Mind;
    waves.push({
      kinds: wave.map((e) => archetypeOf(world, e)),
      squads: new Set(wave.map((e) => squad[e])).size,
    });
    for (const enemy of wave) despawn(world, enemy);
  }
  return waves;
}

test('all five kinds come, at random, and T-cells come as one cluster', () => {
  const waves = wavesAt(VALVE - 1, 15);
  expect(new Set(waves.flatMap(({ kinds }) => kinds))).toEqual(new Set(ENEMIES));
  for (const wave of waves.filter(({ kinds }) => kinds.includes(tCell))) {
    expect(wave).toEqual({ kinds: Array(CLUSTER_SIZE).fill(tCell), squads: 1 });
  }
  expect(wavesAt(VALVE - 1, 2, { seed: 2 })).not.toEqual(wavesAt(VALVE - 1, 2, { seed: 3 }));
});

test('enemies come faster in the heart', () => {
  expect(wavesAt(VALVE + 1, 4).length).toBeGreaterThan(1.25 * wavesAt(VALVE - 1, 4).length);
});

test("they come faster with each of the boss's phases", () => {
  const [first, second, third] = ['guarded', 'charging', 'bubbled'].map(
    (phase) => wavesAt(VALVE + 1, 4, { phase }).length,
  );
  expect(second).toBeGreaterThan(1.15 * first);
  expect(third).toBeGreaterThan(1.15 * second);
});

test('the first to come is the big, slow one, which never dodges', () => {
  expect(new Set(wavesAt(0, 2).flatMap(({ kinds }) => kinds))).toEqual(new Set([macrophage]));
});

test.each(DIFFICULTIES)('on %s, enemies come at its pace, and not while too many are awake', (difficulty) => {
  const { spawnSeconds, mostAwake } = TUNING[difficulty];
  expect(Math.abs(wavesAt(5, spawnSeconds, { difficulty }).length - 60)).toBeLessThan(6);

  const world = stirredGame(5, { difficulty });
  spawnSquad(world, antibody, mostAwake);
  world.state.calmLeft = 0;
  spawnEnemies(world);
  expect(mindsIn(world)).toHaveLength(mostAwake);
});

test('new ground brings enemies sooner than ground already covered', () => {
  const world = stirredGame(1);
  const spawnsOnTheWay = () => {
    const before = world.spawned;
    for (let z = 1; z < VALVE; z++) {
      moveTo(world, z);
      play(world, 1);
      for (const enemy of mindsIn(world)) despawn(world, enemy);
    }
    return world.spawned - before;
  };
  expect(spawnsOnTheWay()).toBeGreaterThan(5);
  expect(spawnsOnTheWay()).toBeLessThanOrEqual(CLUSTER_SIZE);
});

test.each([1, CLUSTER_SIZE])('endless spawning, %d at a time, never fills the world', (size) => {
  const world = quietGame();
  while (world.spawned < world.capacity) {
    spawnSquad(world, tCell, size);
    removeDoomed(world);
  }
  expect(mindsIn(world).length).toBeLessThan(world.capacity / 2);
});

describe('a lurker', () => {
  const [, branch] = BRANCHES;

  /** The first biter to hide in the mouth of the branch ahead. */
  function ambush() {
    const world = quietGame(branch - 2);
    for (let attempt = 0; attempt < 200; attempt++) {
      world.state.calmLeft = 0;
      spawnEnemies(world);
      world.state.calmLeft = Infinity;
      const [lurker] = mindsIn(world);
      const lurks = world.components.Mind.orders[lurker][0]?.type === 'lurk';
      if (lurks && archetypeOf(world, lurker).harm && positionOf(world, lurker)[0] < 1.5 * BLOCK)
        return { world, lurker };
      for (const enemy of mindsIn(world)) despawn(world, enemy);
    }
    throw new Error('Nothing lurked');
  }

  test('keeps to its side branch while the player faces it, and falls on their back once they pass', () => {
    const { world, lurker } = ambush();
    expect(only('ambushed', play(world, ticksIn(5)))).toEqual([]);
    expect(isAsleep(world, lurker)).toBe(false);
    expect(positionOf(world, lurker)[0]).toBeGreaterThan(BLOCK / 2);

    moveTo(world, branch + 1);
    expect(only('ambushed', play(world, 1))).toMatchObject([{ entity: lurker }]);
    const [bite] = only('hurt', playUntil(world, 'hurt', ticksIn(8)));
    expect(bite.entity).toBe(world.player);
    expect(bite.from[2]).toBeLessThan(bite.at[2]);
  });

  test('comes out when it is shot', () => {
    const { world, lurker } = ambush();
    strike(world, lurker, 0.1);
    expect(only('ambushed', play(world, 1))).toHaveLength(1);
  });
});
