import { readFileSync } from 'node:fs';
import { assembleMine } from '../../../src/formats/mine/mine';
import { findProblems } from '../../../src/formats/mine/problems';
import { game } from '../../../src/games/mine/game';
import { seededRandom } from '../../../src/math/random';
import { draftOf, moveLevel, nameOf, withBriefing, withLevels } from '../../../src/workshop/mine/draft';
import { paint } from '../../../src/workshop/mine/edits/cubes';
import { kindOfText, readDraft, writeDraft } from '../../../src/workshop/mine/files';
import { followLevel } from '../../../src/workshop/mine/open-level';
import { bareMine, smallMine } from '../../../src/workshop/mine/starters';
import { createHistory } from '../../../src/workshop/shell/history';
import { packHog, writeLevel } from '../../formats/descent/level-writer';
import { mangle, randomLevel } from '../../formats/descent/random-levels';

const shipped = (file) => readFileSync(`assets/mine/${file}`);
const saved = (draft) => writeDraft(draft, nameOf(draft));
const stagesOf = (draft) =>
  game.stagesIn({ files: [{ name: 'made.json', bytes: Buffer.from(saved(draft)) }] });
const campaignOf = (...mines) =>
  withLevels(
    draftOf(mines[0]),
    mines.flatMap((mine) => draftOf(mine).levels),
  );

test.each(['adit.mine.json', 'smelter.mine.json', 'core.mine.json', 'deep-mine.campaign.json'])(
  '%s opens and saves back byte for byte',
  (file) => expect(saved(readDraft(shipped(file), file))).toBe(String(shipped(file))),
);

test('only a campaign is named as one, whether it lists its mines or holds them', () => {
  const drafts = [draftOf(bareMine('"levels":')), campaignOf(bareMine('One'))];
  const texts = [...drafts.map(saved), String(shipped('deep-mine.campaign.json'))];
  expect(texts.map(kindOfText)).toEqual([undefined, 'campaign', 'campaign']);
});

test('once the campaign is changed it holds its mines, which come out of it byte for byte', () => {
  const moved = moveLevel(readDraft(shipped('deep-mine.campaign.json'), 'own'), 2, 0);
  const { levels } = readDraft(Buffer.from(saved(moved)), 'moved');
  expect(levels.map(({ mine }) => saved(draftOf(mine)))).toEqual(
    ['core', 'adit', 'smelter'].map((name) => String(shipped(`${name}.mine.json`))),
  );
});

test('the game plays a campaign in order, with its briefings', async () => {
  const draft = withBriefing(
    campaignOf(bareMine('First'), smallMine('Second')),
    1,
    ' Go "down".\r\n\r\n<b>Up</b>',
  );
  const works = await Promise.all(stagesOf(draft).map((stage) => stage.build()));
  expect(works.map(({ mine }) => mine.name)).toEqual(['First', 'Second']);
  expect(works[1].briefing).toEqual(['Go "down".', '<b>Up</b>']);
});

test('a fault in a campaign is refused with its level, though the editor opens one that it can mend', () => {
  const startless = campaignOf(bareMine('First'), { ...bareMine('Second'), objects: [] });
  expect(() => stagesOf(startless)).toThrow('made.json: level 1: the mine has no start');
  expect(readDraft(Buffer.from(saved(startless)), 'made.json')).toEqual(startless);

  const read = (from, to) => () => readDraft(Buffer.from(saved(startless).replace(from, to)), 'made.json');
  expect(read('"plate"', '"felt"')).toThrow(/^made.json: levels.0.mine.cubes.0.texture: /);
  expect(read('6, 7]', '6, 8]')).toThrow('made.json: level 0: cube 0 names corner 8');
  const listing = JSON.stringify({ version: 1, name: 'Down', levels: [{ file: 'adit.mine.json' }] });
  expect(() => readDraft(Buffer.from(listing), 'down.json')).toThrow(
    'down.json: this campaign only lists mines',
  );
});

test('an archive of misshapen Descent levels is edited, saved and played, problems and all', () => {
  const random = seededRandom(1);
  const entries = Array.from({ length: 12 }, (_, index) => {
    const level = randomLevel(random);
    mangle(random, level);
    return [`${index}.rl2`, writeLevel(level)];
  });
  const opened = readDraft(packHog(Object.fromEntries(entries)), 'Deep.hog');
  const edited = withLevels(
    opened,
    opened.levels.map((level) => ({ ...level, mine: paint(level.mine, [0], 'sky') })),
  );
  const problems = edited.levels.flatMap(({ mine }) => findProblems(assembleMine(mine)));

  expect(problems.some(({ message }) => /overlaps|inside out|flat/.test(message))).toBe(true);
  expect([nameOf(edited), stagesOf(edited).length]).toEqual(['Deep', 12]);
  expect(saved(readDraft(Buffer.from(saved(edited)), 'again'))).toBe(saved(edited));
});

test('the open level follows an undo, and a problem, to the level concerned', () => {
  const history = createHistory(campaignOf(bareMine('A'), bareMine('B'), bareMine('C')), 'Work');
  const level = followLevel(history);
  level.turnTo(1);
  level.change(paint(level.mine, [0], 'ice'));
  level.turnTo(0);
  expect(level.mine.name).toBe('A');
  history.undo();
  expect(level.mine.name).toBe('B');
  history.select({ level: 2, kind: 'cube', index: 0 });
  expect([level.mine.name, level.part?.kind]).toEqual(['C', 'cube']);
  history.select({ level: 2, kind: 'cube', index: 1 });
  expect(level.part).toBeUndefined();
});
