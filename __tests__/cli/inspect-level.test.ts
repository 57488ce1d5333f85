import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from '../../src/cli/inspect';
import { blockLevel, packHog, writeLevel } from '../formats/descent/level-writer';
import { blockFile, corridor } from '../formats/mine/tiny-mines';

const folder = mkdtempSync(join(tmpdir(), 'oddflight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content instanceof Uint8Array ? content : JSON.stringify(content));
  return join(folder, name);
}
const reportOn = async (name, content) => JSON.parse(await inspect(saved(name, content), { json: true }));
const campaignOf = (...files) => ({ version: 1, name: 'Down', levels: files.map((file) => ({ file })) });

// A co-operative start has no place in a mine, but is counted.
const level = writeLevel(blockLevel(corridor(3), { objects: [{ type: 14, position: [0, 0, 20] }] }));
const FIRST = { name: 'Blocks', vertices: 16, segments: 3, objects: 2 };
const AIMLESS = ['the mine has no reactor', 'the mine has no exit'];

test("a level is described with the file's own counts, whatever its name", async () => {
  expect(await reportOn('level.txt', level)).toEqual({ ...FIRST, problems: AIMLESS });
});

test('an archive is described by its first level, and a later one that is damaged is named', async () => {
  const hog = packHog({ 'a.rl2': level, 'a.txb': level, 'B.RDL': level.subarray(0, 200) });
  expect(await reportOn('two.hog', hog)).toEqual({
    ...FIRST,
    levels: 2,
    files: ['a.rl2', 'B.RDL'],
    problems: [...AIMLESS, expect.stringMatching(/^two.hog: B.RDL: the file is cut off/)],
  });
  expect(await inspect(join(folder, 'two.hog'))).toMatch(/"a.rl2", "B.RDL"\n"Blocks": a mine of 3 cubes/);
});

test('a campaign is checked with the mines beside it', async () => {
  saved('Pit.mine.json', blockFile(corridor(2)));
  saved('heap.mine.json', blockFile(corridor(2), { objects: [{ kind: 'start', at: [0, 9, 10] }] }));

  expect(await reportOn('a.json', campaignOf('pit.mine.json'))).toMatchObject({
    segments: 2,
    levels: 1,
    problems: AIMLESS.map((problem) => `pit.mine.json: ${problem}`),
  });
  await expect(reportOn('b.json', campaignOf('pit.mine.json', 'heap.mine.json'))).rejects.toThrow(
    /heap.mine.json: .* cube 1/,
  );
  await expect(reportOn('c.json', campaignOf('../pit.mine.json'))).rejects.toThrow(
    'level 0 is "../pit.mine.json", which is not beside it',
  );
});
