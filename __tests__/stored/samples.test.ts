// The samples are as the first release wrote them. Every later one must open them whole, so never edit them.
import { readFileSync } from 'node:fs';
import { readTerrain } from '../../src/formats/terrain/read';
import { writeTerrain } from '../../src/formats/terrain/write';
import { nameOf } from '../../src/workshop/mine/draft';
import { readDraft, writeDraft } from '../../src/workshop/mine/files';
import { readDoc, writeDoc } from '../../src/workshop/model/document';
import { createShelf } from '../../src/workshop/shell/shelf';

const sample = (kind) => readFileSync(`__tests__/stored/version-1.${kind}.json`);

function resaveDraft(bytes, file) {
  const draft = structuredClone(readDraft(bytes, file));
  return writeDraft(draft, nameOf(draft));
}

// Each is copied before it is written, since an editor gives an untouched file back without reading its document.
test.each([
  ['terrain', (bytes, file) => writeTerrain(structuredClone(readTerrain(bytes, file)))],
  ['model', (bytes, file) => writeDoc(structuredClone(readDoc(bytes, file)))],
  ['mine', resaveDraft],
  ['campaign', resaveDraft],
])('a %s of format version 1 opens whole', (kind, resave) => {
  expect(JSON.parse(resave(sample(kind), `${kind}.json`))).toEqual(JSON.parse(sample(kind)));
});

test('a work that the browser stored in format version 1 is listed whole', async () => {
  const record = {
    version: 1,
    name: 'Small',
    text: String(sample('mine')),
    savedAt: 1_799_000_000_000,
    revision: '1-2-3',
  };
  const shelf = createShelf({ entries: async () => [['4-5-6', record]] });
  expect(await shelf.list()).toEqual([{ ...record, id: '4-5-6' }]);
});
