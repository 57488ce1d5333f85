import type { TreeKind } from '../../../../formats/terrain/schema';

/** Each model stands on its origin, 1 high. `spread` is the radius of its crown, which casts its shadow. */
export const TREES = {
  oak: { model: 'treeOak', spread: 0.42 },
  pine: { model: 'treePine', spread: 0.24 },
  poplar: { model: 'treePoplar', spread: 0.16 },
} as const satisfies Record<TreeKind, { model: string; spread: number }>;
