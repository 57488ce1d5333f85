import tunes from '../../../../assets/sounds/penguins.music.json';
import effects from '../../../../assets/sounds/penguins.sounds.json';
import { playEvents } from '../../../audio/event-sounds';
import { createMusic } from '../../../audio/music';
import type { SoundBank } from '../../../audio/speakers';
import { chance, pick, type Random } from '../../../math/random';
import { clamp } from '../../../math/scalar';
import { vec3 } from '../../../math/vector';
import { allOf } from '../../../sim/census';
import { isAsleep } from '../../../sim/entities';
import type { GameEvent } from '../../../sim/events';
import { reactor } from '../dogfight/archetypes';
import { captive, crate, penguin } from '../ship/archetypes';
import { atHeight, EYE_HEIGHT } from '../ship/plan';
import { isExitOpen, isOnFoot, type PenguinCue, type PenguinWorld, type ShipWorld } from '../state';

export const RECIPES = { ...effects, ...tunes };
type Name = keyof typeof RECIPES;

/** Units within which a generator is heard. */
const GENERATOR_RANGE = 14;
const SQUAWKS_A_SECOND = 0.3;
/** Units a second. Anything slower only brushes a wall. */
const BUMP_SPEED = 4;

const CUES: Record<PenguinCue, Name | undefined> = {
  turretRose: 'door',
  boostBegan: undefined,
  winded: 'refuse',
  returned: 'rearm',
  roomFound: 'door',
  // Collecting it has made the sound.
  pickedUp: undefined,
  crafted: 'craft',
  cannotAfford: 'refuse',
  alreadyCrafted: 'refuse',
  freed: 'cage',
  exitLocked: 'locked',
  exitOpened: 'exitOpen',
  escaped: 'door',
  launched: 'launch',
  waveBegan: 'warning',
  warpedIn: 'dodge',
  waveBeaten: 'squawk',
  reactorExposed: 'exitOpen',
  turnedBack: 'warning',
};
const SHOTS: Partial<Record<string, Name>> = {
  bolt: 'shotgun',
  sardine: 'squawk',
  'turret-bolt': 'turretShot',
  laser: 'laser',
  'enemy-laser': 'enemyLaser',
};
const PLAIN: Partial<Record<GameEvent['type'], Name>> = {
  jumped: 'jump',
  collected: 'pickup',
  alerted: 'turretAlert',
  deflected: 'deflect',
  dodged: 'dodge',
  lifeLost: 'death',
  cheated: 'cheat',
};
/** These are heard wherever they happen, and the rest from their place. */
const EVERYWHERE: readonly Name[] = ['exitOpen', 'shotgun', 'laser', 'hit', 'kill', 'bigKill'];

function soundOf(event: GameEvent<PenguinCue>, world: PenguinWorld): Name | undefined {
  const { archetype } = event;
  const isPlayer = event.entity === world.player;
  switch (event.type) {
    case 'fired':
      return SHOTS[archetype.name];
    case 'stepped':
      return isPlayer ? 'step' : undefined;
    case 'landed':
      return isPlayer ? 'land' : undefined;
    case 'hitWall':
      if (archetype.atWall === 'stop') return 'wallHit';
      if (event.speed < BUMP_SPEED) return undefined;
      return archetype === crate ? 'crate' : isPlayer && !isOnFoot(world) ? 'bump' : undefined;
    case 'hurt':
      return isPlayer ? 'hurt' : 'hit';
    case 'killed':
      return archetype === reactor ? 'bigKill' : 'kill';
    case 'cue':
      return CUES[event.cue];
    default:
      return PLAIN[event.type];
  }
}

function nearnessOfGenerator({ level, state, components, player }: ShipWorld): number {
  const gaps = level.plan.rooms[state.room].furniture
    .filter(({ kind }) => kind === 'generator')
    .map(({ at }) => vec3.distance(atHeight(at, EYE_HEIGHT), components.Pose.position[player]));
  return clamp(1 - Math.min(...gaps) / GENERATOR_RANGE, 0, 1);
}

export function createSoundtrack(bank: SoundBank<Name>, world: PenguinWorld, random: Random) {
  const { Pose } = world.components;
  const music = createMusic(bank, world);
  const beds: Name[] = isOnFoot(world) ? ['hum', 'generator'] : ['engine', 'boost'];
  const [steady, swelling] = beds.map((name) => bank.loop(name));

  return {
    react(): void {
      playEvents(bank, world, (event) => soundOf(event, world), EVERYWHERE);
      for (const event of world.events) {
        if (event.type === 'cue' && event.cue === 'freed') bank.play('squawk', { at: event.at });
      }
      music.react();
    },

    /** `danger` runs from 0 to 1. */
    mix(danger: number, seconds: number): void {
      const isFinale = isOnFoot(world) ? isExitOpen(world.state) : world.state.isReactorExposed;
      const presence = music.mix(danger, isFinale, seconds) * Number(!isAsleep(world, world.player));
      steady.set(presence);
      swelling.set(
        presence * (isOnFoot(world) ? nearnessOfGenerator(world) : Number(world.state.isBoosting)),
      );
      if (isOnFoot(world) && chance(random, presence * SQUAWKS_A_SECOND * seconds))
        bank.play('squawk', { at: Pose.position[pick(random, allOf(world, [penguin, captive]))] });
    },
  };
}

export type Soundtrack = ReturnType<typeof createSoundtrack>;
