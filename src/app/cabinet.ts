import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Speakers } from '../audio/speakers';
import { loadGame, loadPresentation } from '../games/list';
import { loadFont } from '../hud/style';
import type { Controls } from '../input/controls';
import { turnToFace } from '../math/rotation';
import { vector } from '../math/vector';
import type { Bindings, TappedAction } from '../sim/bindings';
import type { Game, Pilot, ReportProgress } from '../sim/game';
import { Refusal } from '../sim/refusal';
import { pilotFor, type Run, startRun } from '../sim/run';
import type { PilotName, Setup } from '../sim/setup';
import type { World } from '../sim/world';
import { createDisplay } from '../view/display';
import type { Eye } from '../view/eye';
import type { Frame, Motion, RunView } from '../view/presentation';
import { QUALITIES } from '../view/quality';
import { rehearse } from '../view/rehearsal';
import type { Aids } from './aids/aids';
import { type Bill, buildLevel } from './build-level';
import type { PlayerProfile } from './profile';
import type { LiveSettings } from './settings/live';
import { motionAllowed } from './settings/motion';
import { createTicker, LONGEST_FRAME } from './ticker';

/** Seconds that pass unseen when a view begins part way through a stage, so that whatever eases is in place. */
const SETTLING = 1;

/** A frame, before the player's own wishes are added. */
type Moment = Omit<Frame, keyof Motion>;

export interface Hardware {
  canvas: HTMLCanvasElement;
  engine: Engine;
  speakers: Speakers;
  aids: Aids;
  controls: Controls;
  profile: PlayerProfile;
  settings: LiveSettings;
}

/** A run on the screen. */
export interface Play {
  run: Run;
  view: RunView;
  /** Absent when a person plays. */
  pilot?: Pilot;
  /** The keys of the stage being played. */
  bindings(): Bindings;
  /** Call it behind the loading screen, so that nothing is compiled or uploaded for the first time in play. */
  rehearse(): Promise<void>;
  /** Waits for the next stage to be built, and shows it. */
  enterNextStage(): Promise<void>;
  /** Takes back the screen, after a replay has had it. */
  showAgain(): void;
  /** Aims the player through a pixel of the page. */
  pointAt(x: number, y: number): void;
  /** `ticking` is whether the rules run, and `moving` whether even the scenery does. */
  frame(
    seconds: number,
    how: { ticking: boolean; moving: boolean } & Pick<Frame, 'showHud' | 'strain'>,
  ): void;
}

/** One game, loaded and ready for any number of runs. */
export interface Cabinet extends Bill {
  game: Game;
  /** What a run's setup says of `level`. */
  fingerprint: Setup['level'];
  /** Builds a later stage, so that a run can begin there. */
  prepare(stage: number): Promise<void>;
  play(setup: Setup, how: { pilot?: PilotName; audible: boolean }): Play;
  /** Draws the latest frame again if the settings or the screen have changed, for a game under a dialog. */
  refresh(strain: number): void;
  /** Each stage that has been prepared or played, at its place in the game's stages. */
  builtStages: readonly unknown[];
  eye: Eye;
  /** Starts to show a world from any tick, in place of any other. */
  watch(world: World, clock: number): RunView;
  draw(view: RunView, world: World, moment: Moment, elapsed: number): void;
  act(action: TappedAction): void;
  dispose(): void;
}

