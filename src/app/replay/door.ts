import type { Hardware, Play } from '../cabinet';
import { loadStyleSheet } from '../dom';
import type { Flow } from '../flow';
import { currentState, isCovered, type State } from '../screens';
import type { Replay } from './replay';

const LABELS = { usual: 'Watch the replay', failed: 'The replay did not load. Try again' };

export interface ReplayDoor {
  /** Tells whether a replay is on the screen. */
  frame(seconds: number, strain: number): boolean;
}

/** The way into a replay and out of it. None of it is fetched until the first is asked for. */
export function createReplayDoor(flow: Flow, hardware: Hardware): ReplayDoor {
  let styling: Promise<unknown> | undefined;
  let showing: { replay: Replay; play: Play; state: State } | undefined;

  function leave(): void {
    showing?.replay.dispose();
    if (flow.cabinet() && flow.play() === showing?.play) showing?.play.showAgain();
    showing = undefined;
  }

  async function visit(): Promise<void> {
    const [cabinet, play, state] = [flow.cabinet(), flow.play(), currentState()];
    styling ??= loadStyleSheet('replay.css');
    const [{ openReplay }] = await Promise.all([import('./replay'), styling]);
    if (!cabinet || !play || play !== flow.play() || state !== currentState() || isCovered()) return;
    leave();
    showing = { replay: openReplay(cabinet, play, hardware), play, state };
  }

  for (const button of document.querySelectorAll<HTMLElement>('.open-replay')) {
    button.onclick = async () => {
      try {
        await visit();
        button.textContent = LABELS.usual;
      } catch (error) {
        console.error(error);
        styling = undefined;
        button.textContent = LABELS.failed;
      }
    };
  }

  return {
    frame(seconds, strain) {
      if (!showing) return false;
      const { replay, play, state } = showing;
      // A dropped file or the Workshop's key may have moved the page on.
      if (replay.isOpen() && play === flow.play() && state === currentState()) replay.frame(seconds, strain);
      else leave();
      return showing !== undefined;
    },
  };
}
