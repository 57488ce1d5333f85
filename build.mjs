// Builds the site into dist/web and the command line into dist/cli. With --dev, serves and rebuilds the site.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import * as esbuild from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { modelPlugin } = await tsImport('./scripts/model-plugin.ts', import.meta.url);
const { writeSchemas } = await tsImport('./scripts/schemas.ts', import.meta.url);
const dev = process.argv.includes('--dev');

/** Any change to the sources or the libraries gives the build a new name. */
function nameBuild() {
  const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const hash = createHash('sha256').update(JSON.stringify(dependencies));
  const sources = ['assets', 'components', 'src', 'systems']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.(ts|json)$/.test(path));
  for (const path of sources.sort()) hash.update(readFileSync(path));
  return `${version}+${hash.digest('hex').slice(0, 10)}`;
}

/** The command line never draws, so it leaves out each game's view. */
const withoutViews = {
  name: 'without-views',
  setup: (build) => build.onResolve({ filter: /\/view\// }, () => ({ external: true })),
};

const shared = {
  bundle: true,
  format: 'esm',
  logLevel: 'warning',
  define: { BUILD_ID: JSON.stringify(nameBuild()) },
};

const site = {
  ...shared,
  entryPoints: {
    index: 'src/app/index.html',
    main: 'src/main.ts',
    workshop: 'src/workshop/style.css',
    'level-worker': 'src/app/level-worker.ts',
    'file-worker': 'src/app/opening/file-worker.ts',
    'mine-worker': 'src/workshop/mine/worker.ts',
    opening: 'src/app/opening/opening.css',
  },
  outdir: 'dist/web',
  target: 'es2022',
  splitting: true,
  // glTF-Transform names these for a class that the page never uses.
  external: ['node:fs', 'node:path'],
  minify: !dev,
  sourcemap: dev,
  loader: { '.html': 'copy', '.glsl': 'text', '.woff2': 'file', '.webp': 'file' },
  plugins: [modelPlugin],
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
writeSchemas(join(site.outdir, 'schemas'));
if (dev) {
  const reload =
    "if (self.document) self.reloader ??= new EventSource('/esbuild').addEventListener('change', () => location.reload()) ?? true;";
  const context = await esbuild.context({ ...site, banner: { js: reload } });
  await context.watch();
  const { port } = await context.serve({ servedir: site.outdir, host: '127.0.0.1' });
  console.log(`Oddflight is rebuilt on each change at http://localhost:${port}/`);
} else {
  await Promise.all([esbuild.build(site), esbuild.build(commandLine)]).catch(() => process.exit(1));
}
