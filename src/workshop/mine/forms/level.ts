import { readFile } from '../../../app/brought-level';
import { element } from '../../../app/dom';
import { MOST_MINE_BYTES } from '../../../formats/mine/read';
import type { Field } from '../../shell/fields';
import { draftOf, type Level, moveLevel, withBriefing, withLevels } from '../draft';
import { readDraft } from '../files';
import type { Site } from '../site';
import { smallMine } from '../starters';
import { choice, nameField, toggle } from './rows';

function createBriefingBox({ level, say }: Site): () => Field {
  const node = element('textarea', {
    ariaLabel: 'Briefing',
    placeholder: 'Briefing: a paragraph to a line',
    rows: 3,
  });
  let shown: unknown;
  node.oninput = () => (node.dataset.typing = 'yes');
  node.onblur = () => delete node.dataset.typing;
  node.onchange = () => {
    try {
      say('');
      level.turnTo(level.index, withBriefing(level.draft, level.index, node.value));
    } catch (error) {
      // What was typed stays in the box, to be shortened.
      say((error as Error).message);
    }
  };
  return () => {
    const { briefing } = level.draft.levels[level.index];
    if (briefing !== shown) node.value = briefing.join('\n');
    shown = briefing;
    return { kind: 'custom', label: 'Briefing', node };
  };
}

/** The form for the open level, and for its place in the campaign. */
export function createLevelForm(
  site: Site,
  settings: { workLight: boolean },
  frame: () => void,
): () => Field[] {
  const { level } = site;
  const briefingField = createBriefingBox(site);

  function turnTo(...given: Parameters<typeof level.turnTo>): void {
    level.turnTo(...given);
    frame();
  }

  function append(more: Level[]): void {
    const { draft } = level;
    turnTo(draft.levels.length, withLevels(draft, [...draft.levels, ...more]));
  }

  async function appendFile(file: File): Promise<void> {
    const { bytes } = await readFile(file, MOST_MINE_BYTES + 1);
    append(readDraft(bytes, file.name).levels);
  }

  function orderFields(): Field[] {
    const { draft, index } = level;
    const { levels } = draft;
    const move = (label: string, to: number): Field => ({
      kind: 'button',
      label,
      disabled: !levels[to],
      run: () => level.turnTo(to, moveLevel(draft, index, to)),
    });
    const remove = () => turnTo(index, withLevels(draft, levels.toSpliced(index, 1)));
    return [
      move('Move earlier', index - 1),
      move('Move later', index + 1),
      { kind: 'button', label: 'Remove this level', run: remove },
    ];
  }

  return () => {
    const { draft, index, mine } = level;
    const numbers = draft.levels.map((_, at) => String(at + 1));
    const setCountdown = (to: number) => level.change({ ...mine, countdown: Math.round(to) });
    const title = nameField('Title', mine.name, (name = mine.name) => level.change({ ...mine, name }));
    const isAlone = numbers.length === 1;
    return [
      {
        kind: 'heading',
        label: `This level: ${mine.cubes.length} cube${mine.cubes.length === 1 ? '' : 's'}`,
      },
      ...(isAlone ? [] : [choice('Level', numbers, numbers[index], (to) => turnTo(Number(to) - 1)), title]),
      toggle('Work light', settings.workLight, (to) => (settings.workLight = to)),
      toggle('Play even if cubes cross', mine.rough, (rough) => level.change({ ...mine, rough })),
      {
        kind: 'number',
        label: 'Timer',
        least: 5,
        most: 600,
        step: 1,
        value: mine.countdown,
        set: setCountdown,
      },
      briefingField(),
      {
        kind: 'button',
        label: 'Add a level',
        run: () => append(draftOf(smallMine(`Level ${numbers.length + 1}`)).levels),
      },
      { kind: 'file', label: 'Add a file…', accept: '', run: appendFile },
      ...(isAlone ? [] : orderFields()),
      // A first briefing brings this row. Higher up, it would move the buttons from under a click.
      ...(isAlone && draft.campaign ? [title] : []),
    ];
  };
}
