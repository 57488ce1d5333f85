import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '..');
const importing = (path) => `import { thing } from '${path}';\nexport const used = thing;\n`;
const using = (expression) => `export const used = (x: number) => [x, ${expression}];\n`;

/** A folder, some code in it, and the rule that rejects it there. */
const CASES = [
  ['systems', using('Math.sin(x)'), 'plugin'],
  ['src/space', using('x ** 3'), 'plugin'],
  ['src/games/viral/rules', using('Math.random()'), 'plugin'],
  ['src/sim', using('Date.now()'), 'noRestrictedGlobals'],
  ['components', using('document.title'), 'noRestrictedGlobals'],
  ['systems', importing('@babylonjs/core/scene'), 'noRestrictedImports'],
  ['systems', importing('../src/games/viral/game'), 'noRestrictedImports'],
  ['src/math', importing('../space/space'), 'noRestrictedImports'],
  ['src/space', importing('../sim/world'), 'noRestrictedImports'],
  ['src/formats', importing('node:fs'), 'noRestrictedImports'],
  ['src/sim', importing('../../systems/schedule'), 'noRestrictedImports'],
  ['src/games/viral', importing('./view/presentation'), 'noRestrictedImports'],
  ['src/games/viral', importing('../mine/game'), 'noRestrictedImports'],
  ['src/view', importing('../../systems/damage'), 'noRestrictedImports'],
  ['systems', using('Math.sqrt(x)'), 'nothing'],
  ['systems', importing('../src/sim/world'), 'nothing'],
  ['src/games/viral/view', using('Math.sin(x)'), 'nothing'],
].map(([folder, code, rule], index) => ({ folder, code, rule, file: `case-${index}.ts` }));

let findings = [];

beforeAll(() => {
  const copy = mkdtempSync(join(tmpdir(), 'oddflight-lint-'));
  for (const path of ['biome.json', 'lint']) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  for (const { folder, file, code } of CASES) {
    const path = join(copy, folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  const options = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const biome = require.resolve('@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...options], {
    cwd: copy,
    encoding: 'utf8',
  });
  rmSync(copy, { recursive: true });
  findings = stdout.split('\n').filter((line) => line.startsWith('::error'));
});

test.each(CASES)('in $folder, $rule rejects $code', ({ file, rule }) => {
  const errors = findings.filter((line) => line.includes(file));
  expect(errors).toEqual(rule === 'nothing' ? [] : [expect.stringContaining(rule)]);
});
