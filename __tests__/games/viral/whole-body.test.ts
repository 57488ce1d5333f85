import { query } from 'bitecs';
import { doughnut, gem, virus } from '../../../src/games/viral/archetypes';
import { playerIsInHeart, settingOutFrom } from '../../../src/games/viral/bearings';
import { TUNING } from '../../../src/games/viral/difficulty';
import { game } from '../../../src/games/viral/game';
import { SPAWN_RANGE, spawnEnemies } from '../../../src/games/viral/rules/spawning';
import { pick, randomDirection, seededRandom } from '../../../src/math/random';
import { vec3, vector } from '../../../src/math/vector';
import { FIRST_CHEAT, NO_COMMAND, TOGGLE_CHEATS } from '../../../src/sim/command';
import { archetypeOf } from '../../../src/sim/entities';
import { hashWorld } from '../../../src/sim/hash';
import { pilotFor, startRun } from '../../../src/sim/run';
import { select, selectAwake } from '../../../src/sim/select';
import { PILOTS } from '../../../src/sim/setup';
import { despawn, place } from '../../../src/sim/spawn';
import { ticksIn } from '../../../src/sim/time';
import { createHit } from '../../../src/space/space';
import { travel } from '../../../systems/movement';
import { gapBetween, positionOf } from '../../sim/tiny-worlds';
import { allOf, mindsIn, newGame, play } from './small-body';

const [stage] = game.stages;
let body = null;
let contains = null;

beforeAll(async () => {
  body = await stage.build();
  contains = stage.containment(body);
});

function isClearOfWalls(world, entity) {
  const at = positionOf(world, entity);
  const { radius } = archetypeOf(world, entity);
  return contains(at) && world.level.space.clearance(at, radius) > radius - 1e-3;
}

const cellOf = (world, entity) => world.level.cells.cellAt(positionOf(world, entity));

test.each([1, 2, 3])(
  'with seed %d, all begins inside, with gems and doughnuts scattered through the body',
  (seed) => {
    const world = newGame({ seed }, body);
    const { depthInBranch, junction, route } = world.level.chart;
    expect(
      [...select(world, [world.components.Pose])].filter((entity) => !isClearOfWalls(world, entity)),
    ).toEqual([]);
    expect(playerIsInHeart(world)).toBe(false);

    const gems = allOf(world, gem).map((entity) => cellOf(world, entity));
    const places = gems.map((cell) => junction[cell] / route.length);
    expect(gems.length).toBeGreaterThan(TUNING.normal.hiddenGems);
    expect(gems.filter((cell) => depthInBranch[cell] > 0).length).toBeGreaterThan(
      TUNING.normal.hiddenGems / 2,
    );
    expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(0.4);
    expect(allOf(world, doughnut).length).toBeGreaterThanOrEqual(4);
  },
);

test('all along the route, spawns are near the player and inside, and a good share lurk in side branches', () => {
  const world = newGame({}, body);
  const { route, depthInBranch } = world.level.chart;
  const widestCell = Math.max(...body.graph.clearances);
  const spawns = [];
  for (const cell of route) {
    place(world, world.player, settingOutFrom(world, cell));
    play(world, 1);
    for (let wave = 0; wave < 5; wave++) {
      for (const enemy of mindsIn(world)) despawn(world, enemy);
      world.state.calmLeft = 0;
      spawnEnemies(world);
      const enemies = mindsIn(world);
      expect(enemies.filter((enemy) => !isClearOfWalls(world, enemy))).toEqual([]);
      const gaps = enemies.map((enemy) => gapBetween(world, enemy, world.player));
      const lurks = world.components.Mind.orders[enemies[0]][0]?.type === 'lurk';
      spawns.push({ gaps, lurks, inBranch: depthInBranch[cellOf(world, enemies[0])] > 0 });
    }
  }
  const gaps = spawns.flatMap((wave) => wave.gaps);
  expect(Math.max(...gaps)).toBeLessThan(SPAWN_RANGE[1] + widestCell);
  expect(Math.min(...gaps)).toBeGreaterThan(5 * virus.radius);
  expect(spawns.filter(({ lurks, inBranch }) => lurks && inBranch).length / spawns.length).toBeGreaterThan(
    0.15,
  );
});

test('nothing is hurled through the curved walls, and nothing that meets them sticks', () => {
  const world = newGame({}, body);
  const { player, level } = world;
  const random = seededRandom(1);
  const hit = createHit();
  const shares = [];
  for (const cell of level.chart.route) {
    place(world, player, settingOutFrom(world, cell));
    const at = positionOf(world, player);
    const direction = randomDirection(vector(), random);
    if (!level.space.sweep(at, vec3.scale(vector(), direction, 500), virus.radius, hit))
      throw new Error('No wall');
    travel(world, player, vec3.scale(vector(), direction, hit.distance));
    const along = vec3.normalize(
      vector(),
      vec3.cross(vector(), hit.normal, randomDirection(vector(), random)),
    );
    const from = vec3.copy(vector(), at);
    travel(world, player, vec3.scaleAndAdd(vector(), vec3.scale(along, along, 0.2), hit.normal, -0.1));
    shares.push(vec3.distance(from, at) / 0.2);

    for (let hurl = 0; hurl < 10; hurl++) {
      travel(
        world,
        player,
        vec3.scale(direction, randomDirection(direction, random), pick(random, [1, 30, 1e4])),
      );
      expect(isClearOfWalls(world, player)).toBe(true);
    }
  }
  expect(Math.min(...shares)).toBeGreaterThan(0.6);
});

describe('runs', () => {
  const cheat = (key) => FIRST_CHEAT + game.cheats.findIndex((candidate) => candidate.key === key);

  /** A run that opens with enemies about, and a function that plays a tick of it. */
  function flight(seed, name = 'novice', keys = 'ggc') {
    const run = startRun(game, body, { game: game.id, stage: 0, seed, difficulty: 'normal' });
    for (const asked of [TOGGLE_CHEATS, ...[...keys].map(cheat)]) run.step({ ...NO_COMMAND, cheat: asked });
    const pilot = pilotFor(game, name, run);
    return { world: run.world, run, pilot, step: () => run.step(pilot()) };
  }

  function hashAfterFlying({ world, step }, betweenTicks = (_world) => {}) {
    for (let tick = 0; tick < ticksIn(10); tick++) {
      step();
      betweenTicks(world);
    }
    return hashWorld(world);
  }

  test('the same seed gives the same hash, and another seed another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => hashAfterFlying(flight(seed)));
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('neither another world nor a reader of this one changes a run', () => {
    const neighbour = flight(2, 'ace', 'hc');
    const disturbed = hashAfterFlying(flight(1), (world) => {
      neighbour.step();
      for (const component of Object.values(world.components)) {
        query(world, [component]);
        selectAwake(world, [component]);
      }
    });
    expect(disturbed).toBe(hashAfterFlying(flight(1)));
  });

  test.each(
    PILOTS.flatMap((name) => [
      [name, 'ggc'],
      [name, 'hg'],
    ]),
  )('%s acts through commands alone, after the cheats %s', (name, keys) => {
    const piloted = flight(3, name, keys);
    const copied = flight(3, 'idle', keys);
    for (let tick = 0; tick < ticksIn(10); tick++) {
      const command = piloted.pilot();
      expect(command.cheat).toBe(0);
      piloted.run.step(command);
      copied.run.step(command);
    }
    expect(hashWorld(piloted.world)).toBe(hashWorld(copied.world));
  });
});
