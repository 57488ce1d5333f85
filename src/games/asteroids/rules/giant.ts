import { type Entity, NOBODY } from '../../../../components/identity';
import { award } from '../../../../systems/scoring';
import { pick } from '../../../math/random';
import { lookAlong, turn } from '../../../math/rotation';
import { lerp, smoothstep } from '../../../math/scalar';
import { sin } from '../../../math/trig';
import { type Vec3, vec3, vector } from '../../../math/vector';
import { cue, referenceTo, resolve, subject } from '../../../sim/entities';
import { spawn } from '../../../sim/spawn';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { asteroid, giantTeapot, SHARD_RADIUS } from '../archetypes';
import type { StormWorld } from '../state';
import { FINALE } from '../waves';
import { FIELD_DEPTH, sendAtShip } from './courses';
import { scheduleSalvo } from './field';
import { formUp } from './formations';

/** It sweeps in to a distance, and then creeps the rest of the way. Units and seconds. */
export const APPROACH = { entranceSeconds: 4, distance: 150, seconds: 75 };
/** Its weaving, as shares of its distance. */
const WEAVE = { across: 0.26, up: 0.07 };
export const WARNING_TICKS = ticksIn(1.5);
/** Seconds that the first of what it pours takes to arrive. */
const POURING_SECONDS = 2.3;
/** The share of its own distance at which what it pours appears, clear in front of it. */
const POURING_DEPTH = 0.7;
/** Its health is shared among this many, each worse than the last. */
export const TEMPERS = 3;
/** Radians that it tips forward to pour. */
const TIP = 0.5;

/** More than can be scored in a second by keeping it alive. */
const POINTS_FOR_EACH_SECOND = 4;

const wanted = vector();

function giantSeconds(world: StormWorld, giant: Entity): number {
  return (world.tick - world.components.Identity.spawnTick[giant]) * TICK_SECONDS;
}

function placeAt(out: Vec3, seconds: number): Vec3 {
  const creeping =
    APPROACH.distance * Math.max(0, 1 - (seconds / APPROACH.seconds) * (seconds / APPROACH.seconds));
  const distance = lerp(1.5 * FIELD_DEPTH, creeping, smoothstep(0, APPROACH.entranceSeconds, seconds));
  return vec3.set(
    out,
    distance * WEAVE.across * sin(0.55 * seconds),
    distance * WEAVE.up * (1 + sin(0.9 * seconds)),
    distance,
  );
}

export function summonGiant(world: StormWorld): void {
  const giant = spawn(world, giantTeapot, { at: placeAt(wanted, 0), health: world.state.tuning.giantHealth });
  world.state.giant = referenceTo(world, giant);
  cue(world, 'giantWoke', giant);
}

function pour(world: StormWorld, giant: Entity): void {
  const { state, random } = world;
  const distance = Math.max(POURING_DEPTH * world.components.Pose.position[giant][2], APPROACH.distance / 3);
  const size = FINALE.salvoSize + state.cracks;
  for (const from of formUp(world, size, FINALE.formation, distance)) {
    const archetype = asteroid(pick(random, FINALE.shapes), SHARD_RADIUS);
    sendAtShip(world, archetype, POURING_SECONDS * state.tuning.leisure, from);
  }
  cue(world, 'giantPoured', giant);
  scheduleSalvo(world);
}

/** It cracks as each share of its health goes, and pours more from then on. */
function crackIfDue(world: StormWorld, giant: Entity): void {
  const { left, full } = world.components.Health;
  if (left[giant] * TEMPERS > full[giant] * (TEMPERS - 1 - world.state.cracks)) return;
  world.state.cracks += 1;
  cue(world, 'giantCracked', giant);
}

/** The giant weaves ever closer, and tips forward in warning before it pours. Breaking it wins. */
export function directGiant(world: StormWorld): void {
  const giant = resolve(world, world.state.giant);
  if (giant === NOBODY) return;
  if (world.events.some(({ type, entity }) => type === 'killed' && entity === giant)) {
    world.outcome = 'won';
    const secondsLeft = Math.floor(APPROACH.seconds - giantSeconds(world, giant));
    award(world, subject(world, giant), POINTS_FOR_EACH_SECOND * Math.max(0, secondsLeft));
    return;
  }
  crackIfDue(world, giant);
  const { Pose, Motion } = world.components;
  const position = Pose.position[giant];
  vec3.subtract(wanted, placeAt(wanted, giantSeconds(world, giant) + TICK_SECONDS), position);
  vec3.scale(Motion.velocity[giant], wanted, 1 / TICK_SECONDS);

  const ticksToPour = world.state.nextSalvoTick - world.tick;
  const tip =
    TIP *
    smoothstep(WARNING_TICKS, WARNING_TICKS / 2, ticksToPour) *
    smoothstep(0, WARNING_TICKS / 6, ticksToPour);
  const facing = lookAlong(Pose.rotation[giant], vec3.set(wanted, 0, 0, -1));
  turn(facing, facing, 0.3 * sin(0.55 * giantSeconds(world, giant)), -tip, 0);
  if (ticksToPour === WARNING_TICKS) cue(world, 'giantWarned', giant);
  if (ticksToPour <= 0) pour(world, giant);
}
