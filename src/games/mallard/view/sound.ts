import tunes from '../../../../assets/sounds/mallard.music.json';
import effects from '../../../../assets/sounds/mallard.sounds.json';
import { playEvents } from '../../../audio/event-sounds';
import { createMusic } from '../../../audio/music';
import type { SoundBank } from '../../../audio/speakers';
import { chance, pick, type Random } from '../../../math/random';
import { type ReadonlyVec3, vec3 } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import { WEAPON_NAMES } from '../archetypes';
import { ROUNDS } from '../rounds';
import { secondsLeft } from '../rules/clock';
import { ducksIn, sampleDucks } from '../rules/ducks';
import type { HuntCue, HuntWorld } from '../state';
import { HURRY_SECONDS } from './panel';
import { linesRevealed } from './tally';

export const RECIPES = { ...effects, ...tunes };
type Name = keyof typeof RECIPES;

/** How many ducks are listened to on each frame, to judge the noise of them all. */
const SAMPLE = 64;
/** Units at which a duck is half as loud as it is close by. */
const HALF_LOUD = 25;
/** The noise, in ducks close by, at which the flock is half as loud as it can be. */
const HALF_ROAR = 80;
const MOST_QUACKS_A_SECOND = 5;

const CUES: Record<HuntCue, Name> = {
  roundBegan: 'roundStart',
  roundCleared: 'roundWon',
  fetched: 'bark',
  laughed: 'laugh',
  gilded: 'gilded',
  struckGold: 'struckGold',
};
const PLAIN: Partial<Record<GameEvent['type'], Name>> = {
  burst: 'flakBurst',
  fired: 'flakLaunch',
  killed: 'squawk',
  splashed: 'splash',
  rearmed: 'switchWeapon',
  cheated: 'cheat',
};

function soundOf(event: GameEvent<HuntCue>): Name | undefined {
  if (event.type === 'hitWall') return event.archetype.atWall === 'bounce' ? 'thud' : undefined;
  return event.type === 'cue' ? CUES[event.cue] : PLAIN[event.type];
}

export function createSoundtrack(bank: SoundBank<Name>, world: HuntWorld, random: Random) {
  const { Pose, Gun } = world.components;
  const { state, player } = world;
  const music = createMusic(bank, world);
  const [marsh, quacks, wings] = (['marsh', 'quacks', 'wings'] as const).map(bank.loop);
  let lastSecond = Infinity;
  let lastLines = 0;

  /** From 0 to 1: how loud the flock is from a place. */
  function roarAt(ear: ReadonlyVec3, flock: number): number {
    const heard = sampleDucks(world, SAMPLE);
    let noise = 0;
    for (const duck of heard) {
      noise += flock / heard.length / (1 + vec3.squaredDistance(Pose.position[duck], ear) / HALF_LOUD ** 2);
    }
    return Math.sqrt(noise / (noise + HALF_ROAR));
  }

  return {
    react(): void {
      const gun = WEAPON_NAMES[Gun.choice[player]] === 'gatling' ? 'gatling' : 'blunderbuss';
      playEvents<Name, HuntCue>(bank, world, (event) => (event.type === 'beamed' ? gun : soundOf(event)), [
        'laugh',
        'gilded',
        'struckGold',
      ]);
      const second = state.freeFlock === 0 && state.phase === 'hunting' ? secondsLeft(world) : Infinity;
      if (second < lastSecond && second <= HURRY_SECONDS) bank.play('tickTock');
      lastSecond = second;
      const lines = linesRevealed(world);
      if (lines > lastLines && world.outcome === 'running') bank.play('tally');
      lastLines = lines;
      music.react();
    },

    mix(ear: ReadonlyVec3, seconds: number): void {
      const ducks = ducksIn(world);
      const roar = roarAt(ear, ducks.length);
      const presence = music.mix(state.streak / 10, state.round === ROUNDS.length - 1, seconds);
      marsh.set(presence);
      quacks.set(presence * roar);
      wings.set(presence * roar * roar);
      if (ducks.length > 0 && chance(random, presence * roar * MOST_QUACKS_A_SECOND * seconds)) {
        bank.play('quack', { at: Pose.position[pick(random, ducks)] });
      }
    },
  };
}
