import picture from '../../../../assets/mallard/card.webp';
import words from '../../../../assets/mallard/words.json';
import { MOVES, TURNS } from '../../../input/deeds';
import type { Card } from '../../../view/presentation';
import { bindings } from '../bindings';
import { CROWD } from '../rounds';

export const card: Card = {
  title: 'Mallard Massacre',
  tagline: 'Ten thousand ducks. One unkind dog.',
  accent: '#ffc24a',
  picture,
  modes: { rounds: 'Rounds', free: 'Free hunt' },
  crowd: CROWD,
  bindings,
  keyGuide: [
    { actions: TURNS, does: 'look' },
    { actions: ['fire'], does: 'fire' },
    { actions: MOVES, does: 'move' },
    { actions: ['rise', 'sink'], does: 'rise, sink' },
    { actions: ['weapon1', 'weapon2', 'weapon3'], does: 'guns' },
    { actions: ['view1', 'view2', 'view3', 'view4'], does: 'views' },
    { actions: ['mouseNormal', 'mouseInverted'], does: 'normal or inverted mouse' },
  ],
  medalScores: (mode) => (mode === CROWD.mode ? [] : [50_000, 200_000, 400_000]),
  story: (mode) => (mode === CROWD.mode ? words.stories.free : words.stories.rounds),
};
