import { GAME_IDS, type GameId } from '../games/list';
import { inForce } from '../input/in-force';
import { createMouse } from '../input/mouse';
import { isInverted } from '../input/scheme';
import type { Bindings } from '../sim/bindings';
import { Refusal } from '../sim/refusal';
import type { Address } from './address';
import type { BroughtLevel } from './brought-level';
import type { BuiltStage } from './build-level';
import type { Cabinet, Hardware, Play } from './cabinet';
import { createCabinetSlot, isSameBill } from './cabinet-slot';
import { byId, download, fillList } from './dom';
import { fillEnding } from './ending';
import { freshSeed, type Outing } from './outing';
import { createRecords } from './records';
import {
  currentState,
  dressScreens,
  isCovered,
  isSilent,
  LOAD_FAILED,
  leavingAction,
  type State,
  showMessage,
  showProgress,
  showScreen,
} from './screens';
import { buildTitle, type Cards } from './title';

/** Seconds for which a stage that is won stays on the screen before the next. */
const AFTERGLOW = 2;

/** The ways from one screen to another. */
export interface Flow {
  cabinet(): Cabinet | undefined;
  play(): Play | undefined;
  /** The keys in force, while there is a run. */
  bindings(): Bindings | undefined;
  /** Whether a person is at the controls right now. */
  isSteering(): boolean;
  /** Aims the player through a pixel of the page. */
  pointAt(x: number, y: number): void;
  /** Plays a game's own levels, or one that the player has brought. */
  open(id: GameId, level?: BroughtLevel, ready?: BuiltStage): Promise<void>;
  embark(outing: Outing): Promise<void>;
  /** From an end screen: goes on to the Tour's next game, tries the stage again, or else starts a new game. */
  onward(): void;
  /** Stops the work, and leaves the title without scenery, since that would only start more. */
  cancelLoading(): void;
  newGame(): void;
  /** Starts play. A click that cannot win back the mouse leaves things as they are. */
  proceed(byClick?: boolean): void;
  pause(): void;
  resume(byClick?: boolean): void;
  /** Ends a run for good and shows its score, or leaves the end screen. */
  terminate(): void;
  toTitle(): void;
  /** Stops any run, for a screen that is not a game's. */
  standBy(state: 'loading' | 'workshop'): void;
  invertMouse(inverted: boolean): void;
  saveRecording(): void;
  /** Tells whether there was anything to draw. */
  frame(seconds: number, strain: number): boolean;
}

