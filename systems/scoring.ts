import type { Subject } from '../src/sim/events';
import type { World } from '../src/sim/world';

export function award(world: World, { entity, serial, archetype, at }: Subject, points: number): void {
  world.score += points;
  world.events.push({ type: 'scored', entity, serial, archetype, at, points });
}

/** Awards the points for whatever the player killed or collected. */
export function scoreEvents(world: World): void {
  for (const event of world.events) {
    const { points, isObjective } = event.archetype;
    const earned =
      event.type === 'collected' || (event.type === 'killed' && (event.by === 'player' || isObjective));
    if (points && earned) award(world, event, points);
  }
}
