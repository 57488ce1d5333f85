import type { KeyColour } from '../../../formats/mine/schema';
import type { Look } from '../../../view/cast';
import type { Atmosphere, Colour } from '../../../view/lighting';
import { MOVING_PARTS, type Model } from './models';

export const ATMOSPHERE: Atmosphere = {
  sunDirection: [0.2, 1, 0.3],
  sunColour: [1, 0.8, 0.6],
  ambient: [0.1, 0.09, 0.1],
  rim: [0.25, 0.3, 0.45],
  haze: [0.004, 0.003, 0.004],
  sight: 240,
};

export const FIRE: Colour = [3, 1.3, 0.3];
export const GOLD: Colour = [1, 0.8, 0.3];
export const KEY_COLOURS: Record<KeyColour, Colour> = {
  blue: [0.1, 0.6, 3],
  yellow: [3, 2.2, 0.1],
  red: [3, 0.1, 0.08],
};
/** Of each gun's shots and its muzzle flash. */
export const GUN_COLOURS = { laser: [0.3, 2.4, 3], riveter: [3, 2.4, 1], plasma: [0.4, 3, 0.6] } as const;

const HOSTILE: Colour = [3.2, 0.35, 0.12];
const FLARE: Colour = [2.6, 2.3, 1.9];

/** It floats up and down by so many units. */
const bobbing =
  (height: number): Look['nudge'] =>
  (position, entity, age) => {
    position[1] += height * Math.sin(1.9 * age + entity);
  };

const machine = (model: Model, colour: Colour, more?: Partial<Look<Model>>): Look<Model> => ({
  model,
  colour,
  scale: 1.1,
  flash: 0.35,
  solid: true,
  parts: MOVING_PARTS[model],
  nudge: bobbing(0.18),
  ...more,
});

const pickup = (model: Model, colour: Colour, more?: Partial<Look<Model>>): Look<Model> => ({
  model,
  colour,
  scale: 0.55,
  spin: [0, 1.6, 0],
  sprite: { shape: 'glow', size: 1.2, opacity: 0.14 },
  lightReach: 3,
  nudge: bobbing(0.3),
  ...more,
});

const key = (colour: KeyColour) =>
  pickup(`${colour}Key`, KEY_COLOURS[colour], { scale: 0.85, lightReach: 6 });

const bolt = (colour: Colour, size = 1.7, lightReach = 20): Look<Model> => ({
  colour,
  sprite: { shape: 'glow', size, opacity: 1, streakSeconds: 0.018 },
  lightReach,
});

const orb = (colour: Colour): Look<Model> => ({
  colour,
  sprite: { shape: 'orb', size: 1.7, opacity: 1 },
  lightReach: 14,
});

const missile = (colour: Colour): Look<Model> => ({
  model: 'missile',
  colour,
  scale: 1.5,
  spin: [0, 0, 6],
  lightReach: 18,
});

/** By the name of the archetype. Switches and the cockpit are drawn apart. */
export const LOOKS: Record<string, Look<Model>> = {
  drone: machine('drone', [3, 2, 0.3]),
  flanker: machine('flanker', [2.6, 0.4, 2.6]),
  driller: machine('driller', FIRE),
  sentry: machine('sentry', HOSTILE, { nudge: undefined }),
  sapper: machine('sapper', [2.8, 1, 0.5]),
  hauler: machine('hauler', FIRE),
  scrapper: machine('scrapper', [0.8, 2.6, 0.4]),
  canary: machine('canary', [0.4, 2.4, 2.8], { lightReach: 7 }),
  foreman: machine('foreman', FIRE, { flash: 0.15 }),
  reactor: machine('reactor', [0.5, 2.2, 1.3], {
    nudge: undefined,
    still: true,
    flash: 0.15,
    lightReach: 5.5,
  }),

  shield: pickup('shield', [0.3, 1.1, 2.6]),
  energy: pickup('energy', [2.4, 1.9, 0.3]),
  laser: pickup('laser', GUN_COLOURS.laser),
  riveter: pickup('riveter', GUN_COLOURS.riveter),
  plasma: pickup('plasma', GUN_COLOURS.plasma),
  rockets: pickup('rockets', [2.4, 0.9, 0.4]),
  seekers: pickup('seekers', [1.6, 0.6, 2.6]),
  flares: pickup('flares', FLARE),
  life: pickup('life', [0.5, 2.6, 1]),
  miner: pickup('miner', [1, 2.2, 1.2], { scale: 0.7, spin: [0, 0.7, 0] }),
  'blue-key': key('blue'),
  'yellow-key': key('yellow'),
  'red-key': key('red'),

  'laser-bolt': bolt(GUN_COLOURS.laser, 1.3, 24),
  rivet: bolt(GUN_COLOURS.riveter, 1.1, 34),
  'plasma-ball': {
    ...orb(GUN_COLOURS.plasma),
    sprite: { shape: 'orb', size: 1.1, opacity: 1 },
    lightReach: 18,
  },
  rocket: missile(FIRE),
  seeker: missile([2, 0.8, 3]),
  flare: bolt(FLARE, 2.5, 60),
  'stuck-flare': { colour: FLARE, sprite: { shape: 'glow', size: 4, opacity: 1 }, lightReach: 110 },
  'red-firefly': bolt([1.6, 0.1, 0.1], 1, 24),
  'green-firefly': bolt([0.1, 1.3, 0.15], 1, 24),
  'blue-firefly': bolt([0.15, 0.3, 2], 1, 24),

  'drone-bolt': bolt(HOSTILE),
  'flanker-bolt': bolt([3, 0.3, 2.6]),
  'sentry-bolt': bolt(HOSTILE, 1.3),
  'canary-bolt': bolt([0.4, 2.4, 2.8], 1.1),
  // Five at once would bleach the foreman that fires them.
  slag: { ...orb(FIRE), lightReach: 5 },
  'reactor-bolt': orb(HOSTILE),
  torpedo: { ...missile(HOSTILE), sprite: { shape: 'glow', size: 2, opacity: 0.6 } },
  charge: {
    model: 'mine',
    colour: HOSTILE,
    spin: [0.6, 0.9, 0.2],
    sprite: { shape: 'glow', size: 2.2, opacity: 0.2 },
    lightReach: 6,
  },
};
