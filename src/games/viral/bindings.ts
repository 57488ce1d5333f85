import type { Bindings } from '../../sim/bindings';

export const bindings: Bindings = {
  id: 'viral',
  mouse: 'steers',
  held: {
    turnUp: ['ArrowUp'],
    turnLeft: ['ArrowLeft'],
    turnDown: ['ArrowDown'],
    turnRight: ['ArrowRight'],
    forward: ['KeyE'],
    back: ['KeyD'],
    fire: ['KeyS', 'Space'],
  },
  tapped: { finer: ['+', '='], coarser: ['-'], newGame: ['n'], quit: ['q'] },
};
