import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Metafile } from 'esbuild';
import type { FileLists } from '../src/app/offline/store';

/** Writes the files that stand outside an edition's folder: the page, which points into it, and what installs it. */
export function writeFrontPage(site: string, edition: string): void {
  cpSync('assets/site', site, { recursive: true });
  writeFileSync(
    join(site, 'index.html'),
    readFileSync('src/app/index.html', 'utf8').replace('EDITION', edition),
  );
}

/** Sorts an edition's files, for keeping offline, into those that only the Workshop needs and the rest. */
export function writeFileLists(folder: string, { outputs }: Metafile): void {
  const isWorkshops = (path: string) => outputs[path].entryPoint?.startsWith('src/workshop/');
  const lazy = new Set(Object.values(outputs).flatMap(({ imports }) => imports.map(({ path }) => path)));
  const arcade = new Set(
    Object.keys(outputs).filter((path) => outputs[path].entryPoint && !lazy.has(path) && !isWorkshops(path)),
  );
  for (const path of arcade) {
    const { imports, cssBundle } = outputs[path];
    for (const needed of [cssBundle, ...imports.map((each) => each.path)]) {
      if (needed && needed in outputs && !isWorkshops(needed)) arcade.add(needed);
    }
  }
  const lists: FileLists = {
    arcade: [...arcade].map((path) => basename(path)),
    workshop: Object.keys(outputs)
      .filter((path) => !arcade.has(path))
      .map((path) => basename(path)),
  };
  writeFileSync(join(folder, 'files.json'), JSON.stringify(lists));
}
