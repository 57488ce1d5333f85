import { NOBODY } from '../../../../../components/identity';
import type { Dial } from '../../../../hud/dials';
import { clamp, lerp } from '../../../../math/scalar';
import { vector } from '../../../../math/vector';
import { allOf, gapTo } from '../../../../sim/census';
import { archetypeOf, healthShare, resolve } from '../../../../sim/entities';
import { select } from '../../../../sim/select';
import type { Colour } from '../../../../view/lighting';
import { easing, positionNow } from '../../../../view/poses';
import type { Frame } from '../../../../view/presentation';
import { repairKit } from '../../dogfight/archetypes';
import { REACTOR_AT } from '../../dogfight/hull';
import { leadOfTarget } from '../../dogfight/rules/targeting';
import type { DogfightWorld } from '../../state';
import { MARKS } from '../looks';
import { LOW_HEALTH } from '../panel';
import type { Props } from '../scene';

/** Small enough to clear the penguins in the cockpit. */
const DIAL_RADIUS = 0.25;
/** Each second, as rates: the bar's own sweep, and the slower one of what it has just lost. */
const SWEEP = { bar: 9, loss: 2.2 };
const POINTER_RING = 0.72;
/** Units within which a pointer to an enemy swells. */
const NEAR = 160;

const dialOn = (side: Dial['side'], colour: Colour): Dial => ({
  side,
  colour,
  radius: DIAL_RADIUS,
  filled: 0,
  wasFilled: 0,
  opacity: 0,
});

/** Eases a dial toward a share, or fades it out if there is none. */
function sweep(dial: Dial, share: number | undefined, seconds: number): Dial {
  dial.opacity = lerp(dial.opacity, share === undefined ? 0 : 0.9, easing(6, seconds));
  dial.filled = lerp(dial.filled, share ?? 0, easing(SWEEP.bar, seconds));
  dial.wasFilled = Math.max(dial.filled, lerp(dial.wasFilled, dial.filled, easing(SWEEP.loss, seconds)));
  return dial;
}

/** Gives the function that draws both health bars, the lead marker and a pointer to each enemy. */
export function createGauges({ markers, dials }: Props, world: DogfightWorld): (frame: Frame) => void {
  const own = dialOn(-1, MARKS.friend);
  const theirs = dialOn(1, MARKS.threat);
  const point = vector();

  function markEnemy(enemy: number, isTarget: boolean, frame: Frame): void {
    const seen = markers.onScreen(positionNow(point, world, enemy, frame));
    const colour = isTarget ? MARKS.goal : MARKS.threat;
    const nearness = clamp(1 - gapTo(world, enemy) / NEAR, 0, 1);
    if (!seen)
      markers.pointTo('arrow', point, POINTER_RING, (isTarget ? 0.065 : 0.04) + 0.03 * nearness, colour);
    else
      markers.add(
        isTarget ? 'target' : 'bracket',
        seen[0],
        seen[1],
        0.03 + (3 * archetypeOf(world, enemy).radius) / seen[2],
        colour,
        isTarget ? 1 : 0.7,
      );
  }

  return (frame) => {
    const target = resolve(world, world.state.target);
    const health = healthShare(world);
    own.colour = health < LOW_HEALTH ? MARKS.goal : MARKS.friend;
    dials.add(sweep(own, health, frame.seconds));
    dials.add(sweep(theirs, target === NOBODY ? undefined : healthShare(world, target), frame.seconds));

    for (const enemy of select(world, [world.components.Mind])) markEnemy(enemy, enemy === target, frame);
    for (const kit of allOf(world, [repairKit])) {
      const seen = markers.onScreen(world.components.Pose.position[kit]);
      if (seen) markers.write('+', seen[0], seen[1] + 0.06, 0.06, MARKS.friend, 1);
    }
    if (world.state.isReactorExposed) markers.leadTo(REACTOR_AT, MARKS.goal);
    const lead = leadOfTarget(point, world) && markers.onScreen(point);
    if (lead) markers.add('diamond', lead[0], lead[1], 0.04, MARKS.lead);
  };
}
