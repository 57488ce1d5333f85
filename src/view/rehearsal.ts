import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Display } from './display';
import { QUALITIES } from './quality';

const POLL_MS = 8;
const EVERY_LAYER = 0x0fffffff;
/** A driver builds a shader again for each number of samples, but not for each size, so the scene may be tiny. */
const TRIALS = [...new Set(QUALITIES.map(({ samples }) => samples))].map((samples) => ({
  ...QUALITIES[0],
  resolution: 1 / 16,
  samples,
}));

async function until(isDone: () => boolean): Promise<void> {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Shows one mesh of each material, and gives the function that puts them back as they were. */
function showEveryMaterial(meshes: readonly AbstractMesh[]): () => void {
  const chosen = [...new Map(meshes.map((mesh) => [mesh.material, mesh])).values()];
  const before = chosen.map(({ isVisible, layerMask }) => ({ isVisible, layerMask }));
  for (const mesh of chosen) Object.assign(mesh, { isVisible: true, layerMask: EVERY_LAYER });
  return () => {
    for (const [index, mesh] of chosen.entries()) Object.assign(mesh, before[index]);
  };
}

/**
 * Does a stage's slow first things while it is still loading: uploads what `drawFrame` uploads, compiles and
 * draws every material at every quality, and waits for the GPU to get through it all.
 */
export async function rehearse(display: Display, drawFrame: () => void): Promise<void> {
  const { scene, overlay, finish, gl } = display;
  drawFrame();
  await until(() => scene.isDisposed || ![scene, overlay, finish].some((part) => !part.isReady()));
  if (scene.isDisposed) return;

  const { quality } = finish;
  const restore = showEveryMaterial([...scene.meshes, ...overlay.meshes]);
  for (const trial of TRIALS) {
    finish.setQuality(trial);
    display.render();
  }
  restore();
  finish.setQuality(quality);
  display.render();

  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  await until(() => !fence || gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED);
  if (gl.isSync(fence)) gl.deleteSync(fence);
}
