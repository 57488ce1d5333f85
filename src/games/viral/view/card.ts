import picture from '../../../../assets/viral/card.webp';
import words from '../../../../assets/viral/words.json';
import { TURNS } from '../../../input/deeds';
import type { Card } from '../../../view/presentation';
import { bindings } from '../bindings';

export const card: Card = {
  title: 'Viral Assault',
  tagline: 'You are a virus. The heart is that way.',
  accent: '#b6ff4a',
  picture,
  modes: {},
  bindings,
  keyGuide: [
    { actions: TURNS, does: 'turn' },
    { actions: ['forward'], does: 'forward' },
    { actions: ['back'], does: 'back' },
    { actions: ['fire'], does: 'shoot' },
    { actions: ['finer', 'coarser'], does: 'detail' },
  ],
  medalScores: () => [20_000, 45_000, 60_000],
  story: () => words.story,
};
