import tunes from '../../../../assets/sounds/viral.music.json';
import effects from '../../../../assets/sounds/viral.sounds.json';
import { playEvents } from '../../../audio/event-sounds';
import { createMusic } from '../../../audio/music';
import type { SoundBank } from '../../../audio/speakers';
import { lerp } from '../../../math/scalar';
import { vec3 } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import { selectAwake } from '../../../sim/select';
import { playerPosition } from '../bearings';
import { RESTING_RATE, surge } from '../rules/heartbeat';
import type { ViralCue, ViralWorld } from '../state';
import { isFacingBoss } from './boss-fight';

export const RECIPES = { ...effects, ...tunes };
type Name = keyof typeof RECIPES;

/** Units within which an enemy makes the music tense. */
const DANGER_RANGE = 70;
/** Things at least this big die loudly. */
const BIG_RADIUS = 2.5;

const CUES: Record<Exclude<ViralCue, 'beat'>, Name> = {
  returned: 'respawn',
  bossWoke: 'bossWake',
  bossPhase: 'bossPhase',
  bossWarned: 'bossWarn',
  bossCharged: 'bossCharge',
  bossSlammed: 'bossSlam',
  bossBlasted: 'bossBlast',
};

/** These are heard wherever they happen, and the rest from their place. */
const EVERYWHERE: readonly Name[] = [
  'shot',
  'alarm',
  'bossWarn',
  'bossWake',
  'bossPhase',
  'powerUp',
  'extraLife',
];

function soundOf(event: GameEvent<ViralCue>, player: number): Name | undefined {
  const { archetype } = event;
  const isPlayer = event.entity === player;
  switch (event.type) {
    case 'fired':
      return archetype.side === 'player' ? 'shot' : 'enemyShot';
    case 'hitWall':
      return isPlayer ? 'bump' : archetype.atWall === 'stop' ? 'wallHit' : undefined;
    case 'hurt':
      return isPlayer ? 'hurt' : 'hit';
    case 'killed':
      return archetype.radius >= BIG_RADIUS ? 'bigKill' : 'kill';
    case 'collected':
      return archetype.gift?.lives ? 'extraLife' : 'powerUp';
    case 'cue':
      return event.cue === 'beat' ? undefined : CUES[event.cue];
    default:
      return PLAIN[event.type];
  }
}

const PLAIN: Partial<Record<GameEvent['type'], Name>> = {
  deflected: 'deflect',
  snared: 'snared',
  lifeLost: 'death',
  dodged: 'dodge',
  rallied: 'alarm',
  ambushed: 'ambush',
  cheated: 'cheat',
};

export function createSoundtrack(bank: SoundBank<Name>, world: ViralWorld) {
  const { Mind, Pose, Intent } = world.components;
  const { state, player } = world;
  const music = createMusic(bank, world);
  const blood = bank.loop('blood');
  const thrust = bank.loop('thrust');

  return {
    react(): void {
      if (world.events.some((event) => event.type === 'cue' && event.cue === 'beat')) {
        // One recorded cycle, resampled to last exactly until the next beat.
        bank.play('heartbeat', {
          rate: state.beatsAMinute / RESTING_RATE,
          gain: lerp(0.5, 1, state.progress),
        });
      }
      playEvents(bank, world, (event) => soundOf(event, player), EVERYWHERE);
      music.react();
    },

    mix(seconds: number): void {
      const here = playerPosition(world);
      let near = 0;
      for (const enemy of selectAwake(world, [Mind]))
        if (vec3.distance(Pose.position[enemy], here) < DANGER_RANGE) near += 1;
      const presence = music.mix(near / 3, isFacingBoss(world), seconds);
      blood.set(presence * (0.6 + 0.4 * surge(state.beatPhase)));
      thrust.set(presence * vec3.length(Intent.thrust[player]));
    },
  };
}
