import type { Bindings } from '../../sim/bindings';

export const bindings: Bindings = {
  id: 'asteroids',
  mouse: 'points',
  held: {
    turnUp: ['ArrowUp'],
    turnLeft: ['ArrowLeft'],
    turnDown: ['ArrowDown'],
    turnRight: ['ArrowRight'],
    fire: ['Space'],
  },
  tapped: { pause: ['p'], resume: ['c'], terminate: ['t'], newGame: ['r'] },
  labels: { resume: 'Continue', newGame: 'Restart' },
};
