import { cheatLines, commonReadouts, type HudModel, type Readout } from '../../../hud/model';
import { inForce } from '../../../input/in-force';
import { inWords, keyName } from '../../../input/key-names';
import type { Action } from '../../../sim/game';
import { ticksIn } from '../../../sim/time';
import type { Frame } from '../../../view/presentation';
import { WEAPON_NAMES } from '../archetypes';
import { bindings } from '../bindings';
import { cheats } from '../cheats';
import { ROUNDS } from '../rounds';
import { quotaOf, SUMMARY_TICKS, secondsLeft } from '../rules/clock';
import { ducksIn } from '../rules/ducks';
import { accuracyOf, multiplierOf } from '../rules/scoring';
import type { HuntWorld, Tally } from '../state';
import { card } from './card';
import type { View } from './viewpoint';

/** Seconds left at which the clock becomes a warning. */
export const HURRY_SECONDS = 8;
const INVERSION_HINT_TICKS = ticksIn(8);
const HINT_SECONDS = 16;
const ANNOUNCING_SECONDS = 3;

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);
const percentHit = (tally: Tally) => Math.round(100 * accuracyOf(tally));
const key = (action: Action) => keyName(bindings, action);

export function summaryOf({ state: { tally } }: HuntWorld): string {
  return `Bag ${tally.bag}, accuracy ${percentHit(tally)}%, best streak ${tally.bestStreak}, bonus ${tally.bonus}`;
}

/** The summary is read out in the banner, a figure at a time. */
function tallyLine({ tick, state: { round, tally, phaseEndsTick } }: HuntWorld): string {
  const lines = [
    `Round ${round + 1} cleared`,
    `Accuracy ${percentHit(tally)}%`,
    `Best streak ${tally.bestStreak}`,
    `Bonus +${tally.bonus.toLocaleString('en')}`,
  ];
  return lines[
    Math.min(lines.length - 1, Math.floor(lines.length * (1 - (phaseEndsTick - tick) / SUMMARY_TICKS)))
  ];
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
  const { freeFlock, round, phase, tally } = world.state;
  if (lagging)
    return `This machine cannot keep up with ${ducksIn(world).length} ducks, so the game is running slow`;
  if (freeFlock > 0) return '';
  if (phase === 'summary') return tallyLine(world);
  if (secondsLeft(world) <= HURRY_SECONDS)
    return `${secondsLeft(world)} s left, ${quotaOf(world) - tally.bag} to go`;
  const { ducks, seconds } = ROUNDS[round];
  const justBegun = seconds - secondsLeft(world) < ANNOUNCING_SECONDS && secondsLeft(world) <= seconds;
  return justBegun ? `Round ${round + 1}: ${ducks.toLocaleString('en')} ducks. Bag ${quotaOf(world)}!` : '';
}

function hintFor(world: HuntWorld, view: View, controls: Frame['controls']): string {
  if (!controls) return '';
  if (controls.inverted && inForce.device === 'keyboard' && world.tick < INVERSION_HINT_TICKS) {
    return `Mouse Y is inverted. Press [${key('mouseNormal')}] for normal, [${key('mouseInverted')}] for inverted`;
  }
  if (view !== 'hunter') return `${key('view1')} goes back to the gun`;
  if (!controls.hasUsed('fire')) return `Hold ${inWords(bindings, 'fire')} to shoot`;
  const { round, freeFlock, phase } = world.state;
  const changed = (['weapon2', 'weapon3', 'nextWeapon', 'lastWeapon'] as const).some(controls.hasUsed);
  // These two are offered again with each round, and do not nag in between.
  const early =
    freeFlock > 0
      ? world.tick < ticksIn(2 * HINT_SECONDS)
      : ROUNDS[round].seconds - secondsLeft(world) < HINT_SECONDS;
  if (!early || phase !== 'hunting') return '';
  if (!changed && (round > 1 || freeFlock > 0))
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
      { label: 'Streak', value: `×${multiplierOf(state.streak)}` },
      score,
      { label: 'Weapon', value: capitalised(WEAPON_NAMES[components.Gun.choice[player]]) },
      { label: 'View', value: capitalised(view) },
      time,
      cheating,
    ],
    place: level.landscapes[state.landscape].name,
    objective: running && state.phase === 'summary' ? summaryOf(world) : '',
    banner: running ? bannerFor(world, lagging ?? false) : '',
    hint: running ? hintFor(world, view, controls) : '',
    cheats: cheatLines(world, bindings, cheats),
  };
}
