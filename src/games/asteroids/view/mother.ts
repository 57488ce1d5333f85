import { NOBODY } from '../../../../components/identity';
import { between, pick, pointInBall } from '../../../math/random';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import { resolve } from '../../../sim/entities';
import type { GameEvent } from '../../../sim/events';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';
import type { Shake } from '../../../view/shake';
import { giantTeapot } from '../archetypes';
import { WARNING_TICKS } from '../rules/giant';
import type { StormCue, StormWorld } from '../state';
import type { Shatter } from './effects';

/** Places on her model. Each crack opens two more of the leaks. */
const SPOUT: ReadonlyVec3 = [0, -0.03, 1.25];
const VENTS: readonly ReadonlyVec3[] = [
  [0.45, 0.66, 0],
  [-0.45, 0.66, 0],
];
const LEAKS: readonly ReadonlyVec3[] = [
  [0.62, -0.3, 0.38],
  [-0.55, 0.42, 0.38],
  [-0.6, -0.36, 0.36],
  [0.5, 0.46, 0.4],
];
const LEAKS_A_CRACK = 2;

const STEAM: Colour = [0.75, 0.7, 0.9];
const TEA: Colour = [1, 0.42, 0.06];
const PIECES: readonly Colour[] = [[1, 0.9, 0.85], [0.08, 0.16, 1], [1, 0.55, 0.1], TEA];

const PUFF: Effect = [{ shape: 'puff', count: 1, seconds: 1.1, size: [0.4, 2], speed: 2, brightness: 0.9 }];
const JET: Effect = [
  {
    shape: 'puff',
    count: 1,
    seconds: 0.7,
    size: [0.5, 1.4],
    speed: 2,
    brightness: 2,
    coolsTo: [0.3, 0.02, 0],
  },
  { shape: 'glow', count: 2, seconds: 0.7, size: [0.3, 0.1], speed: 6, brightness: 6, streak: 0.04 },
];
const DROP: Effect = [{ shape: 'glow', count: 1, seconds: 0.9, size: [1, 1.4], brightness: 2.2 }];
const SHOCK: Effect = [
  { shape: 'glow', count: 1, seconds: 0.6, size: [1, 2.5], brightness: 4, lightReach: 5 },
  { shape: 'ring', count: 2, seconds: 1.1, size: [0.6, 3], brightness: 2 },
];

/** Ticks between puffs: as she simmers, and as she comes to the boil. */
const PUFF_TICKS = { calm: 8, boiling: 2 };
/** Units a second. */
const JET_SPEED = 65;
const DROPS_A_STREAM = 14;
const BREAKING = { bursts: 12, secondsApart: 0.11 };

/** The giant's steam, her tea, her cracks and her end. */
export function createMother(
  { particles, random }: Painter,
  world: StormWorld,
  shatter: Shatter,
  shake: Shake,
) {
  const { Pose } = world.components;
  const [centre, spout, point, drift] = [vector(), vector(), vector(), vector()];
  let burstsLeft = 0;
  let untilBurst = 0;

  function placeOn(out: Vec3, spot: ReadonlyVec3): Vec3 {
    vec3.transformQuat(out, spot, Pose.rotation[resolve(world, world.state.giant)]);
    return vec3.scaleAndAdd(out, centre, out, giantTeapot.radius);
  }

  function vent(spot: ReadonlyVec3, effect: Effect, colour: Colour, size: number): void {
    vec3.normalize(drift, vec3.subtract(drift, placeOn(point, spot), centre));
    particles.emit(effect, point, colour, size, vec3.scale(drift, drift, JET_SPEED));
  }

  function simmer(): void {
    const { tick, state } = world;
    const isBoiling = state.nextSalvoTick - tick <= WARNING_TICKS;
    if (tick % PUFF_TICKS[isBoiling ? 'boiling' : 'calm'] === 0)
      for (const spot of VENTS) vent(spot, PUFF, STEAM, isBoiling ? 5 : 3.5);
    if (isBoiling && tick % 4 === 0) vent(SPOUT, JET, TEA, 2.5);
    if (tick % 5 === 0)
      for (let leak = 0; leak < LEAKS_A_CRACK * state.cracks; leak++) vent(LEAKS[leak], JET, TEA, 3);
  }

  /** Tea arcs from the spout to where each of a salvo appears. */
  function pourTo(at: ReadonlyVec3): void {
    for (let drop = 1; drop <= DROPS_A_STREAM; drop++) {
      const share = drop / DROPS_A_STREAM;
      vec3.lerp(point, placeOn(spout, SPOUT), at, share)[1] += 24 * share * (1 - share);
      particles.emit(DROP, point, TEA, 1.6 + 2.6 * share * share);
    }
  }

  function show(event: GameEvent<StormCue>): void {
    if (event.type === 'killed' && event.archetype === giantTeapot) {
      particles.emit(SHOCK, event.at, TEA, giantTeapot.radius);
      burstsLeft = BREAKING.bursts;
    }
    if (event.type !== 'cue') return;
    if (event.cue === 'giantPoured') shake.knock(0.6);
    if (event.cue === 'threat' && vec3.length(event.at) < vec3.length(centre)) pourTo(event.at);
    if (event.cue !== 'giantCracked') return;
    const opened = LEAKS_A_CRACK * world.state.cracks;
    for (const spot of LEAKS.slice(opened - LEAKS_A_CRACK, opened))
      shatter(placeOn(point, spot), PIECES[0], 7);
    shake.knock(1.5);
  }

  return {
    react(): void {
      const giant = resolve(world, world.state.giant);
      if (giant !== NOBODY) {
        vec3.copy(centre, Pose.position[giant]);
        simmer();
      }
      if (world.state.giant !== NOBODY) world.events.forEach(show);
    },
    /** She goes in a chain of bursts, after the rules have stopped. */
    draw(seconds: number): void {
      untilBurst -= seconds;
      if (burstsLeft === 0 || untilBurst > 0) return;
      burstsLeft -= 1;
      untilBurst = BREAKING.secondsApart;
      pointInBall(drift, random);
      vec3.scaleAndAdd(point, centre, drift, giantTeapot.radius);
      shatter(point, pick(random, PIECES), between(random, 9, 15), vec3.scale(drift, drift, JET_SPEED));
      shake.knock(1.5);
    },
  };
}
