import { type Entity, NOBODY } from '../../../../components/identity';
import { rest } from '../../../../systems/ai/actions';
import { useUp } from '../../../../systems/damage';
import { copyOf, vec3, vector } from '../../../math/vector';
import { archetypeOf, cue, referenceTo, resolve, subject } from '../../../sim/entities';
import { select } from '../../../sim/select';
import { spawn } from '../../../sim/spawn';
import { ticksIn } from '../../../sim/time';
import { timeToReach } from '../../../space/spheres';
import { interferon } from '../archetypes';
import { heartCentre, playerIsInHeart } from '../bearings';
import type { BossPhase, ViralWorld } from '../state';
import { livingGuards, orbitGuards, postGuards } from './boss-guards';
import { BUBBLE_RADIUS, CYCLES, MOVES } from './boss-phases';

/** The shares of its health that the guards hold, and at which the bubble goes up. */
const GUARDED_SHARE = 0.33;
export const BUBBLE_SHARE = 0.38;

const path = vector();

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
  rest(world, boss);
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

/** A charge ends when it meets the wall. */
export function slamIntoWall(world: ViralWorld): void {
  const { boss } = world.state;
  const slammed = world.events.some(({ type, archetype }) => type === 'hitWall' && archetype === interferon);
  if (slammed && boss.move === 'charge') boss.moveEndsTick = world.tick;
}

/** Stops each of the player's shots that crosses into the bubble from outside. */
export function raiseBubble(world: ViralWorld): void {
  const boss = resolve(world, world.state.boss.body);
  if (boss === NOBODY || world.state.boss.phase !== 'bubbled') return;
  const { Pose, PreviousPose, Shot } = world.components;
  for (const shot of select(world, [Shot])) {
    if (archetypeOf(world, shot).side !== 'player') continue;
    const from = PreviousPose.position[shot];
    const centre = PreviousPose.position[boss];
    vec3.subtract(path, Pose.position[shot], from);
    vec3.add(path, vec3.subtract(path, path, Pose.position[boss]), centre);
    const time = timeToReach(from, path, centre, BUBBLE_RADIUS);
    if (time === 0 || time > 1) continue;
    useUp(world, shot);
    world.events.push({ type: 'deflected', ...subject(world, boss), from: copyOf(from) });
  }
}
