import * as v from 'valibot';
import { readCheckedJson } from '../../../src/formats/json/checked-json';
import { createFiles, fileNameOf, withSchema } from '../../../src/workshop/shell/files';
import { createHistory } from '../../../src/workshop/shell/history';
import { createKeeper } from '../../../src/workshop/shell/keeper';
import { reopen } from '../../../src/workshop/shell/session';
import { createShelf } from '../../../src/workshop/shell/shelf';

/** Its documents are numbers. */
const editor = {
  starters: [{ name: 'Nothing', make: () => 0 }],
  read: (bytes, file) => readCheckedJson(v.number(), Buffer.from(bytes).toString(), file),
  write: String,
};

function fakeDatabase() {
  const records = new Map();
  const database = {
    records,
    refusal: undefined,
    entries: async () => [...records],
    async update(id, change) {
      const record = change(records.get(id));
      if (database.refusal) throw database.refusal;
      records.set(id, record);
    },
    remove: async (id) => records.delete(id),
    texts: () => [...records.values()].map(({ text }) => text).sort(),
  };
  return database;
}

async function openTab(database) {
  const said = [];
  const shelf = createShelf(database);
  const history = createHistory(undefined, '', () => keeper.keep());
  const keeper = createKeeper(editor, history, shelf, (message) => message && said.push(message));
  const files = createFiles({ kind: 'sum', editor, history, keeper, shelf, onOpened() {} });
  const warning = await reopen('sum', editor, shelf, files);
  function edit(doc) {
    history.change(doc);
    return keeper.keep();
  }
  return { said, shelf, history, keeper, files, warning, edit };
}

test('work is saved as it goes, is not called saved before it is, and is there after a reload', async () => {
  const database = fakeDatabase();
  const tab = await openTab(database);
  const saving = tab.edit(7);
  expect(tab.keeper.safety()).toBe('saving');
  await saving;
  expect(tab.keeper.safety()).toBe('saved');
  expect((await openTab(database)).history).toMatchObject({ doc: 7, name: 'My sum' });
});

test('starting another work keeps the present one, even its last edit', async () => {
  const tab = await openTab(fakeDatabase());
  tab.edit(6);
  tab.edit(7);
  await tab.files.start(editor.starters[0]);
  const works = (await tab.shelf.list()).map(({ name, text }) => `${name}: ${text}`);
  expect(works.sort()).toEqual(['My sum 2: 0', 'My sum: 7']);
});

test('opening the same file twice keeps one work, and a broken file leaves the open one alone', async () => {
  const database = fakeDatabase();
  const tab = await openTab(database);
  for (const _ of [1, 2]) await tab.files.openFile(new File(['5'], 'five.sum.json'));
  await expect(tab.files.openFile(new File(['{'], 'bad.json'))).rejects.toThrow();
  expect(database.texts()).toEqual(['0', '5']);
  expect(tab.history).toMatchObject({ doc: 5, name: 'five' });
});

test('two tabs that edit one work both keep all that they did', async () => {
  const database = fakeDatabase();
  const [one, other] = [await openTab(database), await openTab(database)];
  await Promise.all([one.edit(1), other.edit(2)]);
  await Promise.all([one.edit(11), other.edit(22)]);
  expect(database.texts()).toEqual(['11', '22']);
  expect([...one.said, ...other.said]).toEqual([expect.stringContaining('Another tab')]);
});

test.each([
  ['text that is broken', { version: 1, name: 'Old', text: '{', savedAt: 1, revision: 'r' }],
  ['a record from a later release', { version: 2, blob: [] }],
])('%s is set aside, and never written over', async (_, record) => {
  const database = fakeDatabase();
  database.records.set('old', record);
  const tab = await openTab(database);
  await tab.edit(3);
  expect(tab.warning).toContain('set aside');
  expect(database.records.get('old')).toBe(record);
  expect(await tab.shelf.list()).toHaveLength(2);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'not available'],
])('after a %s it says so, holds the work, and saves it once it can', async (name, words) => {
  const database = fakeDatabase();
  const tab = await openTab(database);
  database.refusal = new DOMException('', name);
  await tab.edit(7);
  expect([tab.keeper.safety(), tab.said]).toEqual(['unsaved', [expect.stringContaining(words)]]);

  await tab.files.start(editor.starters[0]);
  database.refusal = undefined;
  await tab.files.resume((await tab.shelf.list()).find(({ text }) => text === '7'));
  expect([tab.keeper.safety(), database.texts()]).toEqual(['saved', ['7']]);
  expect(tab.shelf.holdsUnsaved()).toBe(true);
});

test('a download has a safe name, and one $schema', () => {
  expect(fileNameOf('../<b>Ænes</b> Pond', 'terrain')).toBe('b-ænes-b-pond.terrain.json');
  expect(fileNameOf('???', 'mine')).toBe('untitled.mine.json');
  const once = withSchema('{\n  "version": 1\n}\n', '$&.json');
  expect(JSON.parse(once)).toEqual({ $schema: '$&.json', version: 1 });
  expect(withSchema(once, 'other.json')).toBe(once);
});
