import { element } from '../../app/dom';
import type { Problem } from '../editor';
import type { Layout } from './layout';

const MOST_LISTED = 30;

export function listProblems(
  { problems: list, problemCount }: Layout,
  problems: Problem<unknown>[],
  onChoose: (selection: unknown) => void,
): void {
  const { length } = problems;
  problemCount.textContent = `${length || 'No'} problem${length === 1 ? '' : 's'}`;
  list.replaceChildren(
    ...problems
      .slice(0, MOST_LISTED)
      .map(({ message, selection, fatal }) =>
        element(
          'li',
          { className: fatal ? 'fatal' : '' },
          selection === undefined
            ? message
            : element('button', { onclick: () => onChoose(selection) }, message),
        ),
      ),
  );
}
