import { forwardOf, lookAlong, rotation } from '../../src/math/rotation';
import { directionTo, vec3, vector } from '../../src/math/vector';
import { FIRE_BUTTON } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import {
  addPlayer,
  ball,
  blockLevel,
  blocks,
  bullet,
  gapBetween,
  healthOf,
  motor,
  only,
  positionOf,
  runTicks,
  ship,
  speedOf,
  tinyWorld,
} from '../sim/tiny-worlds';

const fighter = (style = {}) => ({
  ...ball,
  motor: { ...motor, topSpeed: 20, turnRate: 2, cruises: true },
  weapon: { shots: [{ ...bullet, side: 'enemy', lifeTicks: 60 }], shotSpeed: 90, reloadTicks: 30 },
  behaviour: { kind: 'fighter', range: 50, ...style },
});

/** The player hangs still, and a fighter comes at their nose. */
function headOn(style, level) {
  const world = tinyWorld(level);
  addPlayer(world, { ...ship, health: 999 });
  const placement = { at: [0, 0, 80], facing: lookAlong(rotation(), [0, 0, -1]), velocity: [0, 0, -20] };
  return { world, foe: spawn(world, fighter(style), placement) };
}

test('a fighter never stops or rams, fires only within its range, and comes round for more runs', () => {
  const { world, foe } = headOn();
  let [passes, wasNear] = [0, false];
  for (let tick = 0; tick < 1200; tick++) {
    const events = runTicks(world, 1);
    const gap = gapBetween(world, foe, world.player);
    if (only('fired', events).length > 0) expect(gap).toBeLessThan(50);
    expect(gap).toBeGreaterThan(2.1);
    expect(speedOf(world, foe)).toBeGreaterThan(15);
    if (gap < 15 && !wasNear) passes += 1;
    wasNear = gap < 15;
  }
  expect(passes).toBeGreaterThanOrEqual(3);
  expect(healthOf(world, world.player)).toBeLessThan(999 - passes);
});

test('one that flanks holds its fire until it is behind', () => {
  const { world, foe } = headOn({ flanks: { range: 30, haste: 0.5 } });
  while (only('fired', runTicks(world, 1)).length === 0 && world.tick < 900);
  const bearing = directionTo(vector(), positionOf(world, world.player), positionOf(world, foe));
  expect(world.tick).toBeLessThan(900);
  expect(vec3.dot(bearing, forwardOf(vector(), world.components.Pose.rotation[world.player]))).toBeLessThan(
    -0.5,
  );
});

test.each([
  [{}, 2],
  [{ dodges: { haste: 1.5, restTicks: 60 } }, 3],
])('a shot down the nose of a fighter with %j leaves it %i health', (style, health) => {
  const { world, foe } = headOn(style);
  runTicks(world, 1, { buttons: FIRE_BUTTON });
  runTicks(world, 90);
  expect(healthOf(world, foe)).toBe(health);
});

test('it flies round what cannot be moved', () => {
  const { world, foe } = headOn();
  const rock = spawn(world, { name: 'rock', side: 'neutral', radius: 6, mass: Infinity }, { at: [0, 0, 40] });
  for (let tick = 0; tick < 200; tick++) {
    runTicks(world, 1);
    expect(gapBetween(world, foe, rock)).toBeGreaterThan(7.1);
  }
  expect(positionOf(world, foe)[2]).toBeLessThan(30);
});

test('it turns away from walls', () => {
  const { world, foe } = headOn({}, { space: blockLevel(blocks([-2, -2, -2], [2, 2, 4])).space });
  expect(only('hitWall', runTicks(world, 1200)).filter(({ entity }) => entity === foe)).toEqual([]);
});

test('a turret with a rate of turn swings no faster', () => {
  const world = tinyWorld();
  addPlayer(world, ship, { at: [20, 0, -1] });
  const slow = {
    ...ball,
    motor: { kind: 'turret', reach: Math.PI, turnRate: 1 },
    behaviour: { kind: 'sniper', range: 50 },
  };
  const turret = spawn(world, slow, { at: [0, 0, 0] });
  runTicks(world, 60);
  expect(forwardOf(vector(), world.components.Pose.rotation[turret])[2]).toBeCloseTo(Math.cos(1), 3);
});
