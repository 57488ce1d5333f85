import fc from 'fast-check';
import { createHistory } from '../../src/workshop/shell/history';

export const bytesOf = (text) => new TextEncoder().encode(text);

/**
 * States what every editor must keep to. `documents` and `edits` are arbitraries, and an edit is a function
 * from a document to a document. `write` takes a document, and `read` takes bytes and a file's name.
 */
export function testEditorLaws({ documents, edits, read, write, numRuns = 40 }) {
  const gestures = fc.array(fc.array(edits, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 8 });
  const check = (law) => fc.assert(fc.property(documents, gestures, law), { seed: 1, numRuns });

  function perform(doc, series) {
    const history = createHistory(doc, 'Work');
    for (const gesture of series) {
      history.beginGesture();
      for (const edit of gesture) history.change(edit(history.doc));
      history.endGesture();
    }
    return history;
  }

  // Text is compared, since an edit that changed its document in place would pass any test of identity.
  test('any series of edits, undone, gives the original, and redone gives the result', () => {
    let changed = 0;
    check((doc, series) => {
      const original = write(doc);
      const history = perform(doc, series);
      const result = write(history.doc);
      if (result !== original) changed++;
      for (const _ of series) history.undo();
      expect([write(history.doc), history.canUndo()]).toEqual([original, false]);
      for (const _ of series) history.redo();
      expect(write(history.doc)).toBe(result);
    });
    expect(changed).toBeGreaterThan(numRuns / 2);
  });

  test('after any series of edits, saving and opening gives the same document', () => {
    check((start, series) => {
      const { doc } = perform(start, series);
      expect(read(bytesOf(write(doc)), 'work.json')).toEqual(doc);
    });
  });

  test('a file opens the same with a BOM, CRLF, UTF-16 or other spacing', () => {
    for (const doc of fc.sample(documents, { seed: 1, numRuns: 3 })) {
      const text = write(doc);
      const forms = [
        bytesOf(`\ufeff${text.replaceAll('\n', '\r\n')}`),
        Buffer.from(`\ufeff${text}`, 'utf16le'),
        bytesOf(JSON.stringify(JSON.parse(text))),
        bytesOf(`\n\n${JSON.stringify(JSON.parse(text), null, '\t')}\n\n`),
      ];
      for (const bytes of forms) expect(write(read(bytes, 'work.json'))).toBe(text);
    }
  });
}
