/** The open document, as an editor sees it. */
export interface Work<Doc, Selection> {
  readonly doc: Doc;
  readonly selection: Selection | undefined;
  /** One step to undo, or a part of one during a drag. The selection stays unless another is given. */
  change(doc: Doc, ...selection: [] | [Selection | undefined]): void;
  select(selection: Selection | undefined): void;
  /** Whether a drag is under way. */
  inGesture(): boolean;
  /** Changes from here to the end are one step. The shell does this itself for tools and fields. */
  beginGesture(): void;
  endGesture(): void;
  readonly name: string;
}

export interface History<Doc, Selection> extends Work<Doc, Selection> {
  rename(name: string): void;
  /** Begins again with another work, and nothing to undo. */
  reset(doc: Doc, name: string): void;
  cancelGesture(): void;
  canUndo(): boolean;
  canRedo(): boolean;
  undo(): void;
  redo(): void;
}

interface Moment<Doc, Selection> {
  doc: Doc;
  name: string;
  selection?: Selection;
}

export const MOST_STEPS = 500;

export function createHistory<Doc, Selection>(
  doc: Doc,
  name: string,
  onChange = () => {},
): History<Doc, Selection> {
  let now: Moment<Doc, Selection> = { doc, name };
  let past: (typeof now)[] = [];
  let future: (typeof now)[] = [];
  let beforeGesture: typeof now | undefined;

  function remember(before: typeof now): void {
    if (before.doc === now.doc && before.name === now.name) return;
    past = [...past.slice(1 - MOST_STEPS), before];
    future = [];
  }

  function become(changes: Partial<typeof now>): void {
    const before = now;
    now = { ...now, ...changes };
    if (!beforeGesture) remember(before);
    onChange();
  }

  function leaveGesture(leave: (before: typeof now) => void): void {
    if (!beforeGesture) return;
    leave(beforeGesture);
    beforeGesture = undefined;
    onChange();
  }

  function travel(from: (typeof now)[], to: (typeof now)[]): void {
    const next = beforeGesture ? undefined : from.pop();
    if (!next) return;
    to.push(now);
    now = next;
    onChange();
  }

  return {
    get doc() {
      return now.doc;
    },
    get name() {
      return now.name;
    },
    get selection() {
      return now.selection;
    },
    change: (doc, ...selection) => become(selection.length > 0 ? { doc, selection: selection[0] } : { doc }),
    select: (selection) => become({ selection }),
    rename: (name) => become({ name }),
    reset(doc, name) {
      now = { doc, name };
      past = [];
      future = [];
      beforeGesture = undefined;
      onChange();
    },
    beginGesture() {
      beforeGesture ??= now;
    },
    endGesture: () => leaveGesture(remember),
    cancelGesture: () =>
      leaveGesture((before) => {
        now = before;
      }),
    inGesture: () => beforeGesture !== undefined,
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}
