import picture from '../../../../assets/mine/card.webp';
import words from '../../../../assets/mine/words.json';
import { MOVES, TURNS } from '../../../input/deeds';
import type { Card } from '../../../view/presentation';
import { bindings } from '../bindings';

export const card: Card = {
  title: 'Deep Mine',
  tagline: 'Blow the reactor. Then remember the way out.',
  accent: '#ff8a4a',
  picture,
  modes: {},
  bindings,
  keyGuide: [
    { actions: TURNS, does: 'turn' },
    { actions: MOVES, does: 'fly' },
    { actions: ['rise', 'sink'], does: 'rise, sink' },
    { actions: ['rollLeft', 'rollRight'], does: 'roll' },
    { actions: ['boost'], does: 'boost' },
    { actions: ['fire'], does: 'gun' },
    { actions: ['fireMissile'], does: 'missile' },
    { actions: ['weapon1', 'weapon2', 'weapon3', 'weapon4', 'weapon5'], does: 'weapons' },
    { actions: ['throw'], does: 'flare' },
    { actions: ['map'], does: 'map' },
  ],
  medalScores: () => [10_000, 25_000, 32_000],
  story: () => words.story,
};
