import { createHistory, MOST_STEPS } from '../../../src/workshop/shell/history';

function drag(history, ...docs) {
  history.beginGesture();
  for (const doc of docs) history.change(doc);
}

test('a drag is one step, and one that changes nothing is none', () => {
  const history = createHistory('a', 'Work');
  drag(history, 'b', 'c');
  history.endGesture();
  drag(history, 'd', 'c');
  history.endGesture();
  history.undo();
  expect([history.doc, history.canUndo()]).toEqual(['a', false]);
});

test('a cancelled drag leaves no trace, not even on what can be redone', () => {
  const history = createHistory('a', 'Work');
  history.change('b');
  history.undo();
  drag(history, 'c');
  history.cancelGesture();
  expect(history.doc).toBe('a');
  history.redo();
  expect(history.doc).toBe('b');
});

test('selecting is no step, and undo brings back the selection and the name of its time', () => {
  const history = createHistory('a', 'Work');
  history.select('tree');
  expect(history.canUndo()).toBe(false);
  history.change('b', undefined);
  history.rename('Other');
  expect(history.selection).toBeUndefined();
  history.undo();
  history.undo();
  expect(history).toMatchObject({ doc: 'a', name: 'Work', selection: 'tree' });
});

test('a new step ends what could be redone, and the oldest steps are let go', () => {
  const history = createHistory(0, 'Work');
  for (let doc = 1; doc <= MOST_STEPS + 5; doc++) history.change(doc);
  while (history.canUndo()) history.undo();
  expect(history.doc).toBe(5);
  history.change(-1);
  expect(history.canRedo()).toBe(false);
});
