import { game as asteroids } from '../../src/games/asteroids/game';
import { game as mallard } from '../../src/games/mallard/game';
import { game as mine } from '../../src/games/mine/game';
import { CRAFTING_KEYS } from '../../src/games/penguins/bindings';
import { game as penguins } from '../../src/games/penguins/game';
import { game as viral } from '../../src/games/viral/game';
import { cheatLines } from '../../src/hud/model';
import { actionsOf, MOVES, TURNS } from '../../src/input/deeds';
import { putInForce, schemeFor } from '../../src/input/in-force';
import { kindOf } from '../../src/input/inputs';
import { cheatName, inWords, keyMark, keyName } from '../../src/input/key-names';
import { learnKey, meaningOf, meaningOfInput } from '../../src/input/keys';
import { PRESETS } from '../../src/input/presets';
import { isInverted, rivalsFor } from '../../src/input/scheme';
import { touchLayout } from '../../src/input/touch-layout';
import { FIRST_CHEAT } from '../../src/sim/command';

const STAGES = [viral, asteroids, mallard, mine, penguins].flatMap(({ stages, bindings, cheats }) =>
  [...new Set(stages.map((stage) => stage.bindings ?? bindings))].map((own) => ({ bindings: own, cheats })),
);
const keysOf = (letters) => [...letters].map((letter) => `Key${letter}`);
const PLACES = [
  ...keysOf('QWERTYUIOPASDFGHJKL'),
  'Semicolon',
  ...keysOf('ZXCVBNM'),
  'Comma',
  'Period',
  'Slash',
];
const layoutOf = (typed) => new Map(PLACES.map((code, index) => [code, typed[index]]));
const LAYOUTS = {
  QWERTY: layoutOf('qwertyuiopasdfghjkl;zxcvbnm,./'),
  AZERTY: layoutOf('azertyuiopqsdfghjklmwxcvbn,;:!'),
  QWERTZ: layoutOf('qwertzuiopasdfghjklöyxcvbnm,.-'),
  Dvorak: layoutOf("',.pyfgcrlaoeuidhtns;qjkxbmwvz"),
  Colemak: layoutOf('qwfpgjluy;arstdhneiozxcvbkm,./'),
};

/** The keystroke of someone who reads a letter in a hint, and looks for it on their keyboard. */
const strokeFor = (name, layout) => ({
  code: [...layout].find(([, typed]) => typed === name.toLowerCase())?.[0] ?? '',
  key: name.toLowerCase(),
});

afterEach(() => putInForce({ choices: {}, layout: new Map(), device: 'keyboard' }));

test('each set of keys is stored under a name of its own', () => {
  expect(new Set(STAGES.map(({ bindings }) => bindings.id)).size).toBe(6);
});

describe.each(STAGES)('$bindings.id', (keyed) => {
  const { bindings, cheats } = keyed;

  test.each(PRESETS)('%s keys: on five layouts nothing clashes, and each letter shown works', (preset) => {
    for (const layout of Object.values(LAYOUTS)) {
      putInForce({ choices: { preset }, layout });
      const scheme = schemeFor(bindings, cheats);
      for (const [deed, inputs] of scheme) {
        expect([deed, ...inputs.flatMap((input) => rivalsFor(scheme, deed, input, layout))]).toEqual([deed]);
        expect(inputs.join()).toMatch(/^(?!.*(Control|Alt|Meta))./);
      }
      const meaning = (name) => meaningOf(keyed, strokeFor(name, layout));
      for (const action of actionsOf(bindings)) {
        const name = keyName(bindings, action);
        if (/^[A-Z]$/.test(name)) expect(Object.values(meaning(name))).toEqual([action]);
      }
      const codes = cheats.map((cheat) => meaning(cheatName(bindings, cheats, cheat)));
      expect(codes).toEqual(cheats.map((_, index) => ({ cheat: FIRST_CHEAT + index })));
    }
  });

  test('on QWERTY its own cheats keep their letters', () => {
    expect(cheats.map((cheat) => cheatName(bindings, cheats, cheat).toLowerCase())).toEqual(
      cheats.map(({ key }) => key),
    );
  });

  test('the common keys move or steer with W, A, S and D, fire with a click, and are not inverted', () => {
    const choices = { preset: 'common' };
    putInForce({ choices });
    for (const [way, code] of keysOf('WASD').entries())
      expect([MOVES[way], TURNS[way]]).toContain(meaningOfInput(keyed, code).held);
    expect(meaningOfInput(keyed, 'Mouse0')).toEqual({ held: 'fire' });
    expect(isInverted(bindings, choices)).toBe(false);
  });

  // The pause screen has the first kind, the second is a mouse's own, and each weapon has a control to itself.
  const inPlay = actionsOf(bindings).filter(
    (action) => !/^(pause|resume|newGame|quit|terminate)$|^mouse|^(next|last)Weapon$/.test(action),
  );

  test('a gamepad has a control for every action', () => {
    const onPad = (deed) =>
      schemeFor(bindings)
        .get(deed)
        .some((input) => kindOf(input) === 'pad');
    expect([...inPlay, 'menu'].filter((deed) => !onPad(deed))).toEqual([]);
  });

  test('a touch screen has a control for every action, and no more buttons than a thumb has room for', () => {
    const { stick, buttons, tray } = touchLayout(bindings);
    const byFinger = bindings.mouse === 'points' ? [...TURNS, 'fire'] : TURNS;
    expect(new Set([...stick, ...buttons, ...tray, ...byFinger])).toEqual(new Set(inPlay));
    expect(buttons.length).toBeLessThanOrEqual(8);
  });
});

