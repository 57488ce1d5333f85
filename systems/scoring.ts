import type { Subject } from '../src/sim/events';
import type { World } from '../src/sim/world';

export function award(world: World, { entity, serial, archetype, at }: Subject, points: number): void {
  world.score += points;
  world.events.push({ type: 'scored', entity, serial, archetype, at, points });
}

/** Awards the points for whatever was killed or collected. */
export function scoreEvents(world: World): void {
  for (const event of world.events) {
    const { points } = event.archetype;
    if (points && (event.type === 'killed' || event.type === 'collected')) award(world, event, points);
  }
}
