import tunes from '../../../../assets/sounds/asteroids.music.json';
import effects from '../../../../assets/sounds/asteroids.sounds.json';
import { type Entity, NOBODY } from '../../../../components/identity';
import { createMusic } from '../../../audio/music';
import type { SoundBank } from '../../../audio/speakers';
import { clamp } from '../../../math/scalar';
import { limitLength, vec3, vector } from '../../../math/vector';
import type { GameEvent } from '../../../sim/events';
import { TICK_SECONDS } from '../../../sim/time';
import { BOULDER_RADIUS, RADII } from '../archetypes';
import { secondsToImpact, threatsIn } from '../rules/courses';
import type { StormCue, StormWorld } from '../state';

export const RECIPES = { ...effects, ...tunes };
type Name = keyof typeof RECIPES;

/** Space is wide, so sounds are placed in their direction but no farther off than this, in units. */
const EARSHOT = 45;
/** Units within which something is heard to rush past. */
const WHOOSH_RANGE = 32;
/** Seconds between warnings: when the nearest threat is upon the ship, and when it is far off. */
const WARNING_GAP = [0.22, 1.1];

const CUES: Partial<Record<StormCue, Name>> = {
  wave: 'wave',
  poweredUp: 'powerUp',
  giantWoke: 'bossWake',
  giantWarned: 'bossWarn',
  giantPoured: 'bossPour',
  giantCracked: 'bigShatter',
};
const PLAIN: Partial<Record<GameEvent['type'], Name>> = {
  beamed: 'laser',
  overheated: 'overheat',
  cooled: 'cooled',
  lifeLost: 'crash',
  deflected: 'clink',
  cheated: 'cheat',
};

function soundOf(event: GameEvent<StormCue>, world: StormWorld): Name | undefined {
  if (event.type === 'killed') return event.archetype.radius >= BOULDER_RADIUS ? 'bigShatter' : 'shatter';
  if (event.type === 'hurt' && world.components.Health.left[event.entity] > 0) {
    return event.entity === world.player ? 'shieldHit' : 'clink';
  }
  if (event.type !== 'cue') return PLAIN[event.type];
  if (event.cue === 'passed') return vec3.length(event.at) < WHOOSH_RANGE ? 'whoosh' : undefined;
  return CUES[event.cue];
}

export function createSoundtrack(bank: SoundBank<Name>, world: StormWorld) {
  const music = createMusic(bank, world);
  const hum = bank.loop('hum');
  const place = vector();
  const threats: Entity[] = [];
  let sinceWarning = Infinity;

  function warn(): void {
    const [nearest] = threatsIn(world, threats);
    sinceWarning += TICK_SECONDS;
    if (!nearest || sinceWarning < clamp(secondsToImpact(world, nearest) / 4, WARNING_GAP[0], WARNING_GAP[1]))
      return;
    sinceWarning = 0;
    bank.play('warning', {
      at: limitLength(place, world.components.Pose.position[nearest], EARSHOT),
      gain: 0.7,
    });
  }

  return {
    react(): void {
      for (const event of world.events) {
        const name = soundOf(event, world);
        if (!name) continue;
        // Smaller china rings higher.
        const rate = name === 'shatter' ? Math.sqrt(RADII[2] / event.archetype.radius) : 1;
        bank.play(
          name,
          event.entity === world.player ? {} : { at: limitLength(place, event.at, EARSHOT), rate },
        );
      }
      warn();
      music.react();
    },
    mix(seconds: number): void {
      hum.set(music.mix(threats.length / 3, world.state.giant !== NOBODY, seconds));
    },
  };
}
