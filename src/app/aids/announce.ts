import { byId, element } from '../dom';

/** Earlier lines stay for a while, since a screen reader may drop one that goes before it is spoken. */
const MOST_LINES = 6;

/** Has a screen reader say something, after whatever it is saying now. */
export function announce(message: string): void {
  const log = byId('announcements');
  log.append(element('p', {}, message));
  if (log.children.length > MOST_LINES) log.firstElementChild?.remove();
}
