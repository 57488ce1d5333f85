import type { Thing } from '../../formats/terrain/problems';
import { TREE_KINDS, type TreeKind } from '../../formats/terrain/schema';
import { heightOn } from '../../space/height-field';
import type { Drag, Pointer, Tool } from '../editor';
import { selectionFields, treeFields } from './forms';
import { groundUnder } from './ground-ray';
import { COLOURS, footOf, heartOf, ringOn, type TerrainBench } from './scenery';
import { addFlock, addTree, fellTrees, HUNTER, move, type Place, placeOf, thingsOn } from './things';

const USUAL_FLOCK = 3;
/** A drag plants a tree whenever none is nearer than this share of its height. */
const TREE_SPACING = 0.7;
const FELLING_RADIUS = 14;
/** Pixels that the mouse must travel before a click becomes a drag. */
const SLACK = 4;

export function createThingTools(bench: TerrainBench): Tool[] {
  const { work, marks } = bench;
  const sapling = { kind: TREE_KINDS[0] as TreeKind, height: 14 };

  function thingUnder(pointer: Pointer): Thing | undefined {
    const things = thingsOn(work.doc);
    return things[
      marks.nearest(
        things.map((thing) => heartOf(work.doc, thing)),
        pointer,
        24,
      )
    ];
  }

  /** Slides a thing over the ground, as far as the mouse has. */
  function slide(thing: Thing, first: Pointer): Drag {
    const [x, z] = placeOf(work.doc, thing);
    const start = groundUnder(work.doc, first) ?? [x, z];
    let isMoving = false;
    return (pointer) => {
      isMoving ||= Math.hypot(pointer.x - first.x, pointer.y - first.y) > SLACK;
      const at = isMoving && groundUnder(work.doc, pointer);
      if (at) work.change(move(work.doc, thing, [x + at[0] - start[0], z + at[1] - start[1]]));
    };
  }

  function ringPointer(pointer: Pointer | undefined, radius: number, colour: string): void {
    const at = pointer && groundUnder(work.doc, pointer);
    if (at) marks.lines([ringOn(work.doc, at, radius)], colour, 2);
  }

  function plantOrFell(pointer: Pointer): void {
    const at = groundUnder(work.doc, pointer);
    if (!at) return;
    const isWithin = (reach: number, ...[x, z]: Place) => Math.hypot(x - at[0], z - at[1]) < reach;
    if (pointer.shift)
      work.change(
        fellTrees(work.doc, (x, z) => isWithin(FELLING_RADIUS, x, z)),
        undefined,
      );
    else if (heightOn(work.doc, ...at) < work.doc.waterLevel) bench.say('Trees need dry land.');
    else if (!work.doc.trees.some(([, x, z]) => isWithin(TREE_SPACING * sapling.height, x, z)))
      work.change(addTree(work.doc, at, sapling.kind, sapling.height), undefined);
  }

  return [
    {
      label: 'Trees',
      icon: 'M12 3l6 8h-3l4 6H5l4-6H6zM12 17v4',
      hint: () => 'Click to plant a tree, or drag to plant a row. With Shift, it fells them.',
      fields: () => [
        { kind: 'heading', label: 'New trees' },
        ...treeFields(sapling, (tree) => Object.assign(sapling, tree)),
      ],
      press: (pointer) => groundUnder(work.doc, pointer) && plantOrFell,
      draw: (pointer) => ringPointer(pointer, pointer?.shift ? FELLING_RADIUS : 4, COLOURS.brush),
    },
    {
      label: 'Flocks',
      icon: 'M2 9c2-2 4-2 5 1 1-3 3-3 5-1M12 17c2-2 4-2 5 1 1-3 3-3 5-1M15 5c1-1 2-1 3 1 1-2 2-2 3-1',
      hint: () => 'Click inside the circle to add a flock. Each round’s ducks start from your flocks.',
      fields: () => (work.selection?.kind === 'flock' ? selectionFields(bench) : []),
      press(pointer) {
        const under = thingUnder(pointer);
        const at = groundUnder(work.doc, pointer);
        if (under?.kind === 'flock') work.select(under);
        else if (at)
          work.change(addFlock(work.doc, at, USUAL_FLOCK), { kind: 'flock', index: work.doc.flocks.length });
        else return undefined;
        return work.selection && slide(work.selection, pointer);
      },
      draw: (pointer) => ringPointer(pointer, 8, COLOURS.flock),
    },
    {
      label: 'Hunter',
      icon: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6',
      hint: () => 'Click on dry land inside the circle. The hunter starts there, facing the middle.',
      fields: () => (work.selection?.kind === 'hunter' ? selectionFields(bench) : []),
      press: (first) =>
        groundUnder(work.doc, first) &&
        ((pointer) =>
          work.change(move(work.doc, HUNTER, groundUnder(work.doc, pointer) ?? work.doc.hunter), HUNTER)),
      draw: (pointer) => ringPointer(pointer, 4, COLOURS.hunter),
    },
    {
      label: 'Select',
      icon: 'M6 3l13 9-6 1.5L10 20z',
      hint: () =>
        work.selection
          ? 'Drag it, or one of its arrows, to move it. Delete removes it, and F flies to it.'
          : 'Click a tree, a flock or the hunter to move, change or delete it.',
      fields: () => selectionFields(bench),
      press(pointer) {
        work.select(thingUnder(pointer));
        return work.selection && slide(work.selection, pointer);
      },
      draw(pointer) {
        const thing = pointer && thingUnder(pointer);
        if (thing) marks.dots([heartOf(work.doc, thing)], COLOURS.chosen, 6);
      },
      handle() {
        const { doc, selection } = work;
        if (!selection) return undefined;
        const [x, z] = placeOf(doc, selection);
        return {
          kind: 'move',
          at: footOf(doc, [x, z]),
          axes: 'xz',
          drag: ({ move: by }) => work.change(move(doc, selection, [x + by[0], z + by[2]])),
        };
      },
    },
  ];
}
