import { smoothstep } from '../../../math/scalar';
import type { Look } from '../../../view/cast';
import type { CelStyle } from '../../../view/cel/painter';
import type { Atmosphere, Colour } from '../../../view/lighting';
import { ITEMS } from '../ship/plan';
import { MOVING_PARTS, type Model } from './models';

/** The sun stands for the light that bounces about a room, and tells one wall from the next. */
export const INDOORS: Atmosphere = {
  sunDirection: [0.6, 0.55, 0.3],
  sunColour: [0.09, 0.09, 0.08],
  ambient: [0.14, 0.14, 0.3],
  rim: [0.3, 0.4, 0.5],
  haze: [0, 0, 0],
  sight: 220,
};

export const OUTDOORS: Atmosphere = {
  sunDirection: [0.25, 0.75, -0.6],
  sunColour: [0.9, 0.88, 0.6],
  ambient: [0.16, 0.15, 0.34],
  rim: [0.5, 0.3, 0.7],
  haze: [0, 0, 0],
  sight: 1400,
};

export const STYLE: CelStyle<Model> = {
  blinking: ['serverLights'],
  shadowless: ['serverLights', 'shotgun', 'shotgunBarrels', 'mothership'],
};

export const CYAN: Colour = [0.2, 2.2, 3.4];
export const GOLD: Colour = [3, 1.8, 0.1];
export const FIRE: Colour = [1, 0.28, 0.02];
export const RED: Colour = [5, 0.15, 0.35];
const GREEN: Colour = [0.3, 4.5, 0.6];

/** For the HUD, and so as they are seen. */
export const MARKS = {
  goal: [1, 0.85, 0.2],
  threat: [1, 0.25, 0.35],
  friend: [0.35, 1, 0.55],
  lead: [1, 1, 1],
} satisfies Record<string, Colour>;

const BOBBING = { height: 0.12, rate: 2.6 };
const RISING_SECONDS = 0.45;

const laser = (colour: Colour, size: number, streakSeconds: number): Look<Model> => ({
  colour,
  sprite: { shape: 'laser', size, opacity: 1, streakSeconds },
});

const pickup = (model: Model, colour: Colour, scale: number): Look<Model> => ({
  model,
  colour,
  scale,
  solid: true,
  spin: [0, 1.8, 0],
  sprite: { shape: 'ring', size: 1.6 * scale, opacity: 0.4 },
  nudge(position, entity, age) {
    position[1] += BOBBING.height * Math.sin(BOBBING.rate * age + entity);
  },
});

const solid = (model: Model): Look<Model> => ({
  model,
  colour: GOLD,
  solid: true,
  parts: MOVING_PARTS[model],
});
/** It comes up through the floor, from `depth` units down. */
const rising = (model: Model, depth: number): Look<Model> => ({
  ...solid(model),
  nudge(position, _, age) {
    position[1] -= depth * (1 - smoothstep(0, RISING_SECONDS, age));
  },
});
const fighter = (model: Model): Look<Model> => ({ model, colour: RED, scale: 1.6 });

/** By the name of the archetype. The player, the hatch and the debris are drawn apart. */
export const LOOKS: Record<string, Look<Model>> = {
  ...Object.fromEntries(ITEMS.map((item) => [item, pickup(item, GOLD, 1.1)])),
  medkit: pickup('medkit', GREEN, 0.7),
  penguin: solid('penguin'),
  sardine: { ...solid('sardine'), colour: CYAN, scale: 1.5, spin: [14, 0, 0] },
  cage: solid('cage'),
  crate: solid('crate'),
  turret: rising('turret', 2.7),
  bolt: laser(CYAN, 0.6, 0.012),
  'turret-bolt': { ...laser(RED, 0.6, 0.025), lightReach: 16 },

  'repair-kit': pickup('medkit', GREEN, 0.6),
  orca: fighter('orca'),
  seal: fighter('seal'),
  skua: fighter('skua'),
  'hull-gun': rising('turret', 9),
  reactor: { ...solid('reactor'), flash: 0.35 },
  laser: laser(GREEN, 0.9, 0.018),
  'enemy-laser': laser(RED, 0.9, 0.03),
};
