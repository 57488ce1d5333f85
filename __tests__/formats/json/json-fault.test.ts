import fc from 'fast-check';
import { parseJson } from '../../../src/formats/json/checked-json';

test.each([
  ['', 'line 1, column 1: Invalid JSON: expected a value, but found the end of the file'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: Invalid JSON: expected a comma or }'],
  ['\ufeff{"a": [1, 2,]}', 'line 1, column 13: Invalid JSON: expected a value, but found "]"'],
  ['{\n  name: 1 }', 'line 2, column 3: Invalid JSON: expected a name in double quotes, but found "name"'],
  ['{"a" 1}', 'line 1, column 6: Invalid JSON: expected a colon'],
  ['["one\n"]', 'line 1, column 2: Invalid JSON: expected a value, but found a string that is not closed'],
  ['{} {}', 'line 1, column 4: Invalid JSON: expected nothing more'],
])('%j is refused with its place and cause', (text, message) => {
  expect(() => parseJson(text, 'x.json')).toThrow(`x.json: ${message}`);
});

test('a stray character after any JSON is found just where it stands', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = JSON.stringify(value, null, 2);
      const line = text.split('\n').length + 1;
      expect(() => parseJson(`${text}\n  @`, 'x')).toThrow(`x: line ${line}, column 3: `);
    }),
    { seed: 1 },
  );
});
