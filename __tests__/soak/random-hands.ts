import { between, chance, pick, pickWeighted } from '../../src/math/random';

const ANY_KEY = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789*+-=/.,',
  ...'Escape Enter Space Tab Shift+Tab Backspace Delete Home End PageUp PageDown CapsLock'.split(' '),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight F1 F2 F3 F4 Shift+KeyP Control+KeyZ Alt+KeyX'.split(' '),
];
const MENU_KEYS = [
  'Tab',
  'Tab',
  'Shift+Tab',
  'Enter',
  'Space',
  'ArrowLeft',
  'ArrowRight',
  'ArrowDown',
  'Escape',
];
const MOUSE_BUTTONS = ['left', 'left', 'left', 'right', 'middle'];
/** Pixels along a side. Small windows are the ones that break layouts, and they are cheap. */
const WINDOW = [200, 900];

/** Runs in the page. Scrolls to one of the controls in front, and gives its name and its box. */
function findControl({ luck, title }) {
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const controls = [...front.querySelectorAll('button, select, input[type=range], label')].filter(
    (control) =>
      control.checkVisibility() &&
      // These lead away from the game in hand, or to a huge flock, and both are slow. A stray click or key may still reach them.
      !control.closest(`#editors, #tour, #daily, #title .slider, article:not([aria-label="${title}"])`),
  );
  const control = controls[Math.floor(luck * controls.length)];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'center' });
  const name = control.ariaLabel ?? control.closest('label')?.textContent ?? control.textContent;
  return {
    name,
    isList: control.matches('select, label:has(select)'),
    ...control.getBoundingClientRect().toJSON(),
  };
}

/** Everything that a restless player might do to a page. Each deed tells what it did. */
export function randomHands({ page, play }, random, game, title) {
  const { keyboard, mouse } = page;
  const stages = game.stages.map((stage) => stage.bindings ?? game.bindings);
  const heldKeys = stages.flatMap(({ held }) => Object.values(held).flat());
  const [keysDown, buttonsDown] = [new Set(), new Set()];

  const anyPixel = () =>
    Object.values(page.viewportSize()).map((side) => Math.floor(between(random, 0, side)));

  async function press(key) {
    await keyboard.press(key);
    return `press ${key}`;
  }

  /** Lets go more often the more is held, so that a few things are down at any time. */
  async function holdOrRelease(down, choices, hold, release) {
    const releasing = chance(random, down.size / (down.size + 2));
    const input = pick(random, releasing ? [...down] : choices);
    down[releasing ? 'delete' : 'add'](input);
    await (releasing ? release : hold)(input);
    return `${releasing ? 'release' : 'hold'} ${input}`;
  }

  async function letGo() {
    for (const key of keysDown) await keyboard.up(key);
    for (const button of buttonsDown) await mouse.up({ button });
    keysDown.clear();
    buttonsDown.clear();
  }

  async function openFromPause(name) {
    await keyboard.press('Escape');
    await play(0.1, 10);
    const button = page.getByRole('button', { name });
    if (await button.isVisible()) await button.press('Enter');
    return `open ${name}`;
  }

  const deeds = {
    gameKey: () =>
      holdOrRelease(
        keysDown,
        heldKeys,
        (key) => keyboard.down(key),
        (key) => keyboard.up(key),
      ),
    mouseButton: () =>
      holdOrRelease(
        buttonsDown,
        MOUSE_BUTTONS,
        (button) => mouse.down({ button }),
        (button) => mouse.up({ button }),
      ),
    anyKey: () => press(pick(random, ANY_KEY)),
    menuKey: () => press(pick(random, MENU_KEYS)),
    /** Cheats lead to finales and later stages, which random play would never reach. */
    async cheat({ Cheats }) {
      if (Cheats === 'off') return press('*');
      return press(pick(random, game.cheats).key);
    },
    async move() {
      const pixel = anyPixel();
      await mouse.move(...pixel);
      return `move to ${pixel}`;
    },
    async click() {
      const [pixel, clickCount] = [anyPixel(), pick(random, [1, 1, 2])];
      await mouse.click(...pixel, { clickCount });
      return `click ${clickCount} at ${pixel}`;
    },
    async wheel() {
      const pixels = pick(random, [-300, -100, -3, 3, 100, 300]);
      await mouse.wheel(0, pixels);
      return `wheel ${pixels}`;
    },
    async resize() {
      const [width, height] = WINDOW.map(() => Math.floor(between(random, ...WINDOW)));
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize({ width, height });
      return `resize to ${width}x${height}`;
    },
    /** A headless window cannot lose the focus, so this does to the page what that would. */
    async loseFocus() {
      await page.evaluate(() => {
        document.exitPointerLock();
        dispatchEvent(new Event('blur'));
      });
      return 'lose focus';
    },
    async control() {
      const found = await page.evaluate(findControl, { luck: between(random, 0, 1), title });
      if (!found) return 'find no control';
      const { name, isList, x, y, width, height } = found;
      await mouse.click(x + width * between(random, 0.05, 0.95), y + height / 2);
      if (isList) for (const key of [pick(random, ['ArrowUp', 'ArrowDown']), 'Enter']) await press(key);
      return `use "${name}"`;
    },
    pause: () => press('Escape'),
    settings: () => openFromPause('Settings'),
    replay: () => openFromPause('Watch the replay'),
  };

  // biome-ignore format: a table reads best with one row to a line
  const WEIGHTS = {
    play: { gameKey: 45, move: 16, mouseButton: 8, anyKey: 8, cheat: 8, wheel: 3, click: 3, resize: 1.5, loseFocus: 0.7, pause: 0.7, settings: 0.8, replay: 0.4 },
    menu: { control: 50, menuKey: 15, anyKey: 12, click: 5, gameKey: 4, move: 3, wheel: 3, resize: 3, loseFocus: 2 },
  };

  return {
    letGo,
    act(panel) {
      const weights = Object.entries(panel.state === 'playing' ? WEIGHTS.play : WEIGHTS.menu);
      const [name] = pickWeighted(random, weights, ([, weight]) => weight);
      return deeds[name](panel);
    },
  };
}
