import { type MineFile, MOST_CORNERS, MOST_CUBES, MOST_FITTINGS } from '../../../formats/mine/schema';
import { Refusal } from '../../../sim/refusal';

export const FITTINGS = ['walls', 'lamps', 'triggers', 'objects', 'generators'] as const;
export type Fitting = (typeof FITTINGS)[number];
type List = Fitting | 'corners' | 'cubes';
export type Item<Name extends List> = MineFile[Name][number];

const MOST: Partial<Record<List, number>> = { corners: MOST_CORNERS, cubes: MOST_CUBES };

export function added<Name extends List>(file: MineFile, list: Name, ...items: Item<Name>[]): MineFile {
  const most = MOST[list] ?? MOST_FITTINGS;
  if (file[list].length + items.length > most) throw new Refusal(`A mine may have ${most} ${list} at most.`);
  return { ...file, [list]: [...file[list], ...items] };
}

export function changed<Name extends List>(
  file: MineFile,
  list: Name,
  index: number,
  changes: Partial<Item<Name>>,
): MineFile {
  const items: readonly object[] = file[list];
  return { ...file, [list]: items.with(index, { ...items[index], ...changes }) };
}
