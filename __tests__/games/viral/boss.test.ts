import {
  cytokine,
  dose,
  guardAtom,
  injections,
  interferon,
  macrophage,
  needle,
  virus,
} from '../../../src/games/viral/archetypes';
import { FULL_PRESSURE, PRESSURE_FLOOR } from '../../../src/games/viral/rules/blood-pressure';
import { BUBBLE_SHARE } from '../../../src/games/viral/rules/boss';
import { BLAST_RADIUS, BUBBLE_RADIUS, CYCLES } from '../../../src/games/viral/rules/boss-phases';
import { vec3, vector } from '../../../src/math/vector';
import { place, spawn } from '../../../src/sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../src/sim/time';
import { addShot, BLOCK, healthOf, only, positionOf } from '../../sim/tiny-worlds';
import { allOf, moveTo, play, playUntil, quietGame, strike, VALVE } from './small-body';

const PHASES = ['guarded', 'charging', 'bubbled'];
const cycleTicks = (phase) => CYCLES[phase].reduce((sum, [, seconds]) => sum + ticksIn(seconds), 0);
const blowsOnPlayer = (world, events) => only('hurt', events).filter(({ entity }) => entity === world.player);

/** The player at the door of the heart in a thick coat, with the boss just entering a phase. */
function fight(phase) {
  const world = quietGame(VALVE + 1);
  const [boss] = allOf(world, interferon);
  const { Health } = world.components;
  Health.left[world.player] = 1e6;
  play(world, 1);
  if (phase !== 'guarded') for (const guard of allOf(world, guardAtom)) strike(world, guard, 1e6);
  if (phase === 'bubbled') Health.left[boss] = BUBBLE_SHARE * Health.full[boss];
  play(world, 1);
  expect(world.state.boss.phase).toBe(phase);
  return { world, boss };
}

const beside = (world, boss, distance) => vec3.add(vector(), positionOf(world, boss), [0, distance, 0]);

/** Fires at the boss from a distance, and gives the damage done. */
function shoot(world, boss, distance = interferon.radius + 1, shot = injections[0]) {
  const before = healthOf(world, boss);
  addShot(world, shot, { at: beside(world, boss, distance), velocity: [0, -needle.shotSpeed, 0] });
  play(world, 2 + ticksIn((distance - interferon.radius) / needle.shotSpeed));
  return before - healthOf(world, boss);
}

test('the boss and its guards are harmless and cannot be hurt until the player enters the heart', () => {
  const world = quietGame(VALVE);
  const events = allOf(world, interferon, guardAtom).flatMap((target) => strike(world, target, 1));
  events.push(...play(world, cycleTicks('guarded')));
  expect(['hurt', 'fired', 'bossWoke'].flatMap((type) => only(type, events))).toEqual([]);
  moveTo(world, VALVE + 1);
  expect(only('bossWoke', play(world, 5))).toHaveLength(1);
});

test.each([
  ['guarded', 'fired'],
  ['charging', 'bossCharged'],
  ['bubbled', 'bossBlasted'],
])('each attack while %s is announced at least a second before', (phase, attack) => {
  const { world } = fight(phase);
  const events = play(world, 2 * cycleTicks(phase));
  const warnings = only('bossWarned', events);
  const attacks = only(attack, events);
  expect(warnings.length).toBeGreaterThan(1);
  expect(attacks.length).toBeGreaterThan(1);
  for (const { tick } of attacks) {
    const notice = tick - warnings.findLast((warning) => warning.tick <= tick)?.tick;
    expect(notice).toBeGreaterThanOrEqual(ticksIn(1));
    expect(notice).toBeLessThan(cycleTicks(phase));
  }
});

describe('while guarded', () => {
  test('the boss is hurt only through its guards', () => {
    const { world, boss } = fight('guarded');
    const full = healthOf(world, boss);
    while (world.tick < cycleTicks('guarded')) expect(shoot(world, boss)).toBe(0);
    strike(world, allOf(world, guardAtom)[0], 2);
    expect(healthOf(world, boss)).toBe(full - 2);
  });

  test('a volley hits a player who stays put', () => {
    const { world } = fight('guarded');
    const [blow] = blowsOnPlayer(world, play(world, 2 * cycleTicks('guarded')));
    expect(blow.cause).toBe(cytokine.name);
  });
});

describe('while charging', () => {
  test('the boss can be hurt only while it is stunned, after it meets the wall', () => {
    const { world, boss } = fight('charging');
    expect(shoot(world, boss)).toBe(0);
    playUntil(world, 'bossWarned');
    expect(shoot(world, boss)).toBe(0);
    playUntil(world, 'bossCharged');
    expect(only('hurt', strike(world, boss, 1))).toEqual([]);
    const events = playUntil(world, 'bossSlammed');
    const bump = only('hitWall', events).find(({ entity }) => entity === boss);
    expect(only('bossSlammed', events)[0].tick).toBe(bump.tick + 1);
    expect(shoot(world, boss)).toBe(injections[0].harm.damage);
    play(world, world.state.boss.moveEndsTick - world.tick);
    expect(shoot(world, boss)).toBe(0);
  });

  test.each([
    ['hits a player who stays put', 0, [interferon.name]],
    ['misses a player who steps aside during the warning', 1.5, []],
  ])('a charge %s', (_, x, causes) => {
    const { world } = fight('charging');
    playUntil(world, 'bossWarned');
    moveTo(world, VALVE + 1, x);
    expect(blowsOnPlayer(world, playUntil(world, 'bossSlammed')).map(({ cause }) => cause)).toEqual(causes);
  });
});

