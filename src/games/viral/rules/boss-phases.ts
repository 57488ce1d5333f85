import type { Entity } from '../../../../components/identity';
import { hoverAt, thrust, turnToward } from '../../../../systems/ai/actions';
import { launch } from '../../../../systems/weapons';
import { cos, sin, TAU } from '../../../math/trig';
import { copyOf, directionTo, perpendicular, vec3, vector } from '../../../math/vector';
import { cue } from '../../../sim/entities';
import { selectAwake } from '../../../sim/select';
import { ticksIn } from '../../../sim/time';
import { cytokine } from '../archetypes';
import { heartCentre, playerPosition } from '../bearings';
import type { BossMove, BossPhase, ViralWorld } from '../state';

/** Units. In the last phase, shots from outside the bubble stop at it, and the blast fills it. */
export const BUBBLE_RADIUS = 25;
export const BLAST_RADIUS = BUBBLE_RADIUS + 2;
const BLAST_DAMAGE = 60;

const VOLLEY = { everyTicks: ticksIn(0.5), ringSize: 7, ringSlope: 0.42, speed: 24 };
/** A multiple of its top speed. */
const CHARGE_HASTE = 5;

/** Each phase repeats a cycle of moves, each of which lasts so many seconds. */
export const CYCLES: Record<Exclude<BossPhase, 'dormant'>, readonly (readonly [BossMove, number])[]> = {
  guarded: [
    ['wait', 4.5],
    ['warn', 1.5],
    ['volley', 1.2],
  ],
  charging: [
    ['wait', 2],
    ['warn', 2.2],
    ['charge', 3],
    ['stunned', 5],
  ],
  bubbled: [
    ['wait', 6],
    ['warn', 2.6],
    ['blast', 0.8],
  ],
};

const centre = vector();
const side = vector();
const above = vector();
const direction = vector();

function holdTheCentre(world: ViralWorld, boss: Entity): void {
  hoverAt(world, boss, heartCentre(centre, world));
  turnToward(world, boss, playerPosition(world));
}

function aimAtPlayer(world: ViralWorld, boss: Entity): void {
  directionTo(world.state.boss.aim, world.components.Pose.position[boss], playerPosition(world));
}

/** One shot down the middle and a ring round it, so that the safe place is between the two. */
function fireRing(world: ViralWorld, boss: Entity, twist: number): void {
  const { aim } = world.state.boss;
  launch(world, boss, cytokine, aim, VOLLEY.speed);
  vec3.cross(above, aim, perpendicular(side, aim));
  for (let shot = 0; shot < VOLLEY.ringSize; shot++) {
    const angle = twist + (TAU * shot) / VOLLEY.ringSize;
    vec3.scaleAndAdd(direction, aim, side, VOLLEY.ringSlope * cos(angle));
    vec3.scaleAndAdd(direction, direction, above, VOLLEY.ringSlope * sin(angle));
    launch(world, boss, cytokine, vec3.normalize(direction, direction), VOLLEY.speed);
  }
}

/** The fever spares nobody, the boss's own allies included. */
function blast(world: ViralWorld, boss: Entity): void {
  const { Pose, Mind } = world.components;
  const from = copyOf(Pose.position[boss]);
  cue(world, 'bossBlasted', boss);
  for (const target of [world.player, ...selectAwake(world, [Mind])]) {
    if (vec3.distance(from, Pose.position[target]) > BLAST_RADIUS) continue;
    world.blows.push({ target, damage: BLAST_DAMAGE, cause: 'fever', from });
  }
}

/** What the boss does on each tick of a move, given the ticks since the move began. */
export const MOVES: Record<BossMove, (world: ViralWorld, boss: Entity, elapsed: number) => void> = {
  wait: holdTheCentre,
  warn(world, boss, elapsed) {
    if (elapsed > 0) return;
    // The aim is fixed as the warning starts, so that the whole warning is time to get clear.
    aimAtPlayer(world, boss);
    cue(world, 'bossWarned', boss);
  },
  volley(world, boss, elapsed) {
    holdTheCentre(world, boss);
    if (elapsed % VOLLEY.everyTicks === 0) fireRing(world, boss, elapsed);
  },
  charge(world, boss, elapsed) {
    if (elapsed === 0) cue(world, 'bossCharged', boss);
    thrust(world, boss, world.state.boss.aim, CHARGE_HASTE);
  },
  stunned(world, boss, elapsed) {
    if (elapsed > 0) return;
    vec3.scale(world.components.Motion.velocity[boss], world.state.boss.aim, -CHARGE_HASTE);
    cue(world, 'bossSlammed', boss);
  },
  blast(world, boss, elapsed) {
    if (elapsed === 0) blast(world, boss);
  },
};
