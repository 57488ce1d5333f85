import { vec3 } from '../math/vector';
import type { GameEvent } from '../sim/events';
import type { World } from '../sim/world';
import type { SoundBank } from './bank';

/** Units, and more than a tick of flight. What happens this near is the player's own, like a shot leaving the gun. */
const AT_HAND = 3;

/**
 * Plays the sounds of the latest tick's events, each once: a burst kills dozens, and one sound says so.
 * The player's own, and those listed as heard `everywhere`, have no place.
 */
export function playEvents<Name extends string, Cue extends string>(
  bank: Pick<SoundBank<Name>, 'play'>,
  { events, player, components: { Pose } }: World<unknown, Cue>,
  soundOf: (event: GameEvent<Cue>) => Name | undefined,
  everywhere: readonly Name[],
): void {
  const played = new Set<Name>();
  for (const event of events) {
    const name = soundOf(event);
    if (!name || played.has(name)) continue;
    played.add(name);
    const isOwn = vec3.distance(event.at, Pose.position[player]) < AT_HAND;
    bank.play(name, isOwn || everywhere.includes(name) ? {} : { at: event.at });
  }
}
