import type { ReadonlyVec3 } from '../../math/vector';
import { vec3, vector } from '../../math/vector';
import type { Bench, Drag, Pointer } from '../editor';
import type { Doc, Selection } from './document';
import { layOut, type Placed, placedAt } from './layout';
import { onPlane } from './picking';

export const COLOURS = {
  chosen: '#7df9ff',
  faint: '#fff4f655',
  wire: '#4a6cffc0',
  point: '#fff4f6',
  joint: '#ffc24a',
  corner: '#ff3d9a',
};

/** Pixels that the mouse must travel before a click becomes a drag. */
const SLACK = 4;

/** The bench, and what the modelling tools share. */
export interface Desk extends Bench<Doc, Selection> {
  /** As `work.change`, but it throws in place of making a model that would not open again. */
  change(doc: Doc, ...selection: [] | [Selection | undefined]): void;
  /** The level of detail that is shown. */
  level(): Placed[];
  /** Nothing, if only a level is selected. */
  chosen(): Placed | undefined;
  /** The one that is shown, if the model has skins. */
  skin(): string | undefined;
  showSkin(name: string): void;
}

export function createDesk(bench: Bench<Doc, Selection>): Desk {
  const { work } = bench;
  let skin = '';
  return {
    ...bench,
    change(doc, ...selection) {
      layOut(doc);
      work.change(doc, ...selection);
    },
    level: () => layOut(work.doc).levels[work.selection?.path[0] ?? 0],
    chosen: () =>
      work.selection && work.selection.path.length > 1 ? placedAt(work.doc, work.selection.path) : undefined,
    skin: () => (work.doc.skins?.includes(skin) ? skin : work.doc.skins?.[0]),
    showSkin(name) {
      skin = name;
    },
  };
}

/** Drags a point across the view, and tells how far it has gone whenever the mouse moves. */
export function slide(first: Pointer, point: ReadonlyVec3, onMove: (by: ReadonlyVec3) => void): Drag {
  const start = onPlane(first, point, first.direction);
  let last = first;
  return (pointer) => {
    if (Math.hypot(pointer.x - last.x, pointer.y - last.y) <= (last === first ? SLACK : 0)) return;
    last = pointer;
    onMove(vec3.subtract(vector(), onPlane(pointer, point, first.direction), start));
  };
}
