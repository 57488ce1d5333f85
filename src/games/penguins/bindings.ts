import type { Bindings } from '../../sim/bindings';

/** One for each upgrade, in order. */
export const CRAFTING_KEYS = ['weapon1', 'weapon2', 'weapon3', 'weapon4', 'weapon5', 'weapon6'] as const;
const SHIFT = ['ShiftLeft', 'ShiftRight'];
const tapped = { newGame: ['n'] };

export const walkingBindings: Bindings = {
  id: 'penguins',
  title: 'On foot',
  mouse: 'steers',
  held: {
    forward: ['KeyW'],
    left: ['KeyA'],
    back: ['KeyS'],
    right: ['KeyD'],
    turnUp: ['ArrowUp'],
    turnLeft: ['ArrowLeft'],
    turnDown: ['ArrowDown'],
    turnRight: ['ArrowRight'],
    boost: SHIFT,
    jump: ['Space'],
    use: ['KeyE'],
    fire: ['KeyF'],
    weapon1: ['Digit1'],
    weapon2: ['Digit2'],
    weapon3: ['Digit3'],
    weapon4: ['Digit4'],
    weapon5: ['Digit5'],
    weapon6: ['Digit6'],
  },
  tapped,
  pad: {
    weapon1: ['PadLeft'],
    weapon2: ['PadUp'],
    weapon3: ['PadRight'],
    weapon4: ['PadDown'],
    weapon5: ['PadLB'],
    weapon6: ['PadRB'],
  },
  labels: {
    boost: 'Sprint',
    weapon1: 'Second barrel',
    weapon2: 'Overclock',
    weapon3: 'Armour',
    weapon4: 'Spring boots',
    weapon5: 'Mender',
    weapon6: 'Seeker chip',
  },
};

export const flyingBindings: Bindings = {
  id: 'penguins/flight',
  title: 'In flight',
  mouse: 'steers',
  held: {
    turnDown: ['KeyW'],
    turnLeft: ['KeyA'],
    turnUp: ['KeyS'],
    turnRight: ['KeyD'],
    rollLeft: ['KeyQ'],
    rollRight: ['KeyE'],
    boost: SHIFT,
    fire: ['KeyF', 'Space'],
  },
  tapped,
};