test('a charge at the valve does not take the boss out of the heart', () => {
  const { world, boss } = fight('charging');
  playUntil(world, 'bossSlammed');
  expect(positionOf(world, boss)[2]).toBeGreaterThan(VALVE * BLOCK);
});

test("the boss's bulk stops its allies' shots", () => {
  const { world, boss } = fight('charging');
  place(world, world.player, { at: beside(world, boss, -interferon.radius - 3) });
  addShot(world, dose, { at: beside(world, boss, interferon.radius + 3), velocity: [0, -100, 0] });
  expect(blowsOnPlayer(world, play(world, 30))).toEqual([]);
});

describe('in its bubble', () => {
  test('nothing can fire out of it', () => {
    const { world, boss } = fight('bubbled');
    place(world, world.player, { at: beside(world, boss, BUBBLE_RADIUS + 4) });
    addShot(world, dose, { at: beside(world, boss, BUBBLE_RADIUS - 4), velocity: [0, 100, 0] });
    expect(blowsOnPlayer(world, play(world, 30))).toEqual([]);
  });

  test("the blast kills the boss's own allies", () => {
    const { world, boss } = fight('bubbled');
    playUntil(world, 'bossWarned');
    play(world, world.state.boss.moveEndsTick - world.tick - 1);
    const ally = spawn(world, macrophage, { at: beside(world, boss, BUBBLE_RADIUS - 5) });
    expect(only('killed', playUntil(world, 'bossBlasted'))).toMatchObject([{ entity: ally, cause: 'fever' }]);
  });

  test('the boss is hurt only by shots from inside the bubble', () => {
    const { world, boss } = fight('bubbled');
    expect(shoot(world, boss, BUBBLE_RADIUS + 1)).toBe(0);
    expect(shoot(world, boss, BUBBLE_RADIUS - 1)).toBe(injections[0].harm.damage);
  });

  test('no shot from outside slips through while the boss is moving', () => {
    let damage = 0;
    for (let step = 0; step < 20; step++) {
      const { world, boss } = fight('bubbled');
      world.components.Motion.velocity[boss][1] = interferon.motor.topSpeed;
      damage += shoot(world, boss, BUBBLE_RADIUS + (1 + step / 20) * needle.shotSpeed * TICK_SECONDS);
    }
    expect(damage).toBe(0);
  });

  test.each([
    ['hurts a player who stays in', BUBBLE_RADIUS - 1, 1],
    ['spares a player who has backed out', BLAST_RADIUS + 1, 0],
  ])('the blast %s', (_, distance, blows) => {
    const { world, boss } = fight('bubbled');
    place(world, world.player, { at: beside(world, boss, distance) });
    expect(blowsOnPlayer(world, playUntil(world, 'bossBlasted'))).toHaveLength(blows);
  });

  test('the warning is long enough to back out from the surface of the boss', () => {
    const [, seconds] = CYCLES.bubbled.find(([move]) => move === 'warn');
    const { topSpeed, agility } = virus.motor;
    expect(topSpeed * (seconds - 1 / agility)).toBeGreaterThan(BLAST_RADIUS - interferon.radius);
  });

  test('each level of power hurts the boss more', () => {
    const { world, boss } = fight('bubbled');
    const damages = injections.map((shot) => shoot(world, boss, interferon.radius + 2, shot));
    for (let power = 1; power < 5; power++) expect(damages[power]).toBeGreaterThan(damages[power - 1]);
  });
});

test.each([FULL_PRESSURE, PRESSURE_FLOOR])(
  'from %d, the pressure falls through three phases to zero, which wins',
  (pressure) => {
    const { world, boss } = fight('guarded');
    world.state.bloodPressure = pressure;
    const phases = new Set();
    while (world.outcome === 'running' && world.tick < ticksIn(120)) {
      phases.add(world.state.boss.phase);
      const before = { pressure: world.state.bloodPressure, health: healthOf(world, boss) };
      expect(before.pressure).toBeGreaterThan(0);
      strike(world, allOf(world, guardAtom)[0] ?? boss, world.state.tuning.bossHealth / 50);
      expect(world.state.bloodPressure < before.pressure).toBe(healthOf(world, boss) < before.health);
    }
    expect([...phases]).toEqual(PHASES);
    expect([world.state.bloodPressure, world.outcome, allOf(world, interferon)]).toEqual([0, 'won', []]);
    play(world, 60);
    expect(world.outcome).toBe('won');
  },
);

test('a player who falls beside the boss returns beyond its blast', () => {
  const { world, boss } = fight('bubbled');
  place(world, world.player, { at: beside(world, boss, interferon.radius + 3) });
  strike(world, world.player, 1e6);
  const [{ at }] = only('returned', playUntil(world, 'returned'));
  expect(vec3.distance(at, positionOf(world, boss))).toBeGreaterThanOrEqual(BLAST_RADIUS);
});

test('a game that is lost stays lost, even if a shot in flight then kills the boss', () => {
  const { world, boss } = fight('bubbled');
  world.components.Lives.left[world.player] = 1;
  strike(world, world.player, 1e6);
  strike(world, boss, 1e6);
  expect(world.outcome).toBe('lost');
});

test('a game that is won stays won, even if a shot in flight then takes the last life', () => {
  const { world, boss } = fight('bubbled');
  world.components.Lives.left[world.player] = 1;
  strike(world, boss, 1e6);
  strike(world, world.player, 1e6);
  expect(world.outcome).toBe('won');
});
