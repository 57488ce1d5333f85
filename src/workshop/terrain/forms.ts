import { stretched, widthOf } from '../../formats/terrain/arena';
import {
  FLOCK_SIZES,
  MOST_TILE_SIZE,
  TREE_HEIGHTS,
  TREE_KINDS,
  type TreeKind,
} from '../../formats/terrain/schema';
import { heightOn } from '../../space/height-field';
import type { Field } from '../shell/fields';
import { slider } from '../shell/slider';
import type { TerrainBench } from './scenery';
import { fellTrees, move, placeOf, remove } from './things';

const WATER_LEVELS = [-20, 40] as const;

interface Tree {
  kind: TreeKind;
  height: number;
}

export function treeFields({ kind, height }: Tree, set: (tree: Tree) => void): Field[] {
  return [
    {
      kind: 'choice',
      label: 'Kind',
      options: TREE_KINDS,
      value: kind,
      set: (to) => set({ kind: to as TreeKind, height }),
    },
    slider('Height', [...TREE_HEIGHTS, 1], height, (to) => set({ kind, height: to })),
  ];
}

export function deleteSelection({ work }: TerrainBench): void {
  if (work.selection) work.change(remove(work.doc, work.selection), undefined);
}

export function selectionFields(bench: TerrainBench): Field[] {
  const { work } = bench;
  const { doc, selection } = work;
  if (!selection) return [];
  const { kind, index } = selection;
  const [x, z] = placeOf(doc, selection);
  const half = widthOf(doc) / 2;
  const place: Field = {
    kind: 'numbers',
    label: 'Place',
    names: ['x', 'z'],
    least: -half,
    most: half,
    step: 0.1,
    value: [x, z],
    set: (to) => work.change(move(doc, selection, [to[0], to[1]])),
  };
  if (kind === 'hunter') return [{ kind: 'heading', label: 'The hunter' }, place];
  const own: Field[] =
    kind === 'tree'
      ? treeFields({ kind: doc.trees[index][0], height: doc.trees[index][3] }, (tree) =>
          work.change({ ...doc, trees: doc.trees.with(index, [tree.kind, x, z, tree.height]) }),
        )
      : [
          slider('Size', [...FLOCK_SIZES, 1], doc.flocks[index][2], (size) =>
            work.change({ ...doc, flocks: doc.flocks.with(index, [x, z, size]) }),
          ),
          { kind: 'note', label: 'A larger flock gets more of each round’s ducks.' },
        ];
  return [
    { kind: 'heading', label: `${kind} ${index + 1}` },
    place,
    ...own,
    { kind: 'button', label: `Delete ${kind}`, run: () => deleteSelection(bench) },
  ];
}

export function terrainFields({ work }: TerrainBench): Field[] {
  const { doc } = work;
  const { trees, flocks, waterLevel } = doc;
  const dry = fellTrees(doc, (x, z) => heightOn(doc, x, z) < waterLevel);
  const count = ({ length }: unknown[], what: string) => `${length} ${what}${length === 1 ? '' : 's'}`;
  const fell: Field = {
    kind: 'button',
    label: 'Fell the trees in the water',
    run: () => work.change(dry, undefined),
  };
  return [
    { kind: 'heading', label: 'Terrain' },
    slider('Water', [...WATER_LEVELS, 0.1], waterLevel, (to) => work.change({ ...doc, waterLevel: to })),
    slider('Tile size', [1, MOST_TILE_SIZE, 0.5], doc.tileSize, (to) => work.change(stretched(doc, to))),
    {
      kind: 'note',
      label: `${Math.round(widthOf(doc))} across, ${count(trees, 'tree')}, ${count(flocks, 'flock')}`,
    },
    ...(dry === doc ? [] : [fell]),
  ];
}
