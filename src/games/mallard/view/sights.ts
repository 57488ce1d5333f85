import { NOBODY } from '../../../../components/identity';
import { weaponOf } from '../../../../systems/arsenal';
import { createFeedback } from '../../../hud/feedback';
import type { Markers } from '../../../hud/markers';
import { type ReadonlyVec3, vector } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import { positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { gatling } from '../archetypes';
import { goldenDuckIn } from '../rules/golden-duck';
import type { HuntWorld } from '../state';
import { createFlakSight } from './flak-sight';
import { findQuarry } from './quarry';

const CROSSHAIR = { x: 0, y: 0, colour: [1, 1, 1] } as const;
const GOLD: Colour = [1, 0.8, 0.3];
/** Cold, to show against a golden sky. */
const LEAD: Colour = [0.3, 1, 1];

/** What the hunter aims by: the crosshair, the reloading ring, the flak sight and the way to the ducks. */
export function createSights(markers: Markers, world: HuntWorld) {
  const feedback = createFeedback(markers, world);
  const sightFlak = createFlakSight(world);
  const point = vector();

  function mark(glyph: 'bracket' | 'diamond' | 'target', at: ReadonlyVec3, size: number, colour: Colour) {
    const seen = markers.onScreen(at);
    if (seen) markers.add(glyph, seen[0], seen[1], size, colour);
    return seen !== undefined;
  }

  /** A ring closes on the crosshair, and the gun is loaded when it gets there. */
  function showReloading({ blend }: Frame): void {
    const weapon = weaponOf(world, world.player);
    const ticksLeft = world.components.Gun.readyTick[world.player] - world.tick - blend;
    if (!weapon || weapon === gatling || ticksLeft <= 0) return;
    const share = Math.min(1, ticksLeft / weapon.reloadTicks);
    markers.add('ring', 0, 0, 0.06 + 0.07 * share, CROSSHAIR.colour, 0.75 - 0.5 * share);
  }

  function markGoldenDuck(frame: Frame): void {
    const duck = goldenDuckIn(world);
    if (duck === NOBODY) return;
    if (!mark('target', positionNow(point, world, duck, frame), 0.085, GOLD))
      markers.pointTo('arrow', point, 0.42, 0.04, GOLD, 0.9);
  }

  return {
    react: feedback.react,
    draw(frame: Frame): void {
      feedback.draw(frame.clock, CROSSHAIR);
      showReloading(frame);
      markGoldenDuck(frame);
      const sighting = sightFlak();
      if (sighting) {
        mark('bracket', sighting.duck, 0.06, LEAD);
        mark('diamond', sighting.lead, 0.06, LEAD);
      }
      if (!markers.onScreen(findQuarry(point, world)))
        markers.pointTo('chevrons', point, 0.3, 0.07, CROSSHAIR.colour);
    },
  };
}
