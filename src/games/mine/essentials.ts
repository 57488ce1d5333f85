import { coreKindOf, type Mine } from '../../formats/mine/mine';
import { playForward } from '../../formats/mine/progress';
import type { Wall } from '../../formats/mine/schema';
import type { ReadonlyVec3 } from '../../math/vector';

/** What a player cannot finish a mine without, by places in its lists. */
export interface Essentials {
  /** Of those that hide a way. */
  walls: number[];
  triggers: number[];
  objects: number[];
}

const hidesAWay = ({ kind }: Wall) => kind === 'secret' || kind === 'cracked' || kind === 'illusion';

/** Takes away each hidden way, trigger and key in turn, and keeps those without which less can be reached. */
export function findEssentials(mine: Mine, cubeAt: (point: ReadonlyVec3) => number): Essentials {
  const trial = { ...mine, walls: [...mine.walls], triggers: [...mine.triggers], objects: [...mine.objects] };
  const core = coreKindOf(mine);
  const reactors = [...mine.objects.keys()].filter((object) => mine.objects[object].kind === core);
  const exits = [...mine.triggers.keys()].filter((trigger) => mine.triggers[trigger].exit);

  function goalsReached(): number {
    const { hasObject, hasTrigger } = playForward(trial, cubeAt);
    return reactors.filter(hasObject).length + Number(exits.some(hasTrigger));
  }
  const most = goalsReached();

  function sift<Item>(items: Item[], matters: (item: Item) => unknown, disarmed: Partial<Item>): number[] {
    return [...items.keys()].filter((index) => {
      const item = items[index];
      if (!matters(item)) return false;
      items[index] = { ...item, ...disarmed };
      if (goalsReached() === most) return false;
      items[index] = item;
      return true;
    });
  }

  const walls = sift(trial.walls, hidesAWay, { kind: 'solid' });
  const triggers = sift(
    trial.triggers,
    ({ open, unlock, ambush }) => open.length + unlock.length + ambush.length,
    {
      open: [],
      unlock: [],
      ambush: [],
    },
  );
  const keys = sift(trial.objects, ({ kind, carries }) => (carries ?? kind).endsWith('-key'), {
    kind: 'flares',
    carries: undefined,
  });
  return { walls, triggers: [...triggers, ...exits], objects: [...keys, ...reactors] };
}
