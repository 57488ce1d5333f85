import { vec3 } from '../math/vector';
import { boxIsWithin, frustumPlanes, type Planes } from '../space/frustum';
import type { Eye } from './eye';
import type { ModelBatch } from './model-batch';

/** Leaves room for a model's wobble. */
const RADIUS_SLACK = 1.15;

const point = new Float64Array(6);

/** Writes the planes round what the eye sees. */
export function frameView(planes: Planes, { camera, position, facing }: Eye): void {
  const spread = Math.tan(camera.fov / 2) / Math.min(innerWidth, innerHeight);
  frustumPlanes(planes, position, facing, spread * innerWidth, spread * innerHeight, camera.maxZ);
}

/** The same batch, less the copies that lie outside some planes, which their owner keeps up to date. */
export function onlyInView(batch: ModelBatch, planes: Planes): ModelBatch {
  const bounds = batch.meshes.map((mesh) => mesh.getRawBoundingInfo().boundingSphere);
  const reach = RADIUS_SLACK * Math.max(...bounds.map(({ center, radius }) => center.length() + radius));
  return {
    ...batch,
    add(position, facing, scale, flash, fade, glaze) {
      vec3.copy(point, position);
      point[3] = point[0];
      point[4] = point[1];
      point[5] = point[2];
      if (boxIsWithin(point, 0, planes, reach * scale))
        batch.add(position, facing, scale, flash, fade, glaze);
    },
  };
}
