import type { Bindings } from '../../sim/game';

export const bindings: Bindings = {
  mouse: 'steers',
  startsInverted: true,
  held: {
    forward: ['KeyW'],
    left: ['KeyA'],
    back: ['KeyS'],
    right: ['KeyD'],
    rise: ['KeyR'],
    sink: ['KeyF'],
    turnUp: ['ArrowUp'],
    turnLeft: ['ArrowLeft'],
    turnDown: ['ArrowDown'],
    turnRight: ['ArrowRight'],
    fire: ['Space'],
    weapon1: ['Digit1'],
    weapon2: ['Digit2'],
    weapon3: ['Digit3'],
  },
  tapped: {
    mouseNormal: ['i'],
    mouseInverted: ['o'],
    view1: ['f1'],
    view2: ['f2'],
    view3: ['f3'],
    view4: ['f4'],
    newGame: ['n'],
  },
};
