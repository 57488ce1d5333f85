import picture from '../../../../assets/penguins/card.webp';
import words from '../../../../assets/penguins/words.json';
import { MOVES, TURNS } from '../../../input/deeds';
import type { Card } from '../../../view/presentation';
import { CRAFTING_KEYS, walkingBindings } from '../bindings';

export const card: Card = {
  title: 'Penguin Breakout',
  tagline: 'Three penguins. One shotgun. No plan.',
  accent: '#ff9ad5',
  picture,
  modes: {},
  bindings: walkingBindings,
  keyGuide: [
    { actions: TURNS, does: 'look' },
    { actions: ['fire'], does: 'fire' },
    { actions: MOVES, does: 'move' },
    { actions: ['boost'], does: 'sprint' },
    { actions: ['jump'], does: 'jump' },
    { actions: ['use'], does: 'use' },
    { actions: CRAFTING_KEYS, does: 'craft' },
  ],
  laterKeyGuides: {
    1: [
      { actions: ['fire'], does: 'fire' },
      { actions: ['turnDown', 'turnUp'], does: 'dive, climb' },
      { actions: ['turnLeft', 'turnRight'], does: 'turn' },
      { actions: ['rollLeft', 'rollRight'], does: 'roll' },
      { actions: ['boost'], does: 'boost' },
    ],
  },
  medalScores: () => [6000, 18_000, 27_000],
  story: () => words.story,
};
