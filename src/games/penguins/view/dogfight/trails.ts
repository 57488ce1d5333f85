import type { ReadonlyQuat } from '../../../../math/rotation';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../../math/vector';
import type { Colour } from '../../../../view/lighting';
import type { Sprites } from '../../../../view/sprites';

/** A trail is this many lengths, each laid down over so many seconds. */
const TRAIL = { lengths: 14, seconds: 0.05 };

export interface Engines {
  /** In the ship's own axes, in multiples of its scale. */
  nozzles: readonly ReadonlyVec3[];
  colour: Colour;
  /** Units across, at the nozzle. */
  width: number;
}

interface Wake {
  /** For each nozzle, where it has been, from the latest back. */
  paths: Vec3[][];
  laidAt: number;
  drawnAt: number;
}

/** Ribbons of light along the path that each engine has taken. */
export function createTrails(sprites: Sprites) {
  const wakes = new Map<number, Wake>();
  const nozzle = vector();
  const middle = vector();
  const half = vector();

  function drawRibbon(path: readonly Vec3[], { colour, width }: Engines, sinceLaid: number): void {
    sprites.add('glow', nozzle, 1.6 * width, colour, 1);
    path.forEach((to, index) => {
      const from = path[index - 1] ?? nozzle;
      const left = 1 - Math.max(0, index - 1 + sinceLaid) / TRAIL.lengths;
      vec3.scale(half, vec3.subtract(half, to, from), 0.5);
      sprites.add('beam', vec3.add(middle, from, half), width * left, colour, left, half);
    });
  }

  return {
    /** `key` tells one ship from another. */
    draw(
      key: number,
      pose: { position: ReadonlyVec3; facing: ReadonlyQuat; scale: number },
      engines: Engines,
      clock: number,
    ): void {
      const wake = wakes.get(key) ?? {
        paths: engines.nozzles.map(() => []),
        laidAt: -Infinity,
        drawnAt: clock,
      };
      wakes.set(key, wake);
      const isDue = clock - wake.laidAt >= TRAIL.seconds;
      if (isDue) wake.laidAt = clock;
      wake.drawnAt = clock;
      wake.paths.forEach((path, index) => {
        vec3.transformQuat(nozzle, engines.nozzles[index], pose.facing);
        vec3.scaleAndAdd(nozzle, pose.position, nozzle, pose.scale);
        const oldest = isDue && path.length === TRAIL.lengths ? path.pop() : undefined;
        if (isDue) path.unshift(vec3.copy(oldest ?? vector(), nozzle));
        drawRibbon(path, engines, (clock - wake.laidAt) / TRAIL.seconds);
      });
    },
    /** Forgets the ships that were not drawn in this frame. */
    prune(clock: number): void {
      for (const [key, { drawnAt }] of wakes) if (drawnAt < clock) wakes.delete(key);
    },
  };
}

export type Trails = ReturnType<typeof createTrails>;
