import picture from '../../../../assets/asteroids/card.webp';
import words from '../../../../assets/asteroids/words.json';
import { TURNS } from '../../../input/deeds';
import type { Card } from '../../../view/presentation';
import { bindings } from '../bindings';

export const card: Card = {
  title: 'Teapot Storm',
  tagline: 'Space is mostly empty. The rest is crockery.',
  accent: '#6fe3ff',
  picture,
  modes: { classic: 'Classic: endless', storm: 'Storm: 3 minutes' },
  bindings,
  buttons: { pause: 'Pause', resume: 'Continue', terminate: 'Terminate', newGame: 'Restart' },
  keyGuide: [
    { actions: TURNS, does: 'aim' },
    { actions: ['fire'], does: 'fire' },
    { actions: ['pause'], does: 'pause' },
    { actions: ['resume'], does: 'continue' },
    { actions: ['terminate'], does: 'terminate' },
    { actions: ['newGame'], does: 'restart' },
  ],
  medalScores: (mode) => (mode === 'storm' ? [150, 450, 650] : [50, 250, 700]),
  story: (mode) => (mode === 'storm' ? words.stories.storm : words.stories.classic),
};