test('a cheat whose letter the common keys take is listed with another', () => {
  const listed = () => cheatLines({ cheats: { on: true } }, viral.bindings, viral.cheats)[1];
  expect(listed()).toBe('A: extra life');
  putInForce({ choices: { preset: 'common' } });
  expect(listed()).toMatch(/^[^WASD]: extra life/);
});

test('a change replaces the old key in that game alone, while the arcade’s own hold in all', () => {
  putInForce({ choices: { changed: { mine: { fire: ['KeyZ', 'Mouse1'] }, arcade: { mute: ['m'] } } } });
  expect(['KeyZ', 'Mouse1', 'Space'].map((input) => meaningOfInput(mine, input)?.held)).toEqual([
    'fire',
    'fire',
    undefined,
  ]);
  expect(meaningOfInput(mallard, 'Space')).toEqual({ held: 'fire' });
  for (const keyed of STAGES)
    expect(meaningOf(keyed, { code: 'KeyM', key: 'm' })).toEqual({ arcade: 'mute' });
});

test.each([
  ['another action', 'KeyW', 'forward'],
  ['a letter that is typed', 'KeyN', 'newGame'],
  ['a cheat', 'KeyH', 'cheat:h'],
  ["the arcade's own key", 'KeyV', 'mute'],
  ['a key with a name', 'Tab', 'map'],
  ['a symbol on the number pad', 'NumpadMultiply', 'cheats'],
  ['a mouse button', 'Mouse2', 'fireMissile'],
  ['a gamepad button', 'PadStart', 'menu'],
])('a clash with %s is found from both sides', (_, input, rival) => {
  putInForce({ choices: { changed: { mine: { fire: [input] } } } });
  const scheme = schemeFor(mine.bindings, mine.cheats);
  expect(rivalsFor(scheme, 'fire', input, new Map())).toEqual([rival]);
  expect(scheme.get(rival).flatMap((own) => rivalsFor(scheme, rival, own, new Map()))).toEqual(['fire']);
});

test.each([
  [
    'QWERTY',
    { layout: LAYOUTS.QWERTY },
    'W A S D',
    'the mouse or the arrow keys',
    'Space or the mouse button',
  ],
  [
    'AZERTY',
    { layout: LAYOUTS.AZERTY },
    'Z Q S D',
    'the mouse or the arrow keys',
    'Space or the mouse button',
  ],
  [
    'Dvorak',
    { layout: LAYOUTS.Dvorak },
    ', A O E',
    'the mouse or the arrow keys',
    'Space or the mouse button',
  ],
  ['a gamepad', { device: 'pad' }, 'the left stick', 'the right stick', 'RT'],
  ['a touch screen', { device: 'touch' }, 'the stick', 'a drag of your finger', 'Fire'],
])('hints name the real controls on %s', (_, state, ...words) => {
  putInForce(state);
  expect([MOVES, TURNS, ['fire']].map((deeds) => inWords(mine.bindings, ...deeds))).toEqual(words);
});

test.each([
  ['keyboard', '1,2,3,4,5,6'],
  ['pad', '←,↑,→,↓,LB,RB'],
  ['touch', ',,,,,'],
])('by %s, the recipes are marked %s', (device, marks) => {
  putInForce({ device });
  expect(CRAFTING_KEYS.map((action) => keyMark(penguins.bindings, action)).join()).toBe(marks);
});

test('a browser that does not tell its layout learns it from the keys pressed', () => {
  learnKey({ code: 'KeyW', key: 'z' });
  expect(keyName(mine.bindings, 'forward')).toBe('Z');
});
