import { parseCampaign } from '../../../src/formats/mine/campaign';
import { describeMine, readMine } from '../../../src/formats/mine/read';
import { writeMine } from '../../../src/formats/mine/write';
import { blockFile, blockMine, corridor } from './tiny-mines';

const read = (text, encoding = 'utf8') => readMine(Buffer.from(text, encoding), 'a.mine.json');
const mine = blockMine(corridor(2), {
  name: 'Café "deep", [1]',
  countdown: 30,
  walls: [{ kind: 'door', cube: 0, side: 'north', name: 'gate', startsOpen: false }],
  lamps: [{ at: [0, 4, 0.125], colour: [1, 2, 3], reach: 20 }],
  triggers: [{ on: 'shot', at: [5, 0, 0], facing: [0, 0, 1], open: ['gate'] }],
});
const text = writeMine(mine);

test('a mine is written a fitting to a line, without its defaults, and reads back the same', () => {
  expect(read(text)).toEqual(mine);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      '    [-5, -5, -5],',
      '    { "cube": 0, "side": "north", "kind": "door", "name": "gate" }',
      '    { "kind": "start", "at": [0, 0, 0] }',
    ]),
  );
  expect(text).not.toMatch(/dark|glow|joins/);
});

test('a mine reads the same with a BOM, CRLF or UTF-16', () => {
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`;
  expect(read(saved)).toEqual(mine);
  expect(read(saved, 'utf16le')).toEqual(mine);
  expect(readMine(Buffer.from(saved, 'utf16le').swap16(), 'a')).toEqual(mine);
});

test.each([
  [
    'cube 0 names corner 8, but the mine has 8',
    { cubes: [{ corners: [0, 1, 2, 3, 4, 5, 6, 8], texture: 'ore' }] },
  ],
  ['wall 0 names cube 1, but the mine has 1', { walls: [{ cube: 1, side: 'north', kind: 'door' }] }],
  ['trigger 0 names cube 7, but the mine has 1', { triggers: [{ on: 'cross', cube: 7, side: 'north' }] }],
  ['objects.0.kind: ', { objects: [{ kind: 'dragon', at: [0, 0, 0] }] }],
  ['the mine has no start', { objects: [] }],
])('a broken mine is refused: %s', (message, extras) => {
  expect(() => read(JSON.stringify(blockFile(corridor(1), extras)))).toThrow(`a.mine.json: ${message}`);
});

test('an empty, cut or huge file is refused by name', () => {
  expect(() => read('')).toThrow(/^a\.mine\.json: .*JSON/);
  expect(() => read(text.slice(0, 200))).toThrow(/^a\.mine\.json: .*JSON/);
  expect(() => readMine(new Uint8Array(65e6), 'big')).toThrow('big: a mine may be 64 MB at most');
});

test('a description counts the parts of a mine, and lists its problems', () => {
  expect(describeMine(mine)).toEqual({
    name: mine.name,
    vertices: 12,
    segments: 2,
    objects: 1,
    problems: ['the mine has no reactor', 'the mine has no exit'],
  });
});

test('a campaign lists at least one level, whose briefing may be left out', () => {
  const campaign = { version: 1, name: 'Down', levels: [{ file: 'a.mine.json' }] };
  expect(parseCampaign(campaign, 'c').levels).toEqual([{ file: 'a.mine.json', briefing: [] }]);
  expect(() => parseCampaign({ ...campaign, levels: [] }, 'c')).toThrow('c: levels: ');
});
