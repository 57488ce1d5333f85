import { meaningOf } from '../input/keys';
import type { TappedAction } from '../sim/game';
import type { Hardware } from './cabinet';
import { byId } from './dom';
import type { Flow } from './flow';
import { currentState } from './screens';

/** Turns keys, clicks and the browser's own events into moves between screens, or into controls. */
export function listen(flow: Flow, { canvas, controls, speakers }: Hardware): void {
  let muted = false;

  function tap(action: TappedAction): void {
    if (action === 'newGame') flow.newGame();
    else if (action === 'quit') flow.toTitle();
    else if (currentState() === 'playing') flow.cabinet()?.act(action);
  }

  /** Tells whether the key was the game's own. */
  function onGameKey(event: KeyboardEvent): boolean {
    const cabinet = flow.cabinet();
    const meaning = cabinet && meaningOf(cabinet.game, event);
    if (!meaning) return false;
    if ('tapped' in meaning) {
      if (!event.repeat) tap(meaning.tapped);
      return true;
    }
    if (!flow.isSteering()) return currentState() === 'playing';
    if ('held' in meaning) controls.press(event.code, meaning.held);
    else if (!event.repeat) controls.cheat(meaning.cheat);
    return true;
  }

  function onArcadeKey({ key, target }: KeyboardEvent): boolean {
    const state = currentState();
    if (key.toLowerCase() === 'm') {
      muted = !muted;
      speakers.setMuted(muted);
    } else if (key === 'Escape') {
      if (state === 'playing') flow.pause();
      else if (state === 'paused') flow.proceed();
      else if (state !== 'loading' && state !== 'title') flow.toTitle();
    } else if (state === 'intro' && (key === ' ' || key === 'Enter')) flow.proceed();
    else if (key === 'Enter' && target === byId('ending')) flow.newGame();
    else return false;
    return true;
  }

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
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
  const buttons = {
    proceed: ({ detail }: MouseEvent) => flow.proceed(detail > 0),
    'new-game': flow.newGame,
    quit: flow.toTitle,
    'save-recording': flow.saveRecording,
  };
  for (const [name, onClick] of Object.entries(buttons)) {
    for (const button of document.querySelectorAll<HTMLElement>(`[data-does="${name}"]`))
      button.onclick = onClick;
  }
}
