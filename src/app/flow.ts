import { GAME_IDS, type GameId } from '../games/list';
import { createMouse } from '../input/mouse';
import type { Card } from '../view/presentation';
import type { Address } from './address';
import { type Cabinet, type Hardware, loadCabinet, type Play } from './cabinet';
import { byId, download, fillList } from './dom';
import {
  currentState,
  dressScreens,
  fillEnding,
  type State,
  showMessage,
  showProgress,
  showScreen,
} from './screens';
import { buildTitle } from './title';

const LOAD_FAILED = 'The game did not load. Check your connection, then reload this page.';

/** The ways from one screen to another. */
export interface Flow {
  cabinet(): Cabinet | undefined;
  /** Whether a person is at the controls right now. */
  isSteering(): boolean;
  open(id: GameId): void;
  newGame(): void;
  /** Starts or resumes play. A click that cannot win back the mouse leaves things as they are. */
  proceed(byClick?: boolean): void;
  pause(): void;
  toTitle(): void;
  saveRecording(): void;
  /** Tells whether there was anything to draw. */
  frame(seconds: number, strain: number): boolean;
}

export function createFlow(hardware: Hardware, cards: ReadonlyMap<GameId, Card>, address: Address): Flow {
  const { canvas, controls, speakers } = hardware;
  let cabinet: Cabinet | undefined;
  let play: Play | undefined;
  /** Whether `play` is only the scenery behind the title. */
  let isDemo = false;
  /** Loads take turns, so that two games never share the screen. */
  let loads: Promise<unknown> = Promise.resolve();

  const isSteering = () => currentState() === 'playing' && !play?.pilot;
  const mouse = createMouse(canvas, controls, { isPlaying: isSteering, onLost: pause });
  const title = buildTitle(cards, address.difficulty ?? 'normal', {
    onPlay: open,
    onResume: (event) => proceed(event.detail > 0),
  });

  function enter(state: State): void {
    controls.reset();
    if (state !== 'playing') mouse.free();
    speakers.setPaused(state === 'paused' || state === 'title');
    showScreen(state);
  }

  function begin(loaded: Cabinet, demo: boolean): void {
    const seed = address.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const setup = { game: loaded.id, stage: 0, seed, difficulty: title.difficulty() };
    play = loaded.play(setup, { pilot: demo ? 'ace' : address.pilot, audible: !demo });
    isDemo = demo;
  }

  function load(id: GameId, then: (loaded: Cabinet) => void): void {
    loads = loads
      .then(async () => {
        if (cabinet?.id !== id) {
          cabinet?.dispose();
          cabinet = undefined;
          play = undefined;
          cabinet = await loadCabinet(id, hardware, showProgress);
        }
        then(cabinet);
      })
      .catch((error) => {
        console.error(error);
        showMessage(LOAD_FAILED);
        title.offerResume(undefined);
        enter('title');
      });
  }

  function open(id: GameId): void {
    const card = cards.get(id);
    if (card) dressScreens(card);
    showMessage('');
    enter('loading');
    load(id, (loaded) => {
      begin(loaded, false);
      if (play?.pilot) proceed();
      else enter('intro');
    });
  }

  async function proceed(byClick = false): Promise<void> {
    const from = currentState();
    const captured = play?.pilot ? undefined : mouse.capture();
    if (byClick && mouse.steers && (await captured) === false) return;
    if (currentState() === from) enter('playing');
  }

  function pause(): void {
    if (currentState() === 'playing') enter('paused');
  }

  function toTitle(): void {
    const resumable = !isDemo && play?.run.world.outcome === 'running' && currentState() !== 'intro';
    title.offerResume(resumable ? cabinet?.id : undefined);
    enter('title');
    if (resumable) return;
    load(cabinet?.id ?? GAME_IDS[0], (loaded) => currentState() === 'title' && begin(loaded, true));
  }

  function frame(seconds: number, strain: number): boolean {
    const state = currentState();
    if (!cabinet || !play) return false;
    const ticking = state === 'playing' || (isDemo && state === 'title');
    const moving = ticking || (state !== 'paused' && state !== 'title');
    play.frame(seconds, { ticking, moving, strain, showHud: !['title', 'loading', 'intro'].includes(state) });
    fillList(byId('panel'), isDemo ? {} : play.view.describe());

    const { outcome } = play.run.world;
    if (!ticking || outcome === 'running') return true;
    if (isDemo) begin(cabinet, true);
    else {
      fillEnding(play);
      enter(outcome);
    }
    return true;
  }

  return {
    cabinet: () => cabinet,
    isSteering,
    open,
    newGame() {
      if (!cabinet) return;
      if (isDemo) return open(cabinet.id);
      begin(cabinet, false);
      proceed();
    },
    proceed,
    pause,
    toTitle,
    saveRecording() {
      if (play)
        download(`${play.run.setup.game}-${play.run.setup.seed}.recording.json`, play.run.record(BUILD_ID));
    },
    frame,
  };
}
