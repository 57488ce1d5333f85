import picture from '../../../../assets/viral/card.webp';
import type { Card } from '../../../view/presentation';
import { game } from '../game';

export const card: Card = {
  title: 'Gem Run',
  tagline: 'Ten gems. One antibody.',
  accent: '#5dff9a',
  picture,
  modes: {},
  bindings: game.bindings,
  keyGuide: [{ actions: ['forward'], does: 'fly' }],
  medalScores: () => [],
  story: () => ['Take ten gems, and do not get bitten three times.'],
};
