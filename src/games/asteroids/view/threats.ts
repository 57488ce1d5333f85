import type { Markers } from '../../../hud/markers';
import { clamp } from '../../../math/scalar';
import { vector } from '../../../math/vector';
import { archetypeOf } from '../../../sim/entities';
import type { Colour } from '../../../view/lighting';
import { positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { secondsToImpact, threatsIn } from '../rules/courses';
import type { StormWorld } from '../state';

const DANGER: Colour = [1, 0.22, 0.2];
/** How much wider than its asteroid a bracket stands. */
const BRACKET_FIT = 2.5;

const point = vector();

/** Brackets each asteroid that is on course to hit. The next to arrive has a warning sign as well. */
export function markThreats(markers: Markers, world: StormWorld, frame: Frame): void {
  threatsIn(world).forEach((threat, rank) => {
    const seen = markers.onScreen(positionNow(point, world, threat, frame));
    if (!seen) return;
    const size = clamp(0.035 + (BRACKET_FIT * archetypeOf(world, threat).radius) / seen[2], 0, 0.4);
    const urgency = clamp(1.3 - secondsToImpact(world, threat) / 6, 0.6, 1);
    markers.add('bracket', seen[0], seen[1], size, DANGER, rank === 0 ? 1 : urgency);
    if (rank === 0) markers.add('warning', seen[0], seen[1] + size + 0.04, 0.05, DANGER);
  });
}
