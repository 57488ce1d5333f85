import type { Input } from '../input/inputs';
import { isShortcut, type Keyed, type Meaning, meaningOf, meaningOfInput } from '../input/keys';
import { watchMouseButtons } from '../input/mouse';
import type { TappedAction } from '../sim/bindings';
import type { Hardware } from './cabinet';
import { byId } from './dom';
import type { Flow } from './flow';
import { listenToPads } from './pad-listener';
import { currentState, isCovered } from './screens';
import { createTouchScreen } from './touch/touch-screen';

/** Outside a game, only the arcade's own keys mean anything. */
const NO_GAME: Keyed = { bindings: { id: 'none', mouse: 'points', held: {}, tapped: {} }, cheats: [] };
const MENU_KEYS = ['Tab', 'Enter', ' '];

const isMenuKey = (meaning?: Meaning) =>
  meaning !== undefined && 'arcade' in meaning && meaning.arcade === 'menu';

/**
 * Turns every device, and the browser's own events, into moves between screens or into controls.
 * Gives a function to call before each frame.
 */
export function listen(flow: Flow, hardware: Hardware): (seconds: number) => void {
  const { canvas, controls, speakers } = hardware;
  let muted = false;

  function act(action: TappedAction, byClick = false): void {
    if (action === 'newGame') flow.newGame();
    else if (action === 'pause') flow.pause();
    else if (action === 'resume') flow.resume(byClick);
    else if (action === 'quit') flow.toTitle();
    else if (action === 'terminate') flow.terminate();
    else if (action === 'mouseNormal' || action === 'mouseInverted')
      flow.invertMouse(action === 'mouseInverted');
    else if (currentState() === 'playing') flow.cabinet()?.act(action);
  }

  function keyed(): Keyed {
    const bindings = flow.bindings();
    const isInGame = currentState() !== 'title' && currentState() !== 'loading';
    return isInGame && bindings ? { bindings, cheats: flow.cabinet()?.game.cheats ?? [] } : NO_GAME;
  }

  function goBack(): void {
    const state = currentState();
    if (state === 'playing') flow.pause();
    else if (state === 'paused') flow.resume();
    else if (state === 'loading') flow.cancelLoading();
    else if (state !== 'title') flow.toTitle();
  }

  function toggleSound(): void {
    muted = !muted;
    speakers.setMuted(muted);
    byId('muted').hidden = !muted;
  }

  /** Tells whether the press was used. A key that is held down repeats, and that only goes on holding. */
  function obey(meaning: Meaning | undefined, source: string, repeat = false): boolean {
    if (!meaning) return false;
    if (('held' in meaning || 'cheat' in meaning) && !flow.isSteering()) return currentState() === 'playing';
    if ('held' in meaning) controls.press(source, meaning.held);
    else if (repeat) return true;
    else if ('cheat' in meaning) controls.cheat(meaning.cheat);
    else if ('tapped' in meaning) act(meaning.tapped);
    else if (meaning.arcade === 'menu') goBack();
    else toggleSound();
    return true;
  }

  function obeyInput(input: Input): void {
    if (currentState() === 'playing') obey(meaningOfInput(keyed(), input), input);
  }

  /** These work the menus, whatever else they are bound to. */
  function onMenuKey({ key, target, repeat }: KeyboardEvent): boolean {
    // A trigger still held as a menu opens must not press its first button.
    if (repeat) return key === ' ';
    if (key === 'Escape') goBack();
    else if (currentState() === 'intro' && (key === ' ' || key === 'Enter')) flow.proceed();
    else if (key === 'Enter' && target === byId('ending')) flow.onward();
    else return false;
    return true;
  }

  addEventListener('keydown', (event) => {
    if (isShortcut(event) || currentState() === 'workshop' || isCovered()) return;
    const isForMenu =
      event.key === 'Escape' || (currentState() !== 'playing' && MENU_KEYS.includes(event.key));
    if (isForMenu ? onMenuKey(event) : obey(meaningOf(keyed(), event), event.code, event.repeat))
      event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => controls.release(code));
  watchMouseButtons(canvas, obeyInput, controls.release);

  const pauseIfSteering = () => flow.isSteering() && flow.pause();
  addEventListener('blur', pauseIfSteering);
  document.addEventListener('visibilitychange', pauseIfSteering);
  canvas.addEventListener('webglcontextlost', flow.pause);

  byId('story').addEventListener('animationend', () => {
    flow.proceed();
    if (!document.hasFocus()) flow.pause();
  });
  document.addEventListener('click', ({ target, detail }) => {
    const does = (target as Element).closest<HTMLElement>('[data-does]')?.dataset.does;
    if (does === 'start') flow.proceed();
    else if (does === 'onward') flow.onward();
    else if (does === 'cancelLoading') flow.cancelLoading();
    else if (does === 'saveRecording') flow.saveRecording();
    else if (does) act(does as TappedAction, detail > 0);
    // Space must go on firing, and not press the button again.
    if (does && currentState() === 'playing') canvas.focus();
  });

  const layOutTouch = createTouchScreen(flow, canvas, controls, act);
  const pollPads = listenToPads(flow, hardware, {
    obey: obeyInput,
    isMenuButton: (input) => isMenuKey(meaningOfInput(keyed(), input)),
    goBack,
  });
  return (seconds) => {
    pollPads(seconds);
    layOutTouch();
  };
}
