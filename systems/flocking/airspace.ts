import { clamp, lerp } from '../../src/math/scalar';
import { scatter } from '../../src/math/scatter';
import { cos, sin, TAU } from '../../src/math/trig';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../src/math/vector';
import type { Land } from '../../src/sim/world';

/** It looks this far ahead, and also just ahead, so as not to overlook a crest in between. */
const FORESIGHT_SECONDS = 0.8;
const GLANCE_SECONDS = 0.25;
/** Units from the ground, the ceiling and the rim at which a flocker begins to turn away. */
const GROUND_MARGIN = 7;
const CEILING_MARGIN = 4;
const RIM_MARGIN = 10;
/** Units a second, each second, for each unit by which it would overstep a margin. */
const LIFT = 9;
const TURNING_BACK = 4;

const MOST_LURES = 7;
/** The lures number the square root of the flockers over this, so that flocks grow both larger and more numerous. */
const FEWEST_TO_A_LURE = 120;
/** Units a second, each second, at `LURE_REACH` units or more. */
const LURE_PULL = 6;
const LURE_REACH = 50;
/** Units a second, roughly. It is less than a flock's speed, so the flock overshoots and wheels. */
const LURE_SPEED = 6;
/** Shares of the airspace's radius and height within which lures wander. */
const LURE_SPREAD = 0.72;
const LURE_HEIGHTS = { least: 0.25, most: 0.7 };

const lures = Array.from({ length: MOST_LURES }, () => vector());
let lureCount = 0;

/**
 * The three rules alone end in one stream that circles the rim. So a few unseen lures wander over
 * the land, each drawing whoever is nearest: flocks wheel about them, and merge and split as they cross.
 */
export function placeLures(land: Land, flockers: number, seconds: number): void {
  lureCount = clamp(Math.ceil(Math.sqrt(flockers / FEWEST_TO_A_LURE)), 1, MOST_LURES);
  const spread = land.flockRadius * LURE_SPREAD;
  for (let index = 0; index < lureCount; index++) {
    const phase = TAU * scatter(index);
    const travelled = ((seconds * LURE_SPEED) / spread) * lerp(0.8, 1.2, index / MOST_LURES);
    const bearing = phase + (index % 2 === 0 ? travelled : -travelled);
    const radius = spread * (0.62 + 0.38 * sin(1.7 * travelled + 2 * phase));
    const height = lerp(LURE_HEIGHTS.least, LURE_HEIGHTS.most, (1 + sin(3.1 * travelled + 3 * phase)) / 2);
    vec3.set(
      lures[index],
      radius * cos(bearing),
      lerp(land.waterLevel, land.ceiling, height),
      radius * sin(bearing),
    );
  }
}

/** Adds a pull toward the nearest of the lures that were last placed. */
export function followLure(steering: Vec3, position: ReadonlyVec3): void {
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < lureCount; index++) {
    const dx = lures[index][0] - position[0];
    const dy = lures[index][1] - position[1];
    const dz = lures[index][2] - position[2];
    const squared = dx * dx + dy * dy + dz * dz;
    if (squared >= least) continue;
    nearest = index;
    least = squared;
  }
  const pull = LURE_PULL / Math.max(Math.sqrt(least), LURE_REACH);
  for (let axis = 0; axis < 3; axis++) steering[axis] += (lures[nearest][axis] - position[axis]) * pull;
}

function altitudeAfter(seconds: number, land: Land, position: ReadonlyVec3, velocity: ReadonlyVec3): number {
  const ground = land.heightAt(position[0] + velocity[0] * seconds, position[2] + velocity[2] * seconds);
  return position[1] + velocity[1] * seconds - Math.max(ground, land.waterLevel);
}

/** Adds whatever keeps a flocker off the ground and the water, under the ceiling and inside the rim. */
export function keepInAirspace(
  steering: Vec3,
  land: Land,
  position: ReadonlyVec3,
  velocity: ReadonlyVec3,
): void {
  const x = position[0] + velocity[0] * FORESIGHT_SECONDS;
  const y = position[1] + velocity[1] * FORESIGHT_SECONDS;
  const z = position[2] + velocity[2] * FORESIGHT_SECONDS;
  const tooLow =
    GROUND_MARGIN -
    Math.min(
      altitudeAfter(GLANCE_SECONDS, land, position, velocity),
      altitudeAfter(FORESIGHT_SECONDS, land, position, velocity),
    );
  steering[1] += LIFT * (tooLow > 0 ? tooLow : Math.min(0, land.ceiling - CEILING_MARGIN - y));

  const fromCentre = Math.sqrt(x * x + z * z);
  const tooFar = fromCentre - (land.flockRadius - RIM_MARGIN);
  if (tooFar <= 0) return;
  steering[0] -= (TURNING_BACK * tooFar * x) / fromCentre;
  steering[2] -= (TURNING_BACK * tooFar * z) / fromCentre;
}
