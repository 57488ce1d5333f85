import type { MineFile } from '../../formats/mine/schema';
import type { Work } from '../shell/history';
import { type Draft, withMine } from './draft';
import { exists, type Part } from './edits/parts';

export type Selection = Part & { level: number };

/** The level of a draft that is on the screen, seen as a work of its own. */
export interface OpenLevel {
  readonly draft: Draft;
  readonly index: number;
  readonly mine: MineFile;
  readonly part: Part | undefined;
  /** The selection stays unless another is given. */
  change(mine: MineFile, ...part: [] | [Part | undefined]): void;
  select(part: Part | undefined): void;
  inGesture(): boolean;
  /** Opens a level, of a changed draft if one is given. */
  turnTo(index: number, draft?: Draft): void;
}

/** It follows an undo to the level that changed, and a click on a problem to the level that has it. */
export function followLevel(work: Work<Draft, Selection>): OpenLevel {
  let { doc: seenDraft, selection: seenSelection } = work;
  let open = 0;

  function index(): number {
    const { doc, selection } = work;
    if (doc !== seenDraft) {
      const changed = doc.levels.findIndex((level, at) => level !== seenDraft.levels[at]);
      if (changed >= 0) open = changed;
    } else if (selection && selection !== seenSelection) open = selection.level;
    seenDraft = doc;
    seenSelection = selection;
    open = Math.min(open, doc.levels.length - 1);
    return open;
  }

  const here = (part: Part | undefined) => part && { ...part, level: index() };
  const mine = () => work.doc.levels[index()].mine;

  return {
    get draft() {
      return work.doc;
    },
    get index() {
      return index();
    },
    get mine() {
      return mine();
    },
    get part() {
      const { selection } = work;
      return selection?.level === index() && exists(mine(), selection) ? selection : undefined;
    },
    change: (to, ...part) =>
      work.change(withMine(work.doc, index(), to), part.length > 0 ? here(part[0]) : work.selection),
    select: (part) => work.select(here(part)),
    inGesture: work.inGesture,
    turnTo(to, draft = work.doc) {
      const stays = to === index() && draft.levels[to]?.mine === mine();
      work.change(draft, stays ? work.selection : undefined);
      seenDraft = draft;
      open = to;
    },
  };
}
