import type { Display } from '../display';
import { onlyInView } from '../in-view';
import type { Atmosphere } from '../lighting';
import { loadModel, type ModelBatch } from '../models';
import { loadPainter, type Painter } from '../painter';
import { createLamp, type Lamp } from './lamp';
import inkSource from './shaders/ink.fragment.glsl';
import modelSource from './shaders/model.fragment.glsl';

/** A painter of comics: flat bands of colour, soft shadows from one lamp, and ink round everything but sprites. */
export interface CelPainter<Model extends string = string> extends Painter<Model> {
  lamp: Lamp;
  /** Makes each copy in a batch cast the lamp's shadow, and be drawn only if it is in view. */
  withShadows(batch: ModelBatch): ModelBatch;
}

export interface CelStyle<Model extends string> {
  /** Their glowing parts blink. */
  blinking: readonly Model[];
  shadowless: readonly Model[];
}

/** Call the lamp's `prepare` once the last batch has been given its shadows. */
export async function loadCelPainter<Model extends string>(
  display: Display,
  atmosphere: Atmosphere,
  modelUrls: Record<Model, string>,
  { blinking, shadowless }: CelStyle<Model>,
): Promise<CelPainter<Model>> {
  const { scene, finish } = display;
  finish.replaceFilm(inkSource);
  const lamp = createLamp(display);

  function shadowed(batch: ModelBatch): ModelBatch {
    const castShadow = lamp.learnShape(batch.meshes);
    return {
      ...batch,
      add(position, facing, scale, flash, fade, glaze) {
        castShadow(position, facing, scale);
        batch.add(position, facing, scale, flash, fade, glaze);
      },
    };
  }

  const painter = await loadPainter(display, atmosphere, modelUrls, (lighting, name) =>
    loadModel(scene, lighting, modelUrls[name], {
      source: modelSource,
      dress(material) {
        lamp.dress(material);
        if (blinking.includes(name)) material.setDefine('BLINKING', true);
      },
    }),
  );
  const { models, planes } = painter;
  for (const name of Object.keys(models) as Model[])
    if (!shadowless.includes(name)) models[name] = shadowed(models[name]);
  scene.clearColor.a = 0;

  return { ...painter, lamp, withShadows: (batch) => shadowed(onlyInView(batch, planes)) };
}
