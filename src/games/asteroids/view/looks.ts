import cone from '../../../../assets/models/asteroids/cone.model.json?glb';
import coolant from '../../../../assets/models/asteroids/coolant.model.json?glb';
import cylinder from '../../../../assets/models/asteroids/cylinder.model.json?glb';
import dodecahedron from '../../../../assets/models/asteroids/dodecahedron.model.json?glb';
import giantTeapot from '../../../../assets/models/asteroids/giant-teapot.model.json?glb';
import gunBarrel from '../../../../assets/models/asteroids/gun-barrel.model.json?glb';
import gunMount from '../../../../assets/models/asteroids/gun-mount.model.json?glb';
import overdrive from '../../../../assets/models/asteroids/overdrive.model.json?glb';
import shard from '../../../../assets/models/asteroids/shard.model.json?glb';
import shield from '../../../../assets/models/asteroids/shield.model.json?glb';
import shieldCell from '../../../../assets/models/asteroids/shield-cell.model.json?glb';
import spoon from '../../../../assets/models/asteroids/spoon.model.json?glb';
import sugarCube from '../../../../assets/models/asteroids/sugar-cube.model.json?glb';
import teacup from '../../../../assets/models/asteroids/teacup.model.json?glb';
import teapot from '../../../../assets/models/asteroids/teapot.model.json?glb';
import torusKnot from '../../../../assets/models/asteroids/torus-knot.model.json?glb';
import type { Look } from '../../../view/cast';
import type { Colour } from '../../../view/lighting';
import { BADGE_COLOURS, candyGlaze, sugarGlaze } from './glazes';

export const MODELS = {
  cone,
  coolant,
  cylinder,
  dodecahedron,
  giantTeapot,
  gunBarrel,
  gunMount,
  overdrive,
  shard,
  shield,
  shieldCell,
  spoon,
  sugarCube,
  teacup,
  teapot,
  torusKnot,
};
export type Model = keyof typeof MODELS;

const CHINA: Colour = [1, 0.6, 0.9];

const crockery = (model: Model, glaze = candyGlaze): Look<Model> => ({ model, colour: CHINA, glaze });
const badge = (model: Model): Look<Model> => ({
  model,
  colour: BADGE_COLOURS[model],
  upright: true,
  sprite: { shape: 'glow', size: 2.6, opacity: 0.5 },
});

/** By the name of the archetype. */
export const LOOKS: Record<string, Look<Model>> = {
  teapot: crockery('teapot'),
  cylinder: crockery('cylinder'),
  cone: crockery('cone'),
  dodecahedron: crockery('dodecahedron'),
  teacup: crockery('teacup'),
  'torus-knot': crockery('torusKnot'),
  'sugar-cube': crockery('sugarCube', sugarGlaze),
  spoon: { ...crockery('spoon'), scale: 1.15 },
  shield: badge('shield'),
  coolant: badge('coolant'),
  overdrive: badge('overdrive'),
  'giant-teapot': { model: 'giantTeapot', colour: CHINA, flash: 0.12 },
};
