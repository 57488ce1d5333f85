import { NOBODY } from '../../../../components/identity';
import { cheatLines, commonReadouts, type HudModel, type Readout } from '../../../hud/model';
import { INK } from '../../../hud/style';
import { TURNS } from '../../../input/deeds';
import { inWords } from '../../../input/key-names';
import { archetypeOf, healthShare, resolve } from '../../../sim/entities';
import { TICKS_A_SECOND, ticksIn } from '../../../sim/time';
import type { Frame } from '../../../view/presentation';
import { bindings } from '../bindings';
import { cheats } from '../cheats';
import { threatsIn } from '../rules/courses';
import { secondsPlayed } from '../rules/field';
import { WARNING_TICKS } from '../rules/giant';
import { SPOTLESS_POINTS } from '../rules/shields';
import type { StormWorld } from '../state';
import { WAVE_SECONDS, WAVES } from '../waves';
import { card } from './card';

const TITLE_SECONDS = 3;
/** Long enough for the first two threats. */
const TEACHING_TICKS = ticksIn(15);
const HEAT_SEGMENTS = 10;
const PRIZES: Record<string, string> = {
  shield: 'shields',
  coolant: 'a gun that stays cold',
  overdrive: 'a wider, stronger ray',
};

function stormReadouts({ components: { Health, Gun }, player, state }: StormWorld): Readout[] {
  const shields = Math.max(0, Health.left[player] - 1);
  const heat = Math.round(HEAT_SEGMENTS * Gun.heat[player]);
  const jammed = Gun.jammed[player] === 1;
  return [
    {
      label: 'Shields',
      value: String(shields),
      gauge: { lit: shields, segments: state.tuning.shields, colour: card.accent },
      alert: shields === 0,
    },
    {
      label: 'Heat',
      value: jammed ? 'jammed' : `${(100 * heat) / HEAT_SEGMENTS}%`,
      gauge: { lit: heat, segments: HEAT_SEGMENTS, colour: INK.warning },
      alert: jammed,
    },
    { label: 'Wave', value: `${state.wave + 1}/${WAVES.length + 1}` },
  ];
}

function isNewWave(world: StormWorld): boolean {
  return world.state.storm && secondsPlayed(world) - world.state.wave * WAVE_SECONDS < TITLE_SECONDS;
}

function objectiveFor(world: StormWorld): string {
  const { state, tick } = world;
  const lasting = Object.entries({ Overdrive: state.overdriveEndsTick, Coolant: state.coolantEndsTick })
    .filter(([, endsTick]) => tick < endsTick)
    .map(([name, endsTick]) => `${name}: ${Math.ceil((endsTick - tick) / TICKS_A_SECOND)} s`);
  if (lasting.length > 0) return lasting.join('   ');
  if (isNewWave(world) && state.wasSpotless) return `Not a drop spilt: +${SPOTLESS_POINTS}`;
  const badge = resolve(world, state.badge);
  if (badge !== NOBODY) return `Shoot the badge for ${PRIZES[archetypeOf(world, badge).name]}`;
  if (state.giant !== NOBODY) return 'Break the giant teapot before it arrives';
  return tick < TEACHING_TICKS && threatsIn(world).length > 0
    ? 'The one in brackets will hit you: shoot it'
    : '';
}

function bannerFor(world: StormWorld): string {
  const { state, tick, components, player } = world;
  if (components.Gun.jammed[player]) return 'Overheated!';
  if (state.giant !== NOBODY)
    return state.nextSalvoTick - tick <= WARNING_TICKS ? 'Mother is about to pour' : '';
  return isNewWave(world) ? `Wave ${state.wave + 1}: ${WAVES[state.wave].name}` : '';
}

function hintFor(controls: Frame['controls']): string {
  if (!controls) return '';
  if (!controls.hasUsed('turnRight')) return `Aim with ${inWords(bindings, ...TURNS)}`;
  return controls.hasUsed('fire') ? '' : `Press ${inWords(bindings, 'fire')} to fire`;
}

export function panelModel(world: StormWorld, controls: Frame['controls']): HudModel {
  const { Lives } = world.components;
  const { state, player } = world;
  const { score, time, cheats: cheating } = commonReadouts(world);
  const giant = resolve(world, state.giant);
  const running = world.outcome === 'running';
  // Beside the shields, a single life would only confuse.
  const lives =
    state.storm && !world.cheats.used ? [] : [{ label: 'Lives', value: String(Lives.left[player]) }];

  return {
    readouts: [score, time, ...(state.storm ? stormReadouts(world) : []), ...lives, cheating],
    place: state.storm ? (WAVES[state.wave]?.name ?? '') : 'Classic',
    objective: running ? objectiveFor(world) : '',
    boss: giant === NOBODY ? undefined : { name: 'Mother', health: healthShare(world, giant) },
    banner: running ? bannerFor(world) : '',
    hint: running ? hintFor(controls) : '',
    cheats: cheatLines(world, bindings, cheats),
  };
}
