import { type Entity, NOBODY } from '../../../../components/identity';
import type { Markers } from '../../../hud/markers';
import { clamp } from '../../../math/scalar';
import { TAU } from '../../../math/trig';
import { vector } from '../../../math/vector';
import { archetypeOf, resolve } from '../../../sim/entities';
import type { Colour } from '../../../view/lighting';
import { positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { secondsToImpact, threatsIn } from '../rules/courses';
import type { StormWorld } from '../state';
import { BADGE_COLOURS } from './glazes';

const DANGER: Colour = [1, 0.22, 0.2];
/** How much wider than its asteroid a bracket stands. */
const BRACKET_FIT = 2.5;
/** A bigger one would hide what it marks. */
const BIGGEST_BRACKET = 0.13;
/** A narrow field of view can leave a threat off the screen. */
const POINTER_RING = 0.7;
const WARM: Colour = [1, 0.75, 0.3];
const HEAT_RING = { dashes: 12, radius: 0.095, dangerFrom: 0.7 };

const point = vector();
const threats: Entity[] = [];

/** Brackets each asteroid that is on course to hit. The next to arrive has a warning sign as well. */
export function markThreats(markers: Markers, world: StormWorld, frame: Frame): void {
  threatsIn(world, threats);
  for (let rank = 0; rank < threats.length; rank++) {
    const threat = threats[rank];
    const seen = markers.onScreen(positionNow(point, world, threat, frame));
    if (!seen) {
      markers.pointTo('arrow', point, POINTER_RING, 0.055, DANGER);
      continue;
    }
    const size = clamp(
      0.035 + (BRACKET_FIT * archetypeOf(world, threat).radius) / seen[2],
      0,
      BIGGEST_BRACKET,
    );
    const urgency = clamp(1.3 - secondsToImpact(world, threat) / 6, 0.6, 1);
    markers.add('bracket', seen[0], seen[1], size, DANGER, rank === 0 ? 1 : urgency);
    if (rank === 0) markers.add('warning', seen[0], seen[1] + size + 0.04, 0.05, DANGER);
  }
}

/** Points out the power-up, in its own colour and with a shape that no threat has. */
export function markBadge(markers: Markers, world: StormWorld, frame: Frame): void {
  const badge = resolve(world, world.state.badge);
  const seen = badge !== NOBODY && markers.onScreen(positionNow(point, world, badge, frame));
  if (!seen) return;
  const { name, radius } = archetypeOf(world, badge);
  const above = 0.07 + (BRACKET_FIT * radius) / seen[2] + 0.012 * Math.sin(6 * frame.clock);
  markers.add('chevrons', seen[0], seen[1] + above, 0.055, BADGE_COLOURS[name], 1, -TAU / 4);
}

/** Rings the crosshair with the gun's heat, where the player is already looking. */
export function markHeat(
  markers: Markers,
  { components: { Gun }, player }: StormWorld,
  x: number,
  y: number,
): void {
  const { dashes, radius, dangerFrom } = HEAT_RING;
  const colour = Gun.jammed[player] || Gun.heat[player] > dangerFrom ? DANGER : WARM;
  for (let dash = 0; dash < Math.round(dashes * Gun.heat[player]); dash++) {
    const angle = (TAU * dash) / dashes;
    markers.add(
      'dash',
      x + radius * Math.sin(angle),
      y + radius * Math.cos(angle),
      0.03,
      colour,
      0.9,
      -angle,
    );
  }
}
