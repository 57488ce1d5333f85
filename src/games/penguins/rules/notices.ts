import type { Entity } from '../../../../components/identity';
import { cue } from '../../../sim/entities';
import type { PenguinCue, SharedWorld } from '../state';

/** A cue that is also the HUD's status message until the next. */
export function announce(world: SharedWorld, name: PenguinCue, entity: Entity, about?: string): void {
  world.state.notice = { cue: name, tick: world.tick, about };
  cue(world, name, entity);
}
