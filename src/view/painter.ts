import { type Random, seededRandom } from '../math/random';
import { createPlanes, type Planes } from '../space/frustum';
import type { Display } from './display';
import { frameView, onlyInView } from './in-view';
import { type Atmosphere, createLighting, type Lighting } from './lighting';
import { loadModel, type ModelBatch } from './models';
import { createParticles, type Particles } from './particles';
import { createSprites, type Sprites } from './sprites';

/** Everything that a game draws its scene with, afresh on each frame. */
export interface Painter<Model extends string = string> {
  lighting: Lighting;
  /** They leave out the copies that are out of view. */
  models: Record<Model, ModelBatch>;
  /** Round what the eye sees, once the frame has begun. */
  planes: Planes;
  sprites: Sprites;
  particles: Particles;
  /** For effects alone: the rules have their own. */
  random: Random;
  /** Call it once the eye is in place. */
  begin(clock: number): void;
  end(seconds: number): void;
}

export async function loadPainter<Model extends string>(
  { scene, eye, finish }: Display,
  atmosphere: Atmosphere,
  modelUrls: Record<Model, string>,
  /** For a game with a look of its own. */
  load = (lighting: Lighting, name: Model) => loadModel(scene, lighting, modelUrls[name]),
): Promise<Painter<Model>> {
  scene.clearColor.set(...atmosphere.haze, 1);
  const lighting = createLighting(scene, atmosphere);
  const sprites = createSprites(lighting, eye.position);
  const random = seededRandom(1);
  const particles = createParticles(sprites, lighting, random);
  const names = Object.keys(modelUrls) as Model[];
  const batches = await Promise.all(names.map((name) => load(lighting, name)));
  const planes = createPlanes();
  const models = Object.fromEntries(names.map((name, index) => [name, onlyInView(batches[index], planes)]));

  return {
    lighting,
    models: models as Record<Model, ModelBatch>,
    planes,
    sprites,
    particles,
    random,
    begin(clock) {
      frameView(planes, eye);
      lighting.beginFrame(eye.position, clock, finish.quality.lights);
      for (const batch of batches) batch.begin();
    },
    end(seconds) {
      particles.draw(seconds);
      sprites.flush();
      for (const batch of batches) batch.end();
    },
  };
}
