import words from '../../../../assets/mine/words.json';
import { NOBODY } from '../../../../components/identity';
import { canSee } from '../../../../systems/ai/senses';
import { amountOf } from '../../../../systems/supplies';
import { KEYS } from '../../../formats/mine/schema';
import { firstUnlearnt, type Hint } from '../../../hud/hints';
import { cheatLines, commonReadouts, type HudModel, livesReadout } from '../../../hud/model';
import { TURNS } from '../../../input/deeds';
import { inWords, keyName } from '../../../input/key-names';
import type { HeldAction } from '../../../sim/bindings';
import { archetypeOf, healthShare, isAsleep, resolve } from '../../../sim/entities';
import { capitalised } from '../../../sim/text';
import { ticksIn } from '../../../sim/time';
import type { Frame } from '../../../view/presentation';
import { bindings } from '../bindings';
import { cheats } from '../cheats';
import type { Errand } from '../guide';
import { RESERVE } from '../rules/cockpit';
import { hasEscaped, secondsLeft } from '../rules/getaway';
import { GUN_NAMES, MISSILE_NAMES, ship } from '../ship';
import type { MineWorld } from '../state';
import { KEY_INKS } from './key-ring';

/** The share of the shields below which they are shown as a danger. */
export const LOW_SHIELDS = 0.3;
const MAP_HINT_TICKS = [ticksIn(40), ticksIn(48)];

/** What the panel needs to know beyond the world. */
export interface Situation {
  errand?: Errand;
  notice: string;
  /** How many robots are fighting the player. */
  attackers: number;
  isDark: boolean;
  hasUsedMap: boolean;
}

export const keysHeld = (world: MineWorld) =>
  KEYS.filter((colour) => amountOf(world, world.player, `${colour}-key`) > 0);

/** Those of this mine that have been rescued, out of all of them. */
function minersOf(world: MineWorld): string {
  const { objects } = world.level.works.mine;
  let [rescued, all] = [0, 0];
  for (let index = 0; index < objects.length; index++) {
    if (objects[index].kind !== 'miner') continue;
    const miner = world.state.objects[index];
    all += 1;
    if (miner !== NOBODY && resolve(world, miner) === NOBODY) rescued += 1;
  }
  return `${rescued}/${all}`;
}

/** The first key that matters now and has not been used yet. */
function hintFor(
  world: MineWorld,
  controls: Frame['controls'],
  { attackers, isDark, hasUsedMap }: Situation,
): string {
  if (!controls) return '';
  const key = (action: HeldAction) => keyName(bindings, action);
  const hints: Hint[] = [
    ['fire', attackers > 0, `Hold ${inWords(bindings, 'fire')} to shoot`],
    ['forward', true, `Hold ${key('forward')} to fly forward, and follow the gold marker`],
    ['turnRight', true, `Turn with ${inWords(bindings, ...TURNS)}`],
    ['boost', secondsLeft(world) < Infinity, `Hold ${key('boost')} to boost`],
    [
      'left',
      attackers > 0 && !controls.hasUsed('right'),
      `Slide with ${key('left')} and ${key('right')} to dodge`,
    ],
    ['fireMissile', attackers > 1, `Press ${inWords(bindings, 'fireMissile')} for a missile`],
    ['throw', isDark, `${key('throw')} throws a flare`],
  ];
  const wantsMap = !hasUsedMap && world.tick > MAP_HINT_TICKS[0] && world.tick < MAP_HINT_TICKS[1];
  return firstUnlearnt(hints, controls) ?? (wantsMap ? `${keyName(bindings, 'map')} shows the map` : '');
}

function objectiveFor({ level }: MineWorld, { errand }: Situation): string {
  if (!errand) return 'There is nothing here that must be done: explore';
  const objectives: Partial<Record<string, string>> = words.objectives;
  const { place } = level.works.mine.cubes[errand.cube];
  if (errand.name === 'switch' && place) return `${objectives.switch}: ${place}`;
  return objectives[errand.name] ?? `Destroy the ${errand.name} that has the key`;
}

function bannerFor(world: MineWorld): string {
  if (world.outcome === 'lost') return '';
  if (world.outcome === 'won' || hasEscaped(world))
    return `Clear of the mine, with ${minersOf(world).replace('/', ' of its ')} miners`;
  const lives = world.components.Lives.left[world.player];
  if (isAsleep(world, world.player))
    return lives === 1 ? 'Ship lost. This is your last' : `Ship lost. ${lives} left`;
  return secondsLeft(world) < Infinity ? `Meltdown in ${secondsLeft(world)}` : '';
}

function bossOf(world: MineWorld, { errand }: Situation): HudModel['boss'] {
  const { Health } = world.components;
  const boss = errand?.name === 'foreman' || errand?.name === 'reactor' ? errand.entity : NOBODY;
  if (boss === NOBODY || isAsleep(world, boss)) return undefined;
  if (Health.left[boss] === Health.full[boss] && !canSee(world, world.player, boss)) return undefined;
  return { name: `The ${archetypeOf(world, boss).name}`, health: healthShare(world, boss) };
}

export function panelModel(world: MineWorld, controls: Frame['controls'], situation: Situation): HudModel {
  const { Health, Gun, Launcher, Pose } = world.components;
  const { player, level } = world;
  const { mine } = level.works;
  const { score, time, cheats: cheating } = commonReadouts(world);
  const amount = (name: string) => Math.floor(amountOf(world, player, name));
  const gun = GUN_NAMES[Gun.choice[player]];
  const missile = MISSILE_NAMES[Launcher.choice[player]];
  const running = world.outcome === 'running' && !hasEscaped(world);

  return {
    readouts: [
      {
        label: 'Shields',
        value: String(Math.ceil(Health.left[player])),
        gauge: { lit: 10 * healthShare(world), segments: 10, colour: KEY_INKS.blue },
        alert: healthShare(world) < LOW_SHIELDS,
      },
      {
        label: 'Energy',
        value: String(amount('energy')),
        gauge: {
          lit: (10 * amount('energy')) / ship.stock.most.energy,
          segments: 10,
          colour: KEY_INKS.yellow,
        },
        alert: amount('energy') <= RESERVE.energy,
      },
      {
        label: 'Gun',
        value: capitalised(gun),
        gauge:
          gun === 'laser'
            ? { lit: Gun.power[player], segments: ship.weapon.shots.length, colour: '#5dff9a' }
            : undefined,
      },
      { label: 'Missiles', value: `${amount(missile)} ${missile}`, alert: amount(missile) === 0 },
      { label: 'Flares', value: String(amount('flares')) },
      { label: 'Miners', value: minersOf(world) },
      livesReadout(world, 'Ships'),
      score,
      time,
      cheating,
    ],
    place: mine.cubes[level.cells.cellAt(Pose.position[player])].place ?? mine.name,
    objective: running ? objectiveFor(world, situation) : '',
    boss: running ? bossOf(world, situation) : undefined,
    banner: bannerFor(world),
    hint: running ? situation.notice || hintFor(world, controls, situation) : '',
    cheats: cheatLines(world, bindings, cheats),
  };
}
