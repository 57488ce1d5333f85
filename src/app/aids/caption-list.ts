import type { Caption } from '../../audio/captions';
import type { Direction } from '../../audio/placement';
import { byId, element } from '../dom';

const PHRASES: Record<Direction, string> = {
  ahead: 'ahead',
  behind: 'behind',
  left: 'to the left',
  right: 'to the right',
  above: 'above',
  below: 'below',
};

function lineFor({ words, direction }: Caption): HTMLElement {
  const line = element('li', { className: 'glass' }, direction ? `${words}, ${PHRASES[direction]}` : words);
  line.dataset.direction = direction ?? '';
  return line;
}

export function createCaptionList(): (captions: readonly Caption[]) => void {
  let shown = '';
  return (captions) => {
    const wanted = JSON.stringify(captions);
    if (wanted !== shown) byId('captions').replaceChildren(...captions.map(lineFor));
    shown = wanted;
  };
}
