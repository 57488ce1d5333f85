import { createPlanes, frustumPlanes } from '../../../space/frustum';
import type { Eye } from '../../../view/eye';

/** What an eye takes in. Call `update` on each frame, once the eye is in place. */
export function createOutlook(eye: Eye) {
  const outlook = {
    position: eye.position,
    planes: createPlanes(),
    /** Half the shorter side of the view at a depth of 1, and the same for a pixel. */
    slope: 1,
    slopePerPixel: 1,
    update(): void {
      const { position, facing, camera } = eye;
      const engine = camera.getEngine();
      const [width, height] = [engine.getRenderWidth(true), engine.getRenderHeight(true)];
      outlook.slope = Math.tan(camera.fov / 2);
      const step = outlook.slope / Math.min(width, height);
      outlook.slopePerPixel = step;
      frustumPlanes(outlook.planes, position, facing, width * step, height * step, camera.maxZ);
    },
  };
  return outlook;
}

export type Outlook = ReturnType<typeof createOutlook>;
