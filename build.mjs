// Builds the site into dist/web and the command line into dist/cli. With --dev, serves and rebuilds the site.
import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, sep } from 'node:path';
import * as esbuild from 'esbuild';
import sirv from 'sirv';
import { tsImport } from 'tsx/esm/api';

const { modelPlugin } = await tsImport('./scripts/model-plugin.ts', import.meta.url);
const { glslPlugin } = await tsImport('./scripts/glsl-plugin.ts', import.meta.url);
const { leanBabylon } = await tsImport('./scripts/lean-babylon.ts', import.meta.url);
const { writeSchemas } = await tsImport('./scripts/schemas.ts', import.meta.url);
const { writeFileLists, writeFrontPage } = await tsImport('./scripts/site-files.ts', import.meta.url);
const { writeNotices } = await tsImport('./scripts/notices.ts', import.meta.url);
const dev = process.argv.includes('--dev');

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Changes with any of the libraries, or any source whose name fits a pattern. */
function fingerprint(pattern) {
  const hash = createHash('sha256').update(JSON.stringify(dependencies));
  const sources = ['assets', 'components', 'scripts', 'src', 'systems']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => pattern.test(path));
  for (const path of sources.sort()) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 10);
}

/** Each edition of the site has a folder of its own, so that no page can mix the files of two. */
const edition = dev ? 'dev' : fingerprint(/\.\w+$/);

/** The command line never draws, so it leaves out each game's view. */
const withoutViews = {
  name: 'without-views',
  setup: (build) => build.onResolve({ filter: /\/view\// }, () => ({ external: true })),
};

const shared = {
  bundle: true,
  format: 'esm',
  logLevel: 'warning',
  define: { BUILD_ID: JSON.stringify(`${version}+${fingerprint(/^(?!scripts).*\.(ts|json)$/)}`) },
};

const site = {
  ...shared,
  entryPoints: {
    main: 'src/main.ts',
    workshop: 'src/workshop/style.css',
    'level-worker': 'src/app/level-worker.ts',
    'file-worker': 'src/app/opening/file-worker.ts',
    'mine-worker': 'src/workshop/mine/worker.ts',
    opening: 'src/app/opening/opening.css',
    replay: 'src/app/replay/replay.css',
  },
  outdir: `dist/web/${edition}`,
  metafile: true,
  define: { ...shared.define, WORKS_OFFLINE: String(!dev) },
  target: 'es2022',
  splitting: true,
  // glTF-Transform names these for a class that the page never uses.
  external: ['node:fs', 'node:path'],
  minify: !dev,
  sourcemap: dev,
  loader: { '.woff2': 'file', '.webp': 'file' },
  plugins: [modelPlugin, glslPlugin, leanBabylon],
};

const serviceWorker = {
  ...shared,
  entryPoints: ['src/app/offline/service-worker.ts'],
  outdir: 'dist/web',
  format: 'iife',
};

const commandLine = {
  ...shared,
  entryPoints: { oddflight: 'src/cli/main.ts' },
  outdir: 'dist/cli',
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['commander'],
  banner: { js: '#!/usr/bin/env node' },
  plugins: [withoutViews],
};

rmSync('dist', { recursive: true, force: true });
writeSchemas('dist/web/schemas');
writeFrontPage('dist/web', edition);
if (dev) {
  // esbuild's own server builds afresh for each request, which takes seconds with so many models.
  const builds = new EventEmitter().setMaxListeners(0);
  const reloader = {
    name: 'reloader',
    setup: (build) => build.onEnd(() => void builds.emit('end')),
  };
  const js =
    "if (self.document) (self.reloader ??= new EventSource('/built')).onmessage = () => location.reload();";
  const context = await esbuild.context({ ...site, banner: { js }, plugins: [...site.plugins, reloader] });
  const firstBuild = once(builds, 'end');
  await context.watch();
  await firstBuild;
  const serve = sirv('dist/web', { dev: true });
  const server = createServer((request, response) => {
    if (request.url !== '/built') return serve(request, response);
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
    builds.once('end', () => response.end('data: built\n\n'));
  });
  await once(server.listen(8000, '127.0.0.1'), 'listening');
  console.log('Oddflight is rebuilt on each change at http://localhost:8000/');
} else {
  const builds = [site, serviceWorker, commandLine].map((options) => esbuild.build(options));
  const [{ metafile }] = await Promise.all(builds).catch(() => process.exit(1));
  writeFileLists(site.outdir, metafile);
  writeNotices('dist/web/third-party-notices.txt', metafile);
}
