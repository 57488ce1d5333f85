import { element } from '../dom';
import { button, showNotice } from './dialog';

export interface LevelReport {
  name: string;
  problems: string[];
}

/** For each level. The command line lists them all. */
const MOST_LISTED = 50;

function listOf({ name, problems }: LevelReport): HTMLElement[] {
  const more = problems.length - MOST_LISTED;
  const lines = [...problems.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  return [element('h3', {}, name), element('ul', {}, ...lines.map((line) => element('li', {}, line)))];
}

/** Lists what is wrong with some levels before they are played. If nothing is, it plays at once. */
export function showProblems(levels: LevelReport[], play: () => void): void {
  const flawed = levels.filter(({ problems }) => problems.length > 0);
  const count = flawed.reduce((sum, { problems }) => sum + problems.length, 0);
  if (count === 0) {
    play();
    return;
  }
  const list = element('div', { className: 'flaws', tabIndex: 0 }, ...flawed.flatMap(listOf));
  const comfort = element('p', {}, 'You can play it all the same.');
  const heading = count === 1 ? 'One problem' : `${count} problems`;
  showNotice(heading, [list, comfort], [button('Play', play, 'main')], 'Cancel');
}
