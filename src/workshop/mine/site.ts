import type { Bench } from '../editor';
import type { Draft } from './draft';
import type { OpenLevel, Selection } from './open-level';

/** What the mine editor's tools and forms work with. */
export interface Site extends Omit<Bench<Draft, Selection>, 'work'> {
  level: OpenLevel;
}
