import { ticksIn } from '../../sim/time';
import type { World } from '../../sim/world';
import type { RunView } from '../../view/presentation';
import type { Cabinet } from '../cabinet';
import { createTicker, LONGEST_FRAME } from '../ticker';
import type { Reel } from './reel';

/** Milliseconds of winding between frames. Nothing moves meanwhile, so the page need only answer. */
const WINDING_SLICE = 45;
/** Seconds for which the last blow of a run is left to play out. */
const AFTERGLOW = 2;
/** The shortcut to the end of a run. */
export const LAST_SECONDS = 15;

/** Shows a reel through a game's own view, at any speed and from any place. */
export interface Projector {
  speed: number;
  /** Where it is winding to, until it is there. */
  readonly goal: number | undefined;
  readonly isPlaying: boolean;
  /** What has been drawn last. It is new after each jump and for each stage. */
  readonly view: RunView | undefined;
  /** Playing from the end starts again. */
  setPlaying(playing: boolean): void;
  jumpTo(place: number): void;
  jumpToLastMoments(): void;
  isAtEnd(): boolean;
  /** `beforeDrawing` is told whether the view is a new one. */
  frame(elapsed: number, strain: number, beforeDrawing: (isCut: boolean) => void): void;
}

export function createProjector(cabinet: Pick<Cabinet, 'watch' | 'draw' | 'eye'>, reel: Reel): Projector {
  const ticker = createTicker();
  let watched: World | undefined;
  let clock = 0;
  let secondsSinceEnd = 0;

  function wind(goal: number): void {
    const deadline = performance.now() + WINDING_SLICE;
    if (reel.windTo(goal, () => performance.now() > deadline)) projector.goal = undefined;
  }

  function advance(seconds: number): void {
    clock += seconds;
    if (reel.position === reel.length) secondsSinceEnd += seconds;
    for (let due = ticker.ticksDue(seconds); due > 0 && reel.position < reel.length; due--) {
      const began = performance.now();
      reel.step();
      ticker.noteTick((performance.now() - began) / 1000);
      if (watched === reel.run.world) projector.view?.react();
    }
    if (projector.isAtEnd()) projector.isPlaying = false;
  }

  const projector = {
    speed: 1,
    goal: undefined as number | undefined,
    isPlaying: true,
    view: undefined as RunView | undefined,
    setPlaying(playing: boolean) {
      if (playing && projector.isAtEnd()) projector.jumpTo(0);
      projector.isPlaying = playing;
    },
    jumpTo(place: number) {
      projector.goal = place;
      watched = undefined;
      secondsSinceEnd = 0;
    },
    jumpToLastMoments() {
      projector.jumpTo(Math.max(0, reel.length - ticksIn(LAST_SECONDS)));
      projector.isPlaying = true;
    },
    isAtEnd: (): boolean =>
      projector.goal === undefined &&
      reel.position === reel.length &&
      (reel.run.world.outcome === 'running' || secondsSinceEnd >= AFTERGLOW),
    frame(elapsed: number, strain: number, beforeDrawing: (isCut: boolean) => void) {
      if (projector.goal !== undefined) wind(projector.goal);
      if (projector.goal !== undefined) return;
      const isMoving = projector.isPlaying && watched !== undefined;
      const seconds = isMoving ? Math.min(projector.speed * elapsed, LONGEST_FRAME) : 0;
      if (isMoving) advance(seconds);

      const { world } = reel.run;
      const isCut = watched !== world;
      if (isCut) cabinet.eye.free = undefined;
      const view = projector.view && !isCut ? projector.view : cabinet.watch(world, clock);
      projector.view = view;
      watched = world;
      beforeDrawing(isCut);
      const blend = reel.position === reel.length ? 1 : ticker.blend();
      const showHud = !cabinet.eye.free;
      cabinet.draw(view, world, { blend, seconds, clock, showHud, strain, lagging: false }, elapsed);
    },
  };
  return projector;
}
