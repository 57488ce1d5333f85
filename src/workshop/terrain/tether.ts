import { surfaceOf, widthOf } from '../../formats/terrain/arena';
import { forwardOf } from '../../math/rotation';
import { clamp } from '../../math/scalar';
import { vec3, vector } from '../../math/vector';
import { groundUnder } from './ground-ray';
import { footOf, type TerrainBench } from './scenery';

/** Units: the least from the eye to its target, and to the ground under it. */
const NEAREST = 8;
const HEADROOM = 2;
/** Radians. */
const LEAST_PITCH = 0.03;

/** Gives what keeps the camera from losing the terrain or going under it, on each frame. */
export function tetherCamera({ orbit, work, display: { eye } }: TerrainBench): () => void {
  const { target, limits } = orbit;
  limits.distance[0] = NEAREST;
  limits.pitch[0] = LEAST_PITCH;
  let lastDistance = orbit.distance;

  /** Slides the target along the line of sight, which moves nothing on the screen, so that zooming can go on. */
  function groundTarget(): void {
    const place = groundUnder(work.doc, { from: eye.position, direction: forwardOf(vector(), eye.facing) });
    if (!place) return;
    vec3.copy(target, footOf(work.doc, place));
    orbit.distance = Math.max(NEAREST, vec3.distance(target, eye.position));
  }

  return () => {
    // A selection may be in the air, and then it is the thing to circle.
    if (orbit.distance !== lastDistance && !work.selection) groundTarget();
    lastDistance = orbit.distance;
    const half = widthOf(work.doc) / 2;
    for (const axis of [0, 2]) target[axis] = clamp(target[axis], -half, half);
    orbit.place(eye);
    const [x, y, z] = eye.position;
    target[1] += Math.max(0, surfaceOf(work.doc, x, z) + HEADROOM - y);
    orbit.place(eye);
  };
}
