import type { Speakers } from '../audio/speakers';
import type { Controls } from '../input/controls';
import type { Action, Bindings, TappedAction } from '../sim/bindings';
import type { Crowd } from '../sim/game';
import type { World } from '../sim/world';
import type { Display } from './display';

/** What the menus say of a game. It loads without the game itself. */
export interface Card {
  title: string;
  tagline: string;
  /** A CSS colour. */
  accent: string;
  /** The address of a picture of it. */
  picture: string;
  /** The name of each of its modes, the default first. */
  modes: Record<string, string>;
  crowd?: Crowd;
  bindings: Bindings;
  /** Stand on the screen throughout a run, for a game that leaves the mouse free. */
  buttons?: Partial<Record<TappedAction, string>>;
  keyGuide: readonly { actions: readonly Action[]; does: string }[];
  /** For each later stage that has keys of its own. */
  laterKeyGuides?: Record<number, Card['keyGuide']>;
  /** The scores that earn bronze, silver and gold, if this mode has medals. */
  medalScores(mode: string | undefined): readonly number[];
  /** The paragraphs of the opening. */
  story(mode: string | undefined): readonly string[];
}

/** The kinds of motion that a player may turn off. None of them tells anything that is not also shown another way. */
export interface Motion {
  /** Whatever the camera does by itself: bobbing, leaning, swooping and widening. */
  bob: boolean;
  shake: boolean;
  /** Of walls and lights. */
  pulse: boolean;
}

export interface Frame extends Motion {
  /** How far from the previous tick to the latest to draw things, from 0 to 1. */
  blend: number;
  /** Since the last frame. It is 0 while paused. */
  seconds: number;
  /** The sum of all the frames' seconds. */
  clock: number;
  /** Absent while an autopilot plays. */
  controls?: Pick<Controls, 'pendingTurn' | 'hasUsed' | 'inverted'>;
  /** Off behind the title and the opening, where the game is only scenery. */
  showHud: boolean;
  /** How many steps quality has dropped because frames ran slow. */
  strain: number;
  /** Whether the machine cannot keep up with the rules, so that the game runs slow. */
  lagging: boolean;
}

export interface Briefing {
  heading: string;
  paragraphs: readonly string[];
}

/** Shows one stage of a run. It reads the world, and never writes to it. */
export interface RunView {
  /** Answers the events of the tick just played. */
  react(): void;
  draw(frame: Frame): void;
  /** The control panel as labels and values, for screen readers. */
  describe(): Record<string, string>;
  /** What to say before this stage begins, in place of the card's title and story. */
  briefing?(): Briefing;
  ending(): { heading: string; text: string };
}

interface GameView<Of extends World = World> {
  /** Starts to show a run, in place of any other. */
  watch(world: Of, audible: boolean): RunView;
  act?(action: TappedAction): void;
  /** Frees whatever the display's scenes do not own. */
  dispose(): void;
}

export interface Presentation<Built = unknown, Of extends World = World> {
  /** `built` is still on its way, so that models and sounds can load meanwhile. */
  load(display: Display, speakers: Speakers, built: Promise<Built>): Promise<GameView<Of>>;
}