export function createFlow(hardware: Hardware, cards: Cards, address: Address): Flow {
  const { canvas, controls, speakers, profile } = hardware;
  const slot = createCabinetSlot(hardware);
  const records = createRecords(profile, cards, address.pilot);
  const title = buildTitle(cards, address, profile, records, { onPlay: embark, onResume: proceed });
  let play: Play | undefined;
  /** Whether `play` is only the scenery behind the title. */
  let isDemo = false;
  let secondsSinceWin = 0;
  let loads = 0;
  let outing: Outing = { bill: { id: GAME_IDS[0] } };
  let next: Outing | undefined;

  const isSteering = () => currentState() === 'playing' && !play?.pilot;
  const isUnderWay = () => currentState() === 'playing' || currentState() === 'paused';
  const mouseUse = () => (play?.pilot ? undefined : play?.bindings().mouse);
  const pointAt = (x: number, y: number) => isSteering() && play?.pointAt(x, y);
  const mouse = createMouse(canvas, controls, {
    use: () => (isSteering() ? mouseUse() : undefined),
    onPoint: pointAt,
    onLost: pause,
  });

  function adoptInversion(): void {
    const game = slot.current()?.game;
    if (game) controls.inverted = isInverted(game.bindings, inForce.choices, profile.inverted(game.id));
  }
  profile.onChange(adoptInversion);

  function enter(state: State): void {
    controls.reset();
    if (state !== 'playing') mouse.free();
    // A run that is left half way may never be ended, so its score so far counts.
    if (state !== 'playing' && state !== 'intro') submitScore();
    speakers.setPaused(isSilent(state));
    showScreen(state);
    mouse.pointAgain();
  }

  function submitScore(): void {
    if (play && !isDemo) records.submit(outing, play.run);
  }

  function begin(cabinet: Cabinet, { from, ...wanted }: Outing, demo: boolean): void {
    submitScore();
    const seed = address.seed ?? freshSeed();
    const setup = from ?? {
      ...title.choicesFor(cabinet.id),
      level: cabinet.fingerprint,
      stage: 0,
      seed,
      ...wanted.fixed,
    };
    play = cabinet.play(setup, { pilot: demo ? 'ace' : address.pilot, audible: !demo });
    outing = wanted;
    isDemo = demo;
    secondsSinceWin = 0;
    if (!demo) dressScreens(cards[cabinet.id], setup.mode, play, outing);
    adoptInversion();
    records.begin(play.run);
  }

  /** Loads a game and begins a run of it, unless the player has moved on meanwhile. */
  async function loadAndBegin(wanted: Outing, demo: boolean): Promise<boolean> {
    const call = ++loads;
    if (!isSameBill(slot.current(), wanted.bill)) play = undefined;
    try {
      const cabinet = await slot.load(wanted.bill);
      await cabinet?.prepare(wanted.from?.stage ?? 0);
      if (!cabinet || call !== loads || cabinet !== slot.current()) return false;
      begin(cabinet, wanted, demo);
      if (!demo) await play?.rehearse();
      return call === loads;
    } catch (error) {
      if (call === loads) giveUp(error);
      return false;
    }
  }

  function giveUp(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error);
    showMessage(error instanceof Refusal ? error.message : LOAD_FAILED);
    title.refresh();
    enter('title');
  }

  function introduce(): void {
    if (play?.pilot) proceed();
    else enter('intro');
  }

  async function moveOn(id: GameId, won: Play): Promise<void> {
    secondsSinceWin = 0;
    enter('loading');
    const stillWanted = () => play === won && currentState() === 'loading';
    await won.enterNextStage().catch((error) => stillWanted() && giveUp(error));
    if (!stillWanted()) return;
    dressScreens(cards[id], won.run.setup.mode, won, outing);
    introduce();
  }

  async function embark(wanted: Outing): Promise<void> {
    const { id } = wanted.bill;
    dressScreens(cards[id], title.choicesFor(id).mode);
    showMessage('');
    showProgress(0, 'Loading');
    enter('loading');
    if ((await loadAndBegin(wanted, false)) && currentState() === 'loading') introduce();
  }

  function newGame(): void {
    const cabinet = slot.current();
    if (!cabinet) return;
    begin(cabinet, outing, false);
    proceed();
  }

  async function onward(): Promise<void> {
    if (!next) return newGame();
    const isRetry = next.from !== undefined;
    await embark(next);
    if (isRetry && currentState() === 'intro') proceed();
  }

  async function proceed(byClick = false): Promise<void> {
    const from = currentState();
    const captured = mouseUse() === 'steers' ? mouse.capture() : undefined;
    if (byClick && mouse.steers && (await captured) === false) return;
    if (currentState() === from) enter('playing');
  }

  function pause(): void {
    if (currentState() === 'playing') enter('paused');
  }

  function toTitle(): void {
    const cabinet = slot.current();
    const resumable =
      isUnderWay() && cabinet !== undefined && leavingAction(cabinet.game.bindings) === 'quit';
    submitScore();
    title.refresh(cabinet && { id: cabinet.id, resumable });
    enter('title');
    if (!resumable) loadAndBegin({ bill: cabinet ?? { id: GAME_IDS[0] } }, true);
  }

  function finish(ended: Play, outcome: State): void {
    const result = records.finish(outing, ended.run);
    next = result.onward;
    secondsSinceWin = 0;
    fillEnding(ended, outing, result);
    enter(outcome);
  }

  function frame(seconds: number, strain: number): boolean {
    const state = currentState();
    const cabinet = slot.current();
    canvas.classList.toggle('empty', !play);
    if (!cabinet || !play || isCovered()) return false;
    const ticking = state === 'playing' || (isDemo && state === 'title');
    const moving = ticking || (state !== 'paused' && state !== 'title');
    play.frame(seconds, { ticking, moving, strain, showHud: !['title', 'loading', 'intro'].includes(state) });
    byId('click-to-steer').hidden = !(
      isSteering() &&
      mouseUse() === 'steers' &&
      mouse.steers &&
      !mouse.isCaptured()
    );
    fillList(byId('panel'), isDemo ? {} : play.view.describe());

    const { outcome } = play.run.world;
    if (ticking && outcome !== 'running') {
      if (isDemo) begin(cabinet, outing, true);
      else if (!play.run.isBetweenStages()) finish(play, outcome);
      else if (secondsSinceWin > AFTERGLOW) moveOn(cabinet.id, play);
      else {
        if (secondsSinceWin === 0) records.reach(outing, play.run);
        secondsSinceWin += seconds;
      }
    }
    // An autopilot has no hand to press the button with.
    if (state === 'won' && play.pilot && next) {
      secondsSinceWin += seconds;
      if (secondsSinceWin > 2 * AFTERGLOW) onward();
    }
    return true;
  }

  return {
    cabinet: slot.current,
    play: () => play,
    bindings: () => play?.bindings(),
    isSteering,
    pointAt,
    open: (id, level, ready) => embark({ bill: { id, level, ready } }),
    embark,
    cancelLoading() {
      loads += 1;
      slot.clear();
      title.refresh();
      enter('title');
      play = undefined;
    },
    newGame,
    onward,
    proceed,
    pause,
    resume: (byClick) => currentState() === 'paused' && proceed(byClick),
    terminate: () => (play && isUnderWay() ? finish(play, 'lost') : toTitle()),
    toTitle,
    standBy: enter,
    invertMouse(inverted) {
      if (play) profile.setInverted(play.run.setup.game, inverted);
    },
    saveRecording() {
      if (!play) return;
      const { setup, record } = play.run;
      download(`${setup.game}-${setup.seed}.recording.json`, record(BUILD_ID));
    },
    frame,
  };
}
