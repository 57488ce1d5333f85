import { firstUnlearnt, type Hint } from '../../../hud/hints';
import { cheatLines, commonReadouts, type HudModel, livesReadout } from '../../../hud/model';
import { TURNS } from '../../../input/deeds';
import { inWords } from '../../../input/key-names';
import { forwardOf } from '../../../math/rotation';
import { vec3, vector } from '../../../math/vector';
import { healthShare, isAsleep, resolve } from '../../../sim/entities';
import { selectAwake } from '../../../sim/select';
import type { Frame } from '../../../view/presentation';
import { injections } from '../archetypes';
import { playerCell, playerIsInHeart, playerPosition } from '../bearings';
import { bindings } from '../bindings';
import { cheats } from '../cheats';
import type { Body } from '../level';
import { FULL_PRESSURE } from '../rules/blood-pressure';
import type { BossPhase, ViralWorld } from '../state';
import { isFacingBoss, isInBubble } from './boss-fight';
import { card } from './card';

const OBJECTIVES: Record<BossPhase, string> = {
  dormant: 'Fly upstream to the heart',
  guarded: 'Shoot off the amber atoms',
  charging: 'Dodge its charge, then shoot while it is stunned',
  bubbled: 'The bubble blocks shots: fly inside it',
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
/** Units into a side branch at which the player has plainly left the way. */
const ASTRAY = 15;

const ahead = vector();
const offset = vector();

/** Nothing in a real scan says what its parts are called. */
function placeInScan(world: ViralWorld): string {
  if (playerIsInHeart(world)) return 'The great chamber';
  return world.level.chart.depthInBranch[playerCell(world)] > ASTRAY ? 'Off the main way' : 'The main way';
}

function placeName(world: ViralWorld, { places, scan }: Body): string {
  if (scan) return placeInScan(world);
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

function objectiveFor(world: ViralWorld, { scan }: Body): string {
  if (world.outcome !== 'running') return '';
  const { phase, move } = world.state.boss;
  if (isFacingBoss(world) && phase === 'bubbled' && move !== 'wait') return 'Keep out until the fever passes';
  if (isInBubble(world)) return 'You are inside the bubble: shoot the core';
  if (isFacingBoss(world)) return OBJECTIVES[phase];
  return scan ? 'Fly upstream to the great chamber' : OBJECTIVES.dormant;
}

/** Whether an enemy that is not hiding is within a range, ahead of the player (1) or behind (-1). */
function isEnemyWithin(world: ViralWorld, range: number, side: 1 | -1): boolean {
  const { Mind, Pose } = world.components;
  forwardOf(ahead, Pose.rotation[world.player]);
  return selectAwake(world, [Mind]).some((enemy) => {
    vec3.subtract(offset, Pose.position[enemy], playerPosition(world));
    return (
      Mind.orders[enemy][0]?.type !== 'lurk' &&
      vec3.length(offset) < range &&
      side * vec3.dot(offset, ahead) >= 0
    );
  });
}

function bannerFor(world: ViralWorld): string {
  const { Mind, Lives } = world.components;
  const { boss } = world.state;
  if (world.outcome !== 'running') return '';
  if (isAsleep(world, world.player)) {
    const left = Lives.left[world.player];
    return left === 1 ? 'Coat gone. This is your last virus' : `Coat gone. ${left} viruses left`;
  }
  if (isFacingBoss(world) && boss.move === 'warn') return WARNINGS[boss.phase];
  if (isFacingBoss(world) && boss.move === 'stunned') return 'Stunned: shoot it now!';
  const poised = selectAwake(world, [Mind]).some((enemy) => Mind.orders[enemy][0]?.type === 'poise');
  if (poised) return 'T-cells about to strike';
  return isEnemyWithin(world, TOO_CLOSE, -1) ? 'Behind you!' : '';
}

/** The first key that matters now and has not been used yet. */
function hintFor(world: ViralWorld, controls: Frame['controls']): string {
  if (!controls || world.outcome !== 'running') return '';
  const hints: Hint[] = [
    ['fire', isEnemyWithin(world, 3 * TOO_CLOSE, 1), `Hold ${inWords(bindings, 'fire')} to shoot`],
    ['forward', true, `Hold ${inWords(bindings, 'forward')} to fly forward`],
    ['turnRight', true, `Turn with ${inWords(bindings, ...TURNS)}`],
    [
      'back',
      isEnemyWithin(world, TOO_CLOSE, 1) && !isEnemyWithin(world, TOO_CLOSE, -1),
      `Hold ${inWords(bindings, 'back')} to back away as you shoot`,
    ],
  ];
  return firstUnlearnt(hints, controls) ?? '';
}

export function panelModel(
  world: ViralWorld,
  body: Body,
  detail: number,
  controls: Frame['controls'],
): HudModel {
  const { Gun } = world.components;
  const { state, player } = world;
  const { score, time, cheats: cheating } = commonReadouts(world);
  const boss = resolve(world, state.boss.body);
  const facingBoss = isFacingBoss(world);
  const coat = healthShare(world);
  const pressure = Math.ceil(state.bloodPressure);
  const power = Gun.power[player];

  return {
    readouts: [
      {
        label: 'BP',
        value: String(pressure),
        gauge: { lit: pressure / FULL_PRESSURE, segments: 1, colour: '#ff5470' },
      },
      livesReadout(world, 'Virii'),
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
    objective: objectiveFor(world, body),
    boss: facingBoss ? { name: 'Interferon', health: healthShare(world, boss) } : undefined,
    banner: bannerFor(world),
    hint: hintFor(world, controls),
    cheats: cheatLines(world, bindings, cheats),
  };
}
