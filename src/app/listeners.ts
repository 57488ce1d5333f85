import { meaningOf } from '../input/keys';
import type { TappedAction } from '../sim/game';
import type { Hardware } from './cabinet';
import { byId } from './dom';
import type { Flow } from './flow';
import { currentState, isCovered } from './screens';

/** Turns keys, clicks and the browser's own events into moves between screens, or into controls. */
export function listen(flow: Flow, { canvas, controls, speakers }: Hardware): void {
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

  /** Tells whether the key was the game's own. */
  function onGameKey(event: KeyboardEvent): boolean {
    const cabinet = flow.cabinet();
    const bindings = flow.bindings();
    const meaning = cabinet && bindings && meaningOf({ bindings, cheats: cabinet.game.cheats }, event);
    if (!meaning) return false;
    // In a menu, Tab moves the focus.
    if (event.key === 'Tab' && currentState() !== 'playing') return false;
    if ('tapped' in meaning) {
      if (!event.repeat) act(meaning.tapped);
      return true;
    }
    if (!flow.isSteering()) return currentState() === 'playing';
    if ('held' in meaning) controls.press(event.code, meaning.held);
    else if (!event.repeat) controls.cheat(meaning.cheat);
    return true;
  }

  function onArcadeKey({ key, target }: KeyboardEvent): boolean {
    const state = currentState();
    if (key.toLowerCase() === 'v') {
      muted = !muted;
      speakers.setMuted(muted);
      byId('muted').hidden = !muted;
    } else if (key === 'Escape') {
      if (state === 'playing') flow.pause();
      else if (state === 'paused') flow.resume();
      else if (state === 'loading') flow.cancelLoading();
      else if (state !== 'title') flow.toTitle();
    } else if (state === 'intro' && (key === ' ' || key === 'Enter')) flow.proceed();
    else if (key === 'Enter' && target === byId('ending')) flow.onward();
    else return false;
    return true;
  }

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (currentState() === 'workshop' || isCovered()) return;
    const inGame = currentState() !== 'title' && currentState() !== 'loading';
    // A trigger still held as a menu opens must not press its first button.
    const stale = event.repeat && event.key === ' ';
    if ((inGame && onGameKey(event)) || (!event.repeat && onArcadeKey(event)) || stale)
      event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => controls.release(code));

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
}
