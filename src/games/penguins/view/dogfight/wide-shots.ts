import { lookAlong, rotation } from '../../../../math/rotation';
import { directionTo, type ReadonlyVec3, vec3, vector } from '../../../../math/vector';
import { ticksIn } from '../../../../sim/time';
import type { Eye } from '../../../../view/eye';
import type { Frame } from '../../../../view/presentation';
import type { DogfightWorld } from '../../state';

interface Shot {
  from: ReadonlyVec3;
  toward: ReadonlyVec3;
}

/** Beside the skiff's way out of the hangar, looking back. It ends before the first wave comes. */
const LAUNCH_SHOT = { from: [140, 1, 37], toward: [0, 6, 32], ticks: ticksIn(1.5) };
/** Broadside on, so that the hull shows on both sides of the end screen. It draws back, in units. */
const WRECK_SHOT = { from: [150, 85, 60], toward: [0, 10, 15], speed: 9, farthest: 40 };

/** Cuts away from the chase camera to show the great ship: as the skiff leaves it, and as it blows up. */
export function createWideShots(eye: Eye, world: DogfightWorld, fieldOfView: number) {
  const position = vector();
  const ahead = vector();
  const facing = rotation();
  let withdrawn = 0;

  const isLaunching = ({ bob }: Frame) =>
    bob && world.state.wave === 0 && world.state.calmTicks < LAUNCH_SHOT.ticks;

  function cutTo({ from, toward }: Shot): void {
    lookAlong(facing, directionTo(ahead, from, toward));
    eye.look(vec3.scaleAndAdd(position, from, ahead, -withdrawn), facing, fieldOfView);
  }

  return {
    isLaunching,
    /** Goes after the chase camera has placed the eye. */
    follow(frame: Frame): void {
      if (isLaunching(frame)) cutTo(LAUNCH_SHOT);
      if (world.outcome !== 'won') return;
      if (frame.bob) withdrawn = Math.min(WRECK_SHOT.farthest, withdrawn + WRECK_SHOT.speed * frame.seconds);
      cutTo(WRECK_SHOT);
    },
  };
}
