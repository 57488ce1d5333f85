import type { Bill } from '../app/build-level';
import type { ReadonlyQuat } from '../math/rotation';
import type { ReadonlyVec3 } from '../math/vector';
import type { Display } from '../view/display';
import type { Attempt, Field } from './shell/fields';
import type { Work } from './shell/history';
import type { Marks } from './shell/marks';
import type { Orbit, Sphere } from './shell/orbit';

// All that an editor gives to the shell, and all that it gets. `Doc` and `Selection` are never changed in place.

/** Something that a work can begin from. */
export interface Source<Doc> {
  name: string;
  note?: string;
  /** The kinds of file to ask for first, as an input's `accept`. */
  asksFor?: string;
  make(file?: File): Doc | Promise<Doc>;
}

export interface Problem<Selection> {
  message: string;
  /** Clicking the problem selects this and frames it. */
  selection?: Selection;
  /** The work cannot be played until it is mended. */
  fatal?: boolean;
}

export interface Editor<Doc = unknown, Selection = unknown> {
  accent: string;
  /** Paragraphs. The shell adds the keys. */
  help: readonly string[];
  /** For New. The first is what a newcomer finds, and asks for no file. */
  starters: readonly Source<Doc>[];
  /** For Open: the games' own files. */
  shipped: readonly Source<Doc>[];
  /** Throws one line with the place and the cause. It must accept whatever `write` gives, problems and all. */
  read(bytes: Uint8Array, file: string): Doc;
  /** The shell keeps the name. A format that has one takes it here, and gives it in `nameOf`. */
  write(doc: Doc, name: string): string;
  nameOf?(doc: Doc): string;
  /** What a file's name says that it is, before `.json`, where that is not the editor's own id. */
  kindOf?(text: string): string | undefined;
  /** Called a moment after the edits stop, never during a drag. A slow search may answer later. */
  problems(doc: Doc): Problem<Selection>[] | Promise<Problem<Selection>[]>;
  /** What to play, given the work as a file. */
  bill(file: { name: string; bytes: Uint8Array }, doc: Doc): Bill | Promise<Bill>;
  /** Called once. The view lasts as long as the page, through any number of works. */
  mount(bench: Bench<Doc, Selection>): Promise<View>;
}

export interface Bench<Doc, Selection> {
  work: Work<Doc, Selection>;
  /** It fills the window, under the panels. */
  display: Display;
  orbit: Orbit;
  marks: Marks;
  /** The room between the panels, for a pane of the editor's own. */
  stage: HTMLElement;
  /** Shows a line until the next action. So does any error thrown by a tool or a field. */
  say(message: string): void;
  /** Takes up the tool with this label. */
  use(tool: string): void;
  /** The label of the tool in hand. */
  tool(): string;
  /** Runs an action of the editor's own pane as the shell runs a tool's. */
  attempt: Attempt;
}

/** The mouse, as a pixel of the page and as a ray from the eye. */
export interface Pointer {
  x: number;
  y: number;
  from: ReadonlyVec3;
  direction: ReadonlyVec3;
  shift: boolean;
  /** Or Command. */
  ctrl: boolean;
}

/** Called on each frame while the button is down, and at least once. All its changes are one step. */
export type Drag = (pointer: Pointer, seconds: number) => void;

/** Babylon's gizmo. */
export interface Handle {
  kind: 'move' | 'turn' | 'scale';
  at: ReadonlyVec3;
  /** Of its axes, if not the world's. */
  facing?: ReadonlyQuat;
  /** Such as `xz`, if not all three. */
  axes?: string;
  /**
   * The handle that was grabbed is called for the whole drag, with the change since it began: `move` and
   * `turn` in the world's axes, and `scale` in its own. So it applies them to the document that it was made from.
   */
  drag(change: { move: ReadonlyVec3; turn: ReadonlyQuat; scale: ReadonlyVec3 }): void;
}

export interface Tool {
  label: string;
  /** An SVG path, stroked in a box of 24 by 24. */
  icon: string;
  /** What to do next, for the status line. */
  hint(): string;
  fields?(): Field[];
  /** If it gives no drag, dragging turns the view. */
  press(pointer: Pointer): Drag | undefined;
  /** Draws marks, on each frame. There is no pointer while the mouse is off the viewport. */
  draw?(pointer?: Pointer): void;
  handle?(): Handle | undefined;
}

export interface Shortcut {
  /** As `event.key`. The shell has the digits, the arrows, W A S D Q E, F, T, + - ? and Escape. */
  keys: readonly string[];
  does: string;
  run(): void;
}

/** Hints, fields and handles are asked for again after every action, so they need only describe the present. */
export interface View {
  /** The digits choose them, in order. */
  tools: readonly Tool[];
  shortcuts?: readonly Shortcut[];
  /** Shown under the tool's own. */
  fields(): Field[];
  /** Brings the editor's own panes up to date. */
  refresh?(): void;
  /** Round the selection, or round the whole work if there is none. */
  bounds(): Sphere;
  /** Called on each frame, with the eye in place. */
  draw(clock: number, seconds: number): void;
}
