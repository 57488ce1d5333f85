import { lookAlong, type Quat, rotation, turn } from '../../../../math/rotation';
import { directionTo, type ReadonlyVec3, type Vec3, vec3, vector } from '../../../../math/vector';
import { ticksIn } from '../../../../sim/time';
import type { Eye } from '../../../../view/eye';
import type { Frame } from '../../../../view/presentation';
import { REACTOR_AT } from '../../dogfight/hull';
import type { DogfightWorld } from '../../state';

interface Shot {
  from: ReadonlyVec3;
  toward: ReadonlyVec3;
}

/** Beside the skiff's way out of the hangar, looking back. It ends before the first wave comes. */
const LAUNCH_SHOT = { from: [140, 1, 37], toward: [0, 6, 32], ticks: ticksIn(1.5) };
/** Broadside on, so that the hull shows on both sides of the end screen. */
const WRECK_SHOT = { from: [175, 80, 65], toward: [0, 10, 15] };
/** The skiff flies out of the blast, and pulls up this far left of, above and ahead of that camera. */
const GETAWAY = { offset: [5.8, -2.6, 7.5], seconds: 0.35, turn: -0.25, bank: 0.2 } as const;

/** Cuts away from the chase camera to show the great ship: as the skiff leaves it, and as it blows up. */
export function createWideShots(eye: Eye, world: DogfightWorld, fieldOfView: number) {
  const position = vector();
  const ahead = vector();
  const facing = rotation();
  let wonSeconds = 0;

  const isLaunching = ({ bob }: Frame) =>
    bob && world.state.wave === 0 && world.state.calmTicks < LAUNCH_SHOT.ticks;

  function cutTo({ from, toward }: Shot): void {
    lookAlong(facing, directionTo(ahead, from, toward));
    eye.look(from, facing, fieldOfView);
  }

  return {
    isLaunching,
    /** Goes after the chase camera has placed the eye. */
    follow(frame: Frame): void {
      if (isLaunching(frame)) cutTo(LAUNCH_SHOT);
      if (world.outcome !== 'won') return;
      wonSeconds += frame.seconds;
      cutTo(WRECK_SHOT);
    },
    /** Poses the skiff for its bow, once the game is won. */
    getaway(at: Vec3, turned: Quat): void {
      if (world.outcome !== 'won') return;
      vec3.add(position, WRECK_SHOT.from, vec3.transformQuat(position, GETAWAY.offset, facing));
      vec3.lerp(at, position, REACTOR_AT, Math.exp(-wonSeconds / GETAWAY.seconds));
      turn(turned, facing, Math.PI + GETAWAY.turn, 0, GETAWAY.bank * Math.sin(2 * wonSeconds));
    },
  };
}
