import tunes from '../../../../assets/sounds/mine.music.json';
import effects from '../../../../assets/sounds/mine.sounds.json';
import { NOBODY } from '../../../../components/identity';
import { playEvents } from '../../../audio/event-sounds';
import { createMusic } from '../../../audio/music';
import type { SoundBank } from '../../../audio/speakers';
import { clamp } from '../../../math/scalar';
import { vec3 } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import { TICKS_A_SECOND } from '../../../sim/time';
import { reactor } from '../robots';
import { hasEscaped, secondsLeft } from '../rules/getaway';
import { survivorOf } from '../rules/objects';
import type { MineCue, MineWorld } from '../state';

export const RECIPES = { ...effects, ...tunes };
type Name = keyof typeof RECIPES;

/** Things at least this big die loudly. */
const BIG_RADIUS = 3;
const HUM_RANGE = 80;
const TICKING_SECONDS = 10;

const CUES: Record<MineCue, Name> = {
  doorOpened: 'doorOpen',
  doorShut: 'doorShut',
  locked: 'locked',
  crumbled: 'crumble',
  fieldOff: 'fieldOff',
  said: 'message',
  lights: 'lights',
  arrived: 'ambush',
  meltdown: 'reactorBlown',
  levelling: 'rearm',
  returned: 'respawn',
};

const SHOTS: Partial<Record<string, Name>> = {
  'laser-bolt': 'laser',
  rivet: 'riveter',
  'plasma-ball': 'plasma',
  rocket: 'rocket',
  seeker: 'seeker',
  flare: 'flare',
  charge: 'mineLaid',
  torpedo: 'heavyShot',
  slag: 'heavyShot',
  'reactor-bolt': 'heavyShot',
};

const PICKUPS: Partial<Record<string, Name>> = {
  shield: 'shield',
  energy: 'energy',
  life: 'extraLife',
  miner: 'miner',
};

const PLAIN: Partial<Record<GameEvent['type'], Name>> = {
  burst: 'blast',
  ranDry: 'dry',
  rearmed: 'rearm',
  deflected: 'deflect',
  lifeLost: 'death',
  commanded: 'command',
  cheated: 'cheat',
};

/** These are heard wherever they happen, and the rest from their place. */
const EVERYWHERE: readonly Name[] = ['reactorBlown', 'command'];

function soundOf(event: GameEvent<MineCue>, player: number): Name | undefined {
  const { name, radius, side, atWall } = event.archetype;
  const isPlayer = event.entity === player;
  switch (event.type) {
    case 'fired':
      return SHOTS[name] ?? 'robotShot';
    case 'hitWall':
      return isPlayer ? 'bump' : atWall === 'stop' ? 'wallHit' : undefined;
    case 'hurt':
      return !isPlayer ? 'hit' : event.by === 'neutral' ? 'zap' : 'hurt';
    case 'killed':
      return name === 'switch' ? 'switch' : radius >= BIG_RADIUS ? 'bigKill' : 'kill';
    case 'collected':
      return PICKUPS[name] ?? (name.endsWith('-key') ? 'key' : 'weapon');
    case 'alerted':
      return side === 'ally' ? 'canary' : 'alert';
    case 'cue':
      return CUES[event.cue];
    default:
      return PLAIN[event.type];
  }
}

export function createSoundtrack(bank: SoundBank<Name>, world: MineWorld) {
  const { Pose, Intent } = world.components;
  const { state, player } = world;
  const here = Pose.position[player];
  const music = createMusic(bank, world);
  const [cave, thrust, boost, siren, hum] = (['cave', 'thrust', 'boost', 'siren', 'reactorHum'] as const).map(
    (name) => bank.loop(name),
  );

  return {
    react(): void {
      music.react();
      if (hasEscaped(world)) return;
      playEvents(bank, world, (event) => soundOf(event, player), EVERYWHERE);
      if (secondsLeft(world) <= TICKING_SECONDS && (state.meltdownTick - world.tick) % TICKS_A_SECOND === 0)
        bank.play('tick');
    },

    /** Of the mine going up, heard from outside. */
    boom: (isGreat: boolean) => bank.play(isGreat ? 'reactorBlown' : 'bigKill'),

    mix(seconds: number, attackers: number, isFacingBoss: boolean): void {
      const isMelting = state.meltdownTick < Infinity;
      const presence = music.mix(attackers / 2, isFacingBoss || isMelting, seconds);
      const effort = vec3.length(Intent.thrust[player]);
      const core = survivorOf(world, reactor);
      cave.set(presence);
      thrust.set(presence * Math.min(1, effort));
      boost.set(presence * Number(effort > 1.1));
      siren.set(presence * Number(isMelting && !hasEscaped(world)));
      hum.set(
        core === NOBODY
          ? 0
          : presence * clamp(1 - vec3.distance(Pose.position[core], here) / HUM_RANGE, 0, 1),
      );
    },
  };
}

export type Soundtrack = ReturnType<typeof createSoundtrack>;
