import { onTerrain } from '../../formats/terrain/arena';
import type { Thing } from '../../formats/terrain/problems';
import { MOST_FLOCKS, MOST_TREES, type Terrain, type TreeKind } from '../../formats/terrain/schema';

export type Place = [x: number, z: number];

export const HUNTER: Thing = { kind: 'hunter', index: 0 };

const placed = (terrain: Terrain, [x, z]: Place): Place => [onTerrain(terrain, x), onTerrain(terrain, z)];

export function thingsOn({ trees, flocks }: Terrain): Thing[] {
  return [
    HUNTER,
    ...flocks.map((_, index): Thing => ({ kind: 'flock', index })),
    ...trees.map((_, index): Thing => ({ kind: 'tree', index })),
  ];
}

export function placeOf({ hunter, trees, flocks }: Terrain, { kind, index }: Thing): Place {
  if (kind === 'hunter') return hunter;
  return kind === 'tree' ? [trees[index][1], trees[index][2]] : [flocks[index][0], flocks[index][1]];
}

export function move(terrain: Terrain, thing: Thing, to: Place): Terrain {
  const { trees, flocks } = terrain;
  const { kind, index } = thing;
  const [x, z] = placed(terrain, to);
  if (String([x, z]) === String(placeOf(terrain, thing))) return terrain;
  if (kind === 'hunter') return { ...terrain, hunter: [x, z] };
  if (kind === 'flock') return { ...terrain, flocks: flocks.with(index, [x, z, flocks[index][2]]) };
  return { ...terrain, trees: trees.with(index, [trees[index][0], x, z, trees[index][3]]) };
}

export function remove(terrain: Terrain, { kind, index }: Thing): Terrain {
  if (kind === 'hunter') throw new Error('Every terrain needs its hunter. You can move the hunter instead.');
  if (kind === 'flock') return { ...terrain, flocks: terrain.flocks.toSpliced(index, 1) };
  return { ...terrain, trees: terrain.trees.toSpliced(index, 1) };
}

export function addTree(terrain: Terrain, at: Place, kind: TreeKind, height: number): Terrain {
  if (terrain.trees.length >= MOST_TREES) throw new Error(`A terrain may have ${MOST_TREES} trees at most.`);
  return { ...terrain, trees: [...terrain.trees, [kind, ...placed(terrain, at), height]] };
}

export function addFlock(terrain: Terrain, at: Place, size: number): Terrain {
  if (terrain.flocks.length >= MOST_FLOCKS)
    throw new Error(`A terrain may have ${MOST_FLOCKS} flocks at most.`);
  return { ...terrain, flocks: [...terrain.flocks, [...placed(terrain, at), size]] };
}

export function fellTrees(terrain: Terrain, isFelled: (x: number, z: number) => boolean): Terrain {
  const trees = terrain.trees.filter(([, x, z]) => !isFelled(x, z));
  return trees.length === terrain.trees.length ? terrain : { ...terrain, trees };
}
