import words from '../../../assets/mine/words.json';
import { coreKindOf, type Mine } from '../../formats/mine/mine';

/** The briefing for a mine that a player has brought: what there is to do in it, if anything. */
export function briefingFor(mine: Mine): string[] {
  const hasExit = mine.triggers.some(({ exit }) => exit);
  const task = words.opened[coreKindOf(mine) ?? 'none'][hasExit ? 'exit' : 'noExit'];
  return [`${words.opened.greeting} ${task}`];
}
