// Each engine words a JSON error its own way, and some give no place, so the place is found here.

const SPACE = /[ \t\r\n]*/y;
const TOKEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in strings
  /[{}[\]:,]|"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

const NAME = 'a name in double quotes';
const VALUE = 'a value';
const END = 'nothing more';

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function findFault(text: string): { at: number; wanted: string } {
  const closers: string[] = [];
  const afterValue = () => (closers.length > 0 ? `a comma or ${closers.at(-1)}` : END);
  let wanted = VALUE;
  let token = '';
  for (let at = 0; ; at += token.length) {
    const mayClose = token === '{' || token === '[' || wanted === afterValue();
    at += matchAt(SPACE, text, at).length;
    token = matchAt(TOKEN, text, at);
    if (mayClose && token === closers.at(-1)) {
      closers.pop();
      wanted = afterValue();
    } else if (wanted === VALUE && (token === '{' || token === '[')) {
      closers.push(token === '{' ? '}' : ']');
      wanted = token === '{' ? NAME : VALUE;
    } else if (wanted === VALUE && /^[^\]}:,]/.test(token)) wanted = afterValue();
    else if (wanted === NAME && token.startsWith('"')) wanted = 'a colon';
    else if (wanted === 'a colon' && token === ':') wanted = VALUE;
    else if (wanted.startsWith('a comma') && token === ',') wanted = closers.at(-1) === '}' ? NAME : VALUE;
    else return { at, wanted };
  }
}

function foundAt(text: string, at: number): string {
  if (at === text.length) return 'the end of the file';
  if (text[at] === '"' && !matchAt(TOKEN, text, at))
    return 'a string that is not closed, or holds a stray \\ or tab';
  return JSON.stringify(matchAt(/[\s\S]\w{0,20}/uy, text, at));
}

/** The line, the column and the cause of the first mistake in text that `JSON.parse` has refused. */
export function describeJsonFault(text: string): string {
  const { at, wanted } = findFault(text);
  const lines = text.slice(0, at).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  return `${place}: Invalid JSON: expected ${wanted}, but found ${foundAt(text, at)}`;
}
