import { game } from '../../src/games/viral/game';
import { meaningOf } from '../../src/input/keys';
import { FIRST_CHEAT, TOGGLE_CHEATS } from '../../src/sim/command';

test.each([
  ['e on QWERTY', { code: 'KeyE', key: 'e' }, { held: 'forward' }],
  ['the same place on Dvorak', { code: 'KeyE', key: '.' }, { held: 'forward' }],
  ['the same place on BÉPO, where it types a cheat', { code: 'KeyE', key: 'p' }, { held: 'forward' }],
  ['q on AZERTY', { code: 'KeyA', key: 'q' }, { tapped: 'quit' }],
  ['n with Caps Lock', { code: 'KeyN', key: 'N' }, { tapped: 'newGame' }],
  ['* on a German keyboard', { code: 'BracketRight', key: '*' }, { cheat: TOGGLE_CHEATS }],
  ['- on the number pad', { code: 'NumpadSubtract', key: '-' }, { tapped: 'coarser' }],
  ['+ on a German keyboard', { code: 'BracketRight', key: '+' }, { tapped: 'finer' }],
  ['- on a German keyboard', { code: 'Slash', key: '-' }, { tapped: 'coarser' }],
  ['+ on the number pad', { code: 'NumpadAdd', key: '+' }, { tapped: 'finer' }],
  ['* on the number pad', { code: 'NumpadMultiply', key: '*' }, { cheat: TOGGLE_CHEATS }],
  ['the key marked N on a Russian keyboard', { code: 'KeyN', key: 'т' }, { tapped: 'newGame' }],
  ['Command and a key that moves', { code: 'KeyD', key: 'd', metaKey: true }, undefined],
  ['h', { code: 'KeyH', key: 'h' }, { cheat: FIRST_CHEAT }],
  ['Ctrl and +, which is left to the browser', { code: 'Equal', key: '+', ctrlKey: true }, undefined],
])('%s', (_, stroke, meaning) => {
  expect(meaningOf(game, stroke)).toEqual(meaning);
});
