import type { Bindings } from '../../sim/game';

const SHIFT = ['ShiftLeft', 'ShiftRight'];
const tapped = { newGame: ['n'] };

export const walkingBindings: Bindings = {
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
};

export const flyingBindings: Bindings = {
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
