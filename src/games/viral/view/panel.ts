import { NOBODY } from '../../../../components/identity';
import { cheatLines, commonReadouts, type HudModel } from '../../../hud/model';
import { keyName } from '../../../input/key-names';
import { vec3 } from '../../../math/vector';
import { isAsleep, resolve } from '../../../sim/entities';
import type { HeldAction } from '../../../sim/game';
import { selectAwake } from '../../../sim/select';
import type { Frame } from '../../../view/presentation';
import { injections } from '../archetypes';
import { playerPosition } from '../bearings';
import { bindings } from '../bindings';
import { cheats } from '../cheats';
import type { Body } from '../level';
import { FULL_PRESSURE } from '../rules/blood-pressure';
import type { BossPhase, ViralWorld } from '../state';
import { card } from './card';

const OBJECTIVES: Record<BossPhase, string> = {
  dormant: 'Fly upstream to the heart',
  guarded: 'Shoot off the amber atoms',
  charging: 'Dodge its charge, then shoot while it is stunned',
  bubbled: 'Fly inside the bubble to shoot',
};

const WARNINGS: Record<BossPhase, string> = {
  dormant: '',
  guarded: 'Volley coming: keep moving',
  charging: 'Charge coming: get out of the rings',
  bubbled: 'Fever coming: back out of the bubble',
};

/** The share of the coat below which it is shown as a danger. */
export const THIN_COAT = 0.3;
/** Units within which an enemy is worth backing away from. */
const TOO_CLOSE = 20;

function placeName(world: ViralWorld, { places }: Body): string {
  const here = playerPosition(world);
  let name = '';
  let nearest = Infinity;
  for (const place of places) {
    const gap = vec3.distance(place.at, here) - place.radius;
    if (gap >= nearest) continue;
    nearest = gap;
    name = place.name;
  }
  return name;
}

function bannerFor(world: ViralWorld): string {
  const { Mind, Lives } = world.components;
  const { boss, progress } = world.state;
  if (world.outcome !== 'running') return '';
  if (isAsleep(world, world.player)) {
    const left = Lives.left[world.player];
    return left === 1 ? 'Coat gone. This is your last virus' : `Coat gone. ${left} viruses left`;
  }
  if (progress === 1 && boss.move === 'warn') return WARNINGS[boss.phase];
  if (progress === 1 && boss.move === 'stunned') return 'Stunned: shoot it now!';
  const poised = selectAwake(world, [Mind]).some((enemy) => Mind.orders[enemy][0]?.type === 'poise');
  return poised ? 'T-cells about to strike' : '';
}

/** The first key that matters now and has not been used yet. */
function hintFor(world: ViralWorld, controls: Frame['controls']): string {
  if (!controls || world.outcome !== 'running') return '';
  const { Mind, Pose } = world.components;
  const gaps = Array.from(selectAwake(world, [Mind]), (enemy) =>
    vec3.distance(Pose.position[enemy], playerPosition(world)),
  );
  const hints: [HeldAction, boolean, string][] = [
    [
      'fire',
      gaps.some((gap) => gap < 3 * TOO_CLOSE),
      `Hold ${keyName(bindings, 'fire')} or the mouse button to shoot`,
    ],
    ['forward', true, `Hold ${keyName(bindings, 'forward')} to fly forward`],
    ['turnRight', true, 'Turn with the arrow keys or the mouse'],
    [
      'back',
      gaps.some((gap) => gap < TOO_CLOSE),
      `Hold ${keyName(bindings, 'back')} to back away as you shoot`,
    ],
  ];
  return hints.find(([action, matters]) => matters && !controls.hasUsed(action))?.[2] ?? '';
}

export function coatShare({ components, player }: ViralWorld): number {
  return components.Health.left[player] / components.Health.full[player];
}

export function panelModel(
  world: ViralWorld,
  body: Body,
  detail: number,
  controls: Frame['controls'],
): HudModel {
  const { Health, Lives, Gun } = world.components;
  const { state, player, outcome } = world;
  const { score, time, cheats: cheating } = commonReadouts(world);
  const boss = resolve(world, state.boss.body);
  const facingBoss = boss !== NOBODY && state.boss.phase !== 'dormant' && state.progress === 1;
  const coat = coatShare(world);
  const pressure = Math.ceil(state.bloodPressure);
  const power = Gun.power[player];

  return {
    readouts: [
      {
        label: 'BP',
        value: String(pressure),
        gauge: { lit: pressure / FULL_PRESSURE, segments: 1, colour: '#ff5470' },
      },
      { label: 'Virii', value: String(Lives.left[player]), alert: Lives.left[player] <= 1 },
      {
        label: 'Coat',
        value: `${Math.ceil(100 * coat)}%`,
        gauge: { lit: 10 * coat, segments: 10, colour: card.accent },
        alert: coat < THIN_COAT,
      },
      {
        label: 'Injct',
        value: String(power),
        gauge: { lit: power, segments: injections.length, colour: '#c77dff' },
      },
      score,
      time,
      { label: 'Detail', value: String(detail) },
      cheating,
    ],
    place: placeName(world, body),
    objective: outcome === 'running' ? OBJECTIVES[facingBoss ? state.boss.phase : 'dormant'] : '',
    bossHealth: facingBoss ? Health.left[boss] / Health.full[boss] : undefined,
    banner: bannerFor(world),
    hint: hintFor(world, controls),
    cheats: cheatLines(world, cheats),
  };
}
