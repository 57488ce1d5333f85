// These try the last commit, not the working tree, and need the package registry.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../browser/fixtures';

jest.setTimeout(600_000);
const folder = scratchFolder();
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function clone(name) {
  run(folder, 'git', 'clone', process.cwd(), name);
  return join(folder, name);
}

async function expectToServe(cwd, command, ...args) {
  const server = spawn(command, [...args, '--port', '0'], { cwd, detached: true });
  try {
    let printed = '';
    for await (const chunk of server.stdout) {
      printed += chunk;
      if (/http:\/\/localhost:\d+\//.test(printed)) break;
    }
    const [url] = printed.match(/http:\/\/localhost:\d+\//);
    expect(await (await fetch(url)).text()).toContain('<title>Oddflight</title>');
    expect((await fetch(`${url}service-worker.js`)).status).toBe(200);
  } finally {
    process.kill(-server.pid);
  }
}

async function expectToInstall(name, source) {
  const home = join(folder, name);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  run(home, 'npm', 'install', source);
  await expectToServe(home, 'node_modules/.bin/oddflight');
  expect(run(home, 'node_modules/.bin/oddflight', 'sim', 'viral', '--ticks', '60')).toContain(
    'running after 60 ticks',
  );
}

test('npm start works straight after git clone', () => expectToServe(clone('start'), 'npm', 'start', '--'));

test('npm test works straight after git clone', () => {
  expect(() => run(clone('test'), 'npm', 'test')).not.toThrow();
});

test('oddflight works when installed from npm pack', async () => {
  const source = clone('pack');
  run(source, 'npm', 'pack');
  await expectToInstall(
    'from-pack',
    join(
      source,
      readdirSync(source).find((name) => name.endsWith('.tgz')),
    ),
  );
});

test('oddflight works when installed from a git URL', () =>
  expectToInstall('from-git', `git+${pathToFileURL(process.cwd())}`));