export async function loadCabinet(
  bill: Bill,
  hardware: Hardware,
  reportProgress: ReportProgress,
  signal: AbortSignal,
): Promise<Cabinet> {
  const { id, level } = bill;
  const { canvas, engine, speakers, controls, aids, settings } = hardware;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const display = createDisplay(engine, canvas, settings.now);
  const first = Promise.resolve(bill.ready ?? buildLevel(bill, 0, reportProgress, signal));
  const building = first.then(({ built }) => built);
  const viewing = Promise.all([loadPresentation(id), loadFont()]).then(async ([presentation]) => {
    const view = await presentation.load(display, speakers, building);
    await Promise.all([display.scene.whenReadyAsync(), display.overlay.whenReadyAsync()]);
    return view;
  });
  const loading = Promise.all([loadGame(id), first, building, viewing]);
  const [own, { stageCount, fingerprint }, built, gameView] = await loading.catch(async (error) => {
    // What is still loading would stumble over a scene that had gone.
    await viewing.catch(() => {});
    display.dispose();
    throw error;
  });

  // Only workers read an opened level, so its stages take their rules from the game's first.
  const game = level ? { ...own, stages: Array.from({ length: stageCount }, () => own.stages[0]) } : own;
  const builds: Promise<unknown>[] = [building];
  const ready = [built];
  const rehearsals: Promise<void>[] = [];
  let latest: Play | undefined;
  let hadHud = false;
  let refreshedFor = '';

  /** Each stage is built while the one before it is played. */
  function buildStage(stage: number): Promise<unknown> {
    if (stage in builds || stage >= game.stages.length) return builds[stage];
    builds[stage] = buildLevel(bill, stage, reportProgress, signal).then((next) => next.built);
    builds[stage].catch(() => delete builds[stage]);
    return builds[stage];
  }

  const frameOf = (moment: Moment): Frame => ({
    ...moment,
    ...motionAllowed(settings.now, reducedMotion.matches),
  });

  function watch(world: World, clock: number): RunView {
    const view = gameView.watch(world, true);
    view.draw(frameOf({ blend: 1, seconds: SETTLING, clock, showHud: false, strain: 0, lagging: false }));
    return view;
  }

  function draw(view: RunView, world: World, moment: Moment, elapsed: number): void {
    const frame = frameOf(moment);
    display.fit();
    display.finish.setQuality(QUALITIES[moment.strain]);
    view.draw(frame);
    // The wash is what the player feels, so a free camera has none.
    if (display.eye.free) display.finish.wash([0, 0, 0], 0, 0);
    display.render();
    aids.show(frame, display.messages, { elapsed, strain: moment.strain, world });
  }

  function play(setup: Setup, how: { pilot?: PilotName; audible: boolean }): Play {
    const run = startRun(game, ready[setup.stage], setup);
    const pilot = how.pilot && pilotFor(game, how.pilot, run);
    const ticker = createTicker();
    const isOver = () => run.world.outcome !== 'running';
    let clock = 0;

    function advance(seconds: number): void {
      controls.advance(seconds);
      for (let due = ticker.ticksDue(seconds); due > 0 && !isOver(); due--) {
        const began = performance.now();
        run.step(pilot ? pilot() : controls.takeCommand());
        ticker.noteTick((performance.now() - began) / 1000);
        shown.view.react();
      }
    }

    buildStage(run.stage + 1);
    const shown: Play = {
      run,
      view: gameView.watch(run.world, how.audible),
      pilot,
      bindings: () => game.stages[run.stage].bindings ?? game.bindings,
      rehearse() {
        const still = frameOf({ blend: 1, seconds: 0, clock, showHud: true, strain: 0, lagging: false });
        rehearsals[run.stage] ??= rehearse(display, () => shown.view.draw(still));
        return rehearsals[run.stage];
      },
      async enterNextStage() {
        const next = await buildStage(run.stage + 1);
        if (latest !== shown || signal.aborted) return;
        run.enterNextStage(next);
        ready[run.stage] = next;
        shown.view = gameView.watch(run.world, how.audible);
        buildStage(run.stage + 1);
        await shown.rehearse();
      },
      showAgain() {
        shown.view = watch(run.world, clock);
      },
      pointAt(x, y) {
        const { components, player } = run.world;
        const direction = display.eye.directionThrough(vector(), x, y);
        const [yaw, pitch] = turnToFace(direction, components.Pose.rotation[player], direction);
        controls.aim(yaw, pitch);
      },
      frame(elapsed, { ticking, moving, showHud, strain }) {
        const speed = pilot ? 1 : settings.now.gameSpeed;
        const seconds = moving ? speed * Math.min(elapsed, LONGEST_FRAME) : 0;
        clock += seconds;
        if (ticking) advance(seconds);
        const moment = {
          blend: isOver() ? 1 : ticker.blend(),
          seconds,
          clock,
          controls: pilot ? undefined : controls,
          showHud,
          strain,
          lagging: ticker.isLagging(),
        };
        draw(shown.view, run.world, moment, elapsed);
        hadHud = showHud;
      },
    };
    latest = shown;
    return shown;
  }

  return {
    id,
    level,
    game,
    fingerprint,
    async prepare(stage) {
      if (stage >= game.stages.length) throw new Refusal(`This game has no stage ${stage + 1}.`);
      ready[stage] = await buildStage(stage);
    },
    play,
    refresh(strain) {
      const wanted = JSON.stringify([
        settings.now,
        reducedMotion.matches,
        innerWidth,
        innerHeight,
        devicePixelRatio,
      ]);
      if (wanted !== refreshedFor)
        latest?.frame(0, { ticking: false, moving: false, showHud: hadHud, strain });
      refreshedFor = wanted;
    },
    builtStages: ready,
    eye: display.eye,
    watch,
    draw,
    act: (action) => gameView.act?.(action),
    dispose() {
      gameView.dispose();
      display.dispose();
    },
  };
}
