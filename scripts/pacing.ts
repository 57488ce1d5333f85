import type { Entity } from '../components/identity';
import { forwardOf } from '../src/math/rotation';
import { cos, DEGREE } from '../src/math/trig';
import { vec3, vector } from '../src/math/vector';
import { archetypeOf, areOpposed } from '../src/sim/entities';
import type { GameEvent } from '../src/sim/events';
import { select } from '../src/sim/select';
import { TICK_SECONDS, ticksIn } from '../src/sim/time';
import type { World } from '../src/sim/world';
import { canSee } from '../systems/ai/senses';

const TICKS_BETWEEN_LOOKS = ticksIn(0.5);
const LEAST_COSINE_IN_VIEW = cos(45 * DEGREE);
/** Farther than so many of its radii, a thing is under six pixels wide on a 720-line screen. */
const RADII_TO_VANISH = 200;
const ACTION: readonly GameEvent['type'][] = ['hurt', 'killed', 'deflected', 'collected', 'scored'];

const ahead = vector();
const way = vector();

function isTarget(world: World, entity: Entity): boolean {
  const { position } = world.components.Pose;
  const archetype = archetypeOf(world, entity);
  if (!areOpposed(archetypeOf(world, world.player), archetype)) return false;
  const distance = vec3.length(vec3.subtract(way, position[entity], position[world.player]));
  return (
    distance < RADII_TO_VANISH * archetype.radius &&
    vec3.dot(way, ahead) > LEAST_COSINE_IN_VIEW * distance &&
    canSee(world, world.player, entity)
  );
}

function hasTargetInView(world: World): boolean {
  const { Pose, Health } = world.components;
  forwardOf(ahead, Pose.rotation[world.player]);
  return select(world, [Pose, Health]).some((entity) => isTarget(world, entity));
}

/** Follows a run tick by tick. In a lull no target is in view, and nothing is hit, collected or scored. */
export function watchPacing() {
  let busyTick = 0;
  return {
    firstTargetSeconds: Infinity,
    longestLullSeconds: 0,
    afterTick(world: World): void {
      const seesTarget = world.tick % TICKS_BETWEEN_LOOKS === 0 && hasTargetInView(world);
      if (seesTarget) this.firstTargetSeconds = Math.min(this.firstTargetSeconds, world.tick * TICK_SECONDS);
      this.longestLullSeconds = Math.max(this.longestLullSeconds, (world.tick - busyTick) * TICK_SECONDS);
      if (seesTarget || world.events.some(({ type }) => ACTION.includes(type))) busyTick = world.tick;
    },
  };
}
