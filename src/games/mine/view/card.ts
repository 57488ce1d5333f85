import picture from '../../../../assets/mine/card.webp';
import words from '../../../../assets/mine/words.json';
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
    { actions: ['turnLeft', 'turnRight'], does: 'or mouse to turn' },
    { actions: ['forward', 'left', 'back', 'right'], does: 'fly' },
    { actions: ['rise', 'sink'], does: 'rise, sink' },
    { actions: ['rollLeft', 'rollRight'], does: 'roll' },
    { actions: ['boost'], does: 'boost' },
    { actions: ['fire', 'fireMissile'], does: 'or mouse buttons: gun, missile' },
    { actions: ['weapon1', 'weapon5'], does: 'weapons' },
    { actions: ['throw'], does: 'flare' },
    { actions: ['map'], does: 'map' },
  ],
  medalScores: () => [10_000, 25_000, 34_000],
  story: () => words.story,
};
