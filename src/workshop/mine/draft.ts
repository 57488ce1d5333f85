import {
  type Bundle,
  MOST_LEVELS,
  MOST_PARAGRAPH_LENGTH,
  MOST_PARAGRAPHS,
} from '../../formats/mine/campaign';
import type { MineFile } from '../../formats/mine/schema';
import { Refusal } from '../../sim/refusal';

export type Level = Bundle['levels'][number];

/** What the editor holds: one mine, or a campaign of them. */
export interface Draft {
  /** A draft without this is saved as a plain mine. */
  campaign?: Omit<Bundle, 'levels'>;
  levels: Level[];
}

export const draftOf = (mine: MineFile): Draft => ({ levels: [{ mine, briefing: [] }] });
export const nameOf = ({ campaign, levels }: Draft): string => (campaign ?? levels[0].mine).name;

export function withMine(draft: Draft, level: number, mine: MineFile): Draft {
  const old = draft.levels[level];
  return old.mine === mine ? draft : { ...draft, levels: draft.levels.with(level, { ...old, mine }) };
}

/** Makes a campaign of a draft that was one mine. The address of a schema belongs at the top alone. */
export function withLevels(draft: Draft, levels: Level[]): Draft {
  if (levels.length === 0 || levels.length > MOST_LEVELS)
    throw new Refusal(`A campaign has from 1 to ${MOST_LEVELS} levels.`);
  return {
    campaign: draft.campaign ?? { version: 1, name: nameOf(draft) },
    levels: levels.map((level) =>
      level.mine.$schema ? { ...level, mine: { ...level.mine, $schema: undefined } } : level,
    ),
  };
}

export function moveLevel(draft: Draft, from: number, to: number): Draft {
  return withLevels(draft, draft.levels.toSpliced(from, 1).toSpliced(to, 0, draft.levels[from]));
}

/** Each line of the text is a paragraph. */
export function withBriefing(draft: Draft, level: number, text: string): Draft {
  const briefing = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  if (briefing.length > MOST_PARAGRAPHS || briefing.some(({ length }) => length > MOST_PARAGRAPH_LENGTH))
    throw new Refusal(
      `A briefing may have ${MOST_PARAGRAPHS} paragraphs, of ${MOST_PARAGRAPH_LENGTH} characters each.`,
    );
  return withLevels(draft, draft.levels.with(level, { ...draft.levels[level], briefing }));
}
