import { FxaaPostProcess } from '@babylonjs/core/PostProcesses/fxaaPostProcess';
import '@babylonjs/core/Shaders/fxaa.fragment';
import '@babylonjs/core/Shaders/fxaa.vertex';
import { type ReadonlyVec3, vec3 } from '../../math/vector';
import { boxIsWithin, createPlanes, frustumPlanes, type Planes } from '../../space/frustum';
import type { Display } from '../display';
import type { Atmosphere } from '../lighting';
import { loadModel, type ModelBatch } from '../models';
import { loadPainter, type Painter } from '../painter';
import { createLamp, type Lamp } from './lamp';
import inkSource from './shaders/ink.fragment.glsl';
import modelSource from './shaders/model.fragment.glsl';

/** A painter of comics: flat bands of colour, soft shadows from one lamp, and ink round everything but sprites. */
export interface CelPainter<Model extends string = string> extends Painter<Model> {
  lamp: Lamp;
  /** Round what the eye sees, once the frame has begun. */
  planes: Planes;
  /** Makes each copy in a batch cast the lamp's shadow, and be drawn only if it is in view. */
  withShadows(batch: ModelBatch): ModelBatch;
}

export interface CelStyle<Model extends string> {
  /** Their glowing parts blink. */
  blinking: readonly Model[];
  shadowless: readonly Model[];
}

function radiusOf({ meshes }: ModelBatch): number {
  const bounds = meshes.map((mesh) => mesh.getRawBoundingInfo().boundingSphere);
  return Math.max(...bounds.map(({ center, radius }) => center.length() + radius));
}

/** Call the lamp's `prepare` once the last batch has been given its shadows. */
export async function loadCelPainter<Model extends string>(
  display: Display,
  atmosphere: Atmosphere,
  modelUrls: Record<Model, string>,
  { blinking, shadowless }: CelStyle<Model>,
): Promise<CelPainter<Model>> {
  const { scene, eye, finish } = display;
  // Multisampling could not smooth the ink or the bands, which lie within triangles.
  new FxaaPostProcess('smoothing', { size: finish.replaceLastPass(inkSource) }, eye.camera);
  const lamp = createLamp(scene);
  const planes = createPlanes();
  const point = new Float64Array(6);

  function isInView(centre: ReadonlyVec3, radius: number): boolean {
    vec3.copy(point, centre);
    point.copyWithin(3, 0, 3);
    return boxIsWithin(point, 0, planes, radius);
  }

  function withShadows(batch: ModelBatch): ModelBatch {
    const castShadow = lamp.learnShape(batch.meshes);
    const radius = radiusOf(batch);
    return {
      ...batch,
      add(position, facing, scale, flash, fade, glaze) {
        castShadow(position, facing, scale);
        if (isInView(position, radius * scale)) batch.add(position, facing, scale, flash, fade, glaze);
      },
    };
  }

  const painter = await loadPainter(display, atmosphere, modelUrls, async (lighting, name) => {
    const batch = await loadModel(scene, lighting, modelUrls[name], {
      source: modelSource,
      dress(material) {
        lamp.dress(material);
        if (blinking.includes(name)) material.setDefine('BLINKING', true);
      },
    });
    return shadowless.includes(name) ? batch : withShadows(batch);
  });
  scene.clearColor.a = 0;

  return {
    ...painter,
    lamp,
    planes,
    withShadows,
    begin(clock) {
      painter.begin(clock);
      const spread = Math.tan(eye.camera.fov / 2) / Math.min(innerWidth, innerHeight);
      const { sight } = painter.lighting.atmosphere;
      frustumPlanes(planes, eye.position, eye.facing, spread * innerWidth, spread * innerHeight, sight);
    },
  };
}
