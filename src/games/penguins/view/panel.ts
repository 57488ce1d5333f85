import words from '../../../../assets/penguins/words.json';
import { cheatLines, commonReadouts, type HudModel, livesReadout, type Readout } from '../../../hud/model';
import { healthShare, isAsleep } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import { flyingBindings, walkingBindings } from '../bindings';
import { cheats } from '../cheats';
import { WAVES } from '../dogfight/rules/waves';
import { isOnFoot, type Notice, PENGUINS, type PenguinCue, type PenguinWorld } from '../state';
import { UPGRADES } from '../upgrades';
import { countOf, needsOf } from './ship/instruments';

/** The share of health below which it is shown as a danger. */
export const LOW_HEALTH = 0.3;
const NOTICE_TICKS = ticksIn(2.5);
/** Each step of the bar redraws the HUD, so there are few of them. */
const STAMINA_STEPS = 20;

const PLAIN_NOTICES: Partial<Record<PenguinCue, string>> = {
  exitOpened: 'All free! The exit is open',
  escaped: 'Everybody into the skiff!',
  launched: 'Here they come',
  waveBeaten: 'Wave beaten',
  reactorExposed: 'The reactor’s shield is down!',
  turnedBack: 'Too far! Turning back',
};

function wordingOf({ cue, about }: Notice, world: PenguinWorld): string {
  const upgrade = UPGRADES.find(({ name }) => name === about);
  if (cue === 'pickedUp') return `+1 ${about}`;
  if (cue === 'crafted') return `${upgrade?.label}: ${upgrade?.effect.toLowerCase()}`;
  if (cue === 'alreadyCrafted') return `${upgrade?.label}: already fitted`;
  if (!isOnFoot(world)) {
    const { wave } = world.state;
    return cue === 'waveBegan' ? `Wave ${wave}: ${words.waves[wave - 1]}` : (PLAIN_NOTICES[cue] ?? '');
  }

  const caged = PENGUINS - world.state.followers.length;
  if (cue === 'freed') return `Penguin freed! ${caged} to go, and the alarm is ringing`;
  if (cue === 'exitLocked')
    return `Locked until ${caged} more ${caged === 1 ? 'penguin is' : 'penguins are'} free`;
  if (cue !== 'cannotAfford' || !upgrade) return PLAIN_NOTICES[cue] ?? '';
  const lacks = needsOf(upgrade).filter(([item, count]) => countOf(world, item) < count);
  const needs = lacks.map(([item, count]) => `${count - countOf(world, item)} more ${item}`).join(', ');
  return `${upgrade.label} needs ${needs} (${upgrade.effect.toLowerCase()})`;
}

function bannerFor(world: PenguinWorld): string {
  const { notice } = world.state;
  const lives = world.components.Lives.left[world.player];
  if (world.outcome === 'lost') return '';
  if (isAsleep(world, world.player))
    return lives === 1 ? 'Ouch. This is your last life' : `Ouch. ${lives} lives left`;
  return notice && world.tick < notice.tick + NOTICE_TICKS ? wordingOf(notice, world) : '';
}

function readoutsOf(world: PenguinWorld): Readout[] {
  const { state, player, components } = world;
  const { score, time, cheats: cheating } = commonReadouts(world);
  const health = healthShare(world);
  const stamina = Math.ceil(state.stamina * STAMINA_STEPS) / STAMINA_STEPS;
  return [
    {
      label: 'Health',
      value: String(Math.max(0, Math.ceil(components.Health.left[player]))),
      gauge: { lit: Math.ceil(50 * health) / 5, segments: 10, colour: '#ff5470' },
      alert: health < LOW_HEALTH,
    },
    {
      label: isOnFoot(world) ? 'Sprint' : 'Boost',
      value: `${Math.round(100 * stamina)}%`,
      gauge: { lit: stamina, segments: 1, colour: '#5fd8ff' },
      alert: state.isWinded,
    },
    livesReadout(world, 'Lives'),
    { label: 'Penguins', value: `${isOnFoot(world) ? world.state.followers.length : PENGUINS}/${PENGUINS}` },
    ...(isOnFoot(world)
      ? []
      : [{ label: 'Wave', value: `${Math.max(1, world.state.wave)}/${WAVES.length}` }]),
    score,
    time,
    cheating,
  ];
}

/** What each stage says for itself. */
export type Captions = Pick<HudModel, 'place' | 'objective' | 'hint'>;

export function panelModel(world: PenguinWorld, { place, objective, hint }: Captions): HudModel {
  const isRunning = world.outcome === 'running';
  return {
    readouts: readoutsOf(world),
    place,
    objective: isRunning ? objective : '',
    banner: bannerFor(world),
    hint: isRunning ? hint : '',
    cheats: cheatLines(world, isOnFoot(world) ? walkingBindings : flyingBindings, cheats),
  };
}
