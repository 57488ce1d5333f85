import { createFreeCamera } from '../../src/app/replay/free-camera';
import { createReel } from '../../src/app/replay/reel';
import { buildArena } from '../../src/cli/headless';
import { pointInBall, seededRandom } from '../../src/math/random';
import { UNTURNED } from '../../src/math/rotation';
import { vec3, vector } from '../../src/math/vector';
import { hashWorld } from '../../src/sim/hash';
import { pilotFor, startRun } from '../../src/sim/run';
import { openSpace } from '../../src/space/space';
import { SETUP, STAGE_TICKS, twoStages } from '../sim/tiny-game';
import { hairpin } from '../sim/tiny-worlds';
import { expectJumpsToMatchPlay } from './reel-laws';

const never = () => false;

/** Plays to the end, and gives a reel of that with the hash at each place on it. */
async function played(setup = SETUP, knowsCheckpoint = false) {
  const game = twoStages();
  const builds = (await buildArena(game, SETUP)).stages.map(({ built }) => built);
  const run = startRun(game, builds[setup.stage], setup);
  const pilot = pilotFor(game, 'ace', run);
  const hashes = [hashWorld(run.world)];
  while (run.world.outcome === 'running') {
    run.step(pilot());
    hashes.push(hashWorld(run.world));
    if (run.isBetweenStages()) run.enterNextStage(builds[run.stage + 1]);
  }
  const checkpoint = knowsCheckpoint ? run.checkpoint : undefined;
  return { run, hashes, reel: createReel(game, builds, JSON.parse(run.record('test')), checkpoint) };
}

test('a reel winds either way across stages to just what was played, and leaves the run alone', async () => {
  const { run, hashes, reel } = await played();
  expect(reel.length).toBe(2 * STAGE_TICKS);
  for (const place of [STAGE_TICKS + 1, STAGE_TICKS, 2 * STAGE_TICKS, 7, STAGE_TICKS + 300, 0]) {
    expect(reel.windTo(place, never)).toBe(true);
    expect([reel.run.stage, hashWorld(reel.run.world)]).toEqual([Number(place > STAGE_TICKS), hashes[place]]);
  }
  expect(hashWorld(run.world)).toBe(hashes.at(-1));
});

test('winding stops when its time is up, goes on from there, and never passes the end', async () => {
  const { hashes, reel } = await played();
  let ticks = 0;
  let slices = 1;
  while (!reel.windTo(Infinity, () => ++ticks % 100 === 0)) slices += 1;
  reel.step();
  expect([slices, reel.position]).toEqual([(2 * STAGE_TICKS) / 100, 2 * STAGE_TICKS]);
  expect(hashWorld(reel.run.world)).toBe(hashes.at(-1));
});

function ticksToWind(reel, place) {
  let ticks = 0;
  reel.windTo(place, () => ++ticks < 0);
  return ticks;
}

test('a jump to anywhere that has been wound past plays two seconds at most', async () => {
  const { reel } = await played();
  reel.windTo(reel.length, never);
  for (const place of [reel.length - 1, 200, STAGE_TICKS + 200, STAGE_TICKS])
    expect(ticksToWind(reel, place)).toBeLessThanOrEqual(120);
});

test('a first jump into the last stage plays only that stage', async () => {
  const { hashes, reel } = await played(SETUP, true);
  expect(ticksToWind(reel, STAGE_TICKS + 30)).toBe(30);
  expect(hashWorld(reel.run.world)).toBe(hashes[STAGE_TICKS + 30]);
});

test.each(['asteroids', 'mine'])('a replay of %s jumps either way to just what was played', (id) =>
  expectJumpsToMatchPlay(id, { seconds: 30, jumps: 8 }),
);

test('a run from a checkpoint replays from that checkpoint', async () => {
  const { hashes, reel } = await played((await played()).run.checkpoint);
  expect([reel.length, reel.run.stage, reel.run.world.score]).toEqual([STAGE_TICKS, 1, 5]);
  reel.windTo(reel.length, never);
  expect(hashWorld(reel.run.world)).toBe(hashes.at(-1));
});

test('the free camera keeps its distance from the walls, however it is flown', () => {
  const level = hairpin(2);
  const camera = createFreeCamera({ position: vector(), facing: UNTURNED }, 1);
  const random = seededRandom(1);
  const thrust = vector();
  const gaps = [];
  for (let frame = 0; frame < 3000; frame++) {
    if (frame % 20 === 0) vec3.scale(thrust, pointInBall(thrust, random), 6);
    camera.turn(0.02, 0);
    camera.fly(level, thrust, 0.1);
    gaps.push(level.contains(camera.position) ? level.space.clearance(camera.position, 9) : -1);
  }
  expect(Math.min(...gaps)).toBeCloseTo(1, 1);
});

test('over land, the free camera stays above the water and in reach of the middle', () => {
  const level = { space: openSpace, land: { heightAt: () => -5, waterLevel: 2 } };
  const camera = createFreeCamera({ position: vector(0, 9, 0), facing: UNTURNED }, 1);
  for (let frame = 0; frame < 300; frame++) camera.fly(level, [0, -1, 1], 0.1);
  expect(camera.position[1]).toBe(3);
  expect(camera.position[2]).toBeCloseTo(120, 0);
});
