import { type Entity, NOBODY } from '../../../../components/identity';
import { sleep } from '../../../../systems/ai/actions';
import { useUp } from '../../../../systems/damage';
import { meetingTime } from '../../../../systems/shapes';
import { copyOf, vec3, vector } from '../../../math/vector';
import { archetypeOf, cue, referenceTo, resolve, subject } from '../../../sim/entities';
import { select } from '../../../sim/select';
import { spawn } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import { interferon } from '../archetypes';
import { heartCentre, playerIsInHeart } from '../bearings';
import { isInHeart } from '../chart';
import type { BossPhase, ViralWorld } from '../state';
import { livingGuards, orbitGuards, postGuards } from './boss-guards';
import { BUBBLE_RADIUS, CYCLES, MOVES } from './boss-phases';

/** The shares of its health that the guards hold, and at which the bubble goes up. */
const GUARDED_SHARE = 0.33;
export const BUBBLE_SHARE = 0.38;

export function summonBoss(world: ViralWorld): void {
  const health = world.state.tuning.bossHealth;
  const boss = spawn(world, interferon, { at: heartCentre(vector(), world), health });
  world.state.boss.body = referenceTo(world, boss);
  postGuards(world, boss, health * GUARDED_SHARE);
}

function phaseNow(world: ViralWorld, boss: Entity): BossPhase {
  const { Health } = world.components;
  if (world.state.boss.phase === 'dormant' && !playerIsInHeart(world)) return 'dormant';
  if (livingGuards(world).length > 0) return 'guarded';
  return Health.left[boss] > BUBBLE_SHARE * Health.full[boss] ? 'charging' : 'bubbled';
}

function beginStep(world: ViralWorld, phase: keyof typeof CYCLES, step: number): void {
  const { boss } = world.state;
  boss.phase = phase;
  boss.step = step % CYCLES[phase].length;
  const [move, seconds] = CYCLES[phase][boss.step];
  boss.move = move;
  boss.moveBeganTick = world.tick;
  boss.moveEndsTick = world.tick + ticksIn(seconds);
}

/** Takes the boss through its phases and their moves, and sets its armour to suit. */
export function directBoss(world: ViralWorld): void {
  const state = world.state.boss;
  const boss = resolve(world, state.body);
  if (boss === NOBODY) return;

  const phase = phaseNow(world, boss);
  sleep(world, boss);
  if (phase !== 'dormant') {
    if (phase !== state.phase) {
      cue(world, state.phase === 'dormant' ? 'bossWoke' : 'bossPhase', boss);
      beginStep(world, phase, 0);
    } else if (world.tick >= state.moveEndsTick) beginStep(world, phase, state.step + 1);
    MOVES[state.move](world, boss, world.tick - state.moveBeganTick);
  }
  orbitGuards(world, boss);

  const { Health, Harmful } = world.components;
  const stunned = state.move === 'stunned';
  Health.safeUntilTick[boss] = stunned || phase === 'bubbled' ? 0 : Infinity;
  if (stunned) Harmful.readyTick[boss] = state.moveEndsTick;
}

/** A charge ends when it meets the wall. The valve counts as wall, or the boss could leave the heart. */
export function slamIntoWall(world: ViralWorld): void {
  const { boss: state } = world.state;
  const boss = resolve(world, state.body);
  if (boss === NOBODY || state.move !== 'charge') return;
  const { Pose, Motion } = world.components;
  const front = vec3.scaleAndAdd(vector(), Pose.position[boss], state.aim, interferon.radius);
  if (!isInHeart(world.level.chart, world.level.cells.cellAt(front))) {
    const normal = vec3.negate(vector(), state.aim);
    world.events.push({
      type: 'hitWall',
      ...subject(world, boss),
      normal,
      speed: vec3.length(Motion.velocity[boss]),
    });
  }
  if (world.events.some(({ type, entity }) => type === 'hitWall' && entity === boss))
    state.moveEndsTick = world.tick;
}

/**
 * The bubble stops every shot that would cross it, either way. Without it, the boss's own bulk still stops
 * its allies' shots, so that nothing fires from cover that the player cannot fire back through.
 */
export function shieldBoss(world: ViralWorld): void {
  const { body, phase } = world.state.boss;
  const boss = resolve(world, body);
  if (boss === NOBODY) return;
  const { Pose, PreviousPose, Shot } = world.components;
  const bubbled = phase === 'bubbled';
  for (const shot of select(world, [Shot])) {
    const fromPlayer = archetypeOf(world, shot).side === 'player';
    if (fromPlayer && !bubbled) continue;
    const time = meetingTime(world, shot, boss, bubbled ? BUBBLE_RADIUS : interferon.radius);
    const leaving = bubbled && vec3.distance(Pose.position[shot], Pose.position[boss]) > BUBBLE_RADIUS;
    if (time > 1 || (time === 0 && !leaving)) continue;
    useUp(world, shot);
    const from = copyOf(PreviousPose.position[shot]);
    if (fromPlayer) world.events.push({ type: 'deflected', ...subject(world, boss), from });
  }
}
