import { NOBODY } from '../../../../components/identity';
import { cheatLines, commonReadouts, type HudModel, type Readout } from '../../../hud/model';
import { inForce } from '../../../input/in-force';
import { inWords, keyName } from '../../../input/key-names';
import type { Action } from '../../../sim/bindings';
import { capitalised } from '../../../sim/text';
import { ticksIn } from '../../../sim/time';
import type { Frame } from '../../../view/presentation';
import { WEAPON_NAMES } from '../archetypes';
import { bindings } from '../bindings';
import { cheats } from '../cheats';
import { ROUNDS } from '../rounds';
import { landscapeOf, quotaOf, secondsLeft } from '../rules/clock';
import { ducksIn } from '../rules/ducks';
import { GOLDEN, goldenDuckIn } from '../rules/golden-duck';
import { multiplierOf, STREAK_STEP } from '../rules/scoring';
import type { HuntWorld } from '../state';
import { card } from './card';
import { grouped } from './tally';
import type { View } from './viewpoint';

/** Seconds left at which the clock becomes a warning. */
export const HURRY_SECONDS = 8;
const INVERSION_HINT_TICKS = ticksIn(8);
const HINT_TICKS = ticksIn(16);
const ANNOUNCING_TICKS = ticksIn(3);

const key = (action: Action) => keyName(bindings, action);

/** The gauge fills toward the next multiplier, and stays full at the highest. */
function streakReadout(streak: number): Readout {
  const multiplier = multiplierOf(streak);
  const lit = Math.min(1, streak / STREAK_STEP - (multiplier - 1));
  return { label: 'Streak', value: `×${multiplier}`, gauge: { lit, segments: 1, colour: card.accent } };
}

function roundReadouts(world: HuntWorld): Readout[] {
  const { freeFlock, round, phase, tally } = world.state;
  if (freeFlock > 0) return [{ label: 'Bag', value: String(tally.bag) }];
  const left = phase === 'hunting' ? secondsLeft(world) : undefined;
  const lit = tally.bag / quotaOf(world);
  return [
    { label: 'Round', value: `${round + 1}/${ROUNDS.length}` },
    {
      label: 'Bag',
      value: `${tally.bag}/${quotaOf(world)}`,
      gauge: { lit, segments: 1, colour: card.accent },
    },
    { label: 'Clock', value: String(left ?? '-'), alert: left !== undefined && left <= HURRY_SECONDS },
  ];
}

function bannerFor(world: HuntWorld, lagging: boolean): string {
  const { freeFlock, round, phase, phaseBeganTick, tally } = world.state;
  if (lagging)
    return `This machine cannot keep up with ${ducksIn(world).length} ducks, so the game is running slow`;
  if (freeFlock > 0) return '';
  if (phase === 'summary') return `Round ${round + 1} cleared`;
  if (secondsLeft(world) <= HURRY_SECONDS)
    return `${secondsLeft(world)} s left, ${quotaOf(world) - tally.bag} to go`;
  if (world.tick - phaseBeganTick >= ANNOUNCING_TICKS) return '';
  return `Round ${round + 1}: ${grouped(ROUNDS[round].ducks)} ducks. Bag ${grouped(quotaOf(world))}!`;
}

function objectiveFor(world: HuntWorld): string {
  const { phase, round, freeFlock } = world.state;
  if (phase === 'summary') {
    const { name } = world.level.landscapes[landscapeOf(world, round + 1)];
    return `Next: ${grouped(ROUNDS[round + 1].ducks)} ducks at ${name}`;
  }
  if (goldenDuckIn(world) === NOBODY) return '';
  return `Golden duck: ${freeFlock > 0 ? `${grouped(GOLDEN.points)} points` : `+${GOLDEN.seconds} seconds`}`;
}

function hintFor(world: HuntWorld, view: View, controls: Frame['controls']): string {
  if (!controls || world.state.phase === 'summary') return '';
  if (controls.inverted && inForce.device === 'keyboard' && world.tick < INVERSION_HINT_TICKS) {
    return `Mouse Y is inverted: [${key('mouseNormal')}] normal, [${key('mouseInverted')}] inverted`;
  }
  if (view !== 'hunter') return `${key('view1')} goes back to the gun`;
  if (!controls.hasUsed('fire')) return `Hold ${inWords(bindings, 'fire')} to shoot`;
  const { round, freeFlock, phaseBeganTick } = world.state;
  const changed = (['weapon2', 'weapon3', 'nextWeapon', 'lastWeapon'] as const).some(controls.hasUsed);
  // These two are offered again with each round, and do not nag in between.
  const early = world.tick - phaseBeganTick < (freeFlock > 0 ? 2 : 1) * HINT_TICKS;
  if (!early) return '';
  if (!changed && (round > 2 || freeFlock > 0))
    return `Thick flocks call for flak: press ${key('weapon3')}, and aim at the diamond`;
  return controls.hasUsed('forward')
    ? ''
    : `${key('forward')} takes you closer, and ${key('rise')} up among them`;
}

export function panelModel(world: HuntWorld, view: View, { controls, lagging }: Partial<Frame>): HudModel {
  const { state, level, components, player } = world;
  const { score, time, cheats: cheating } = commonReadouts(world);
  const running = world.outcome === 'running';
  return {
    readouts: [
      ...roundReadouts(world),
      { label: 'Ducks', value: String(ducksIn(world).length) },
      streakReadout(state.streak),
      score,
      { label: 'Weapon', value: capitalised(WEAPON_NAMES[components.Gun.choice[player]]) },
      { label: 'View', value: capitalised(view) },
      time,
      cheating,
    ],
    place: level.landscapes[state.landscape].name,
    objective: running ? objectiveFor(world) : '',
    banner: running ? bannerFor(world, lagging ?? false) : '',
    hint: running ? hintFor(world, view, controls) : '',
    cheats: cheatLines(world, bindings, cheats),
  };
}
