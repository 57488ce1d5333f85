import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Plugin, PluginBuild } from 'esbuild';
import { compileModel } from '../src/formats/model/compile';
import { compressModel } from '../src/formats/model/compress';
import { readModel } from '../src/formats/model/schema';
import { readTexture } from '../src/formats/texture/schema';

/** Compiles `models/GROUP/NAME.model.json`, whose textures are in `textures/GROUP`. Each file opened is added to `opened`. */
export async function compileModelFile(file: string, opened: string[] = []): Promise<Uint8Array> {
  const read = (path: string) => {
    opened.push(path);
    return readFileSync(path, 'utf8');
  };
  const textures = join(dirname(file), '../../textures', basename(dirname(file)));
  return compileModel(readModel(read(file), file), file, (name) => {
    const path = join(textures, `${name}.texture.json`);
    return readTexture(read(path), path);
  });
}

/** The path of each model in a folder, by GROUP/NAME. */
function modelsIn(folder: string): [name: string, path: string][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.model.json'))
    .map((path): [string, string] => [
      `${dirname(path)}/${basename(path, '.model.json')}`,
      join(folder, path),
    ])
    .sort();
}

/** Gives the Workshop `models?sources`. The texts compress far better together than apart. */
function serveSources(build: PluginBuild): void {
  build.onResolve({ filter: /\/models\?(sources|texts)$/ }, ({ path, resolveDir }) => ({
    path: `models-${path.split('?')[1]}`,
    namespace: 'models',
    pluginData: resolve(resolveDir, path.split('?')[0]),
  }));
  build.onLoad({ filter: /sources$/, namespace: 'models' }, ({ pluginData: folder }) => ({
    contents: `export const names = ${JSON.stringify(modelsIn(folder).map(([name]) => name))};
      export const load = () => import('../models?texts');`,
    resolveDir: folder,
  }));
  build.onLoad({ filter: /texts$/, namespace: 'models' }, ({ pluginData: folder }) => {
    const models = modelsIn(folder);
    const texts = Object.fromEntries(models.map(([name, path]) => [name, readFileSync(path, 'utf8')]));
    return {
      contents: `export default ${JSON.stringify(texts)};`,
      watchFiles: models.map(([, path]) => path),
    };
  });
}

/** Makes `import url from './x.model.json?glb'` give the address of the compiled model. */
export const modelPlugin: Plugin = {
  name: 'models',
  setup(build) {
    serveSources(build);
    // The file loader names its output after the path, so the path must end in .glb.
    build.onResolve({ filter: /\.model\.json\?glb$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\.model\.json\?glb$/, '.glb')),
      pluginData: { isModel: true },
    }));
    build.onLoad({ filter: /\.glb$/ }, async ({ path, pluginData }) => {
      if (!pluginData?.isModel) return undefined;
      const watchFiles: string[] = [];
      try {
        const glb = await compileModelFile(path.replace(/\.glb$/, '.model.json'), watchFiles);
        return { contents: await compressModel(glb), loader: 'file', watchFiles };
      } catch (error) {
        // Returned, not thrown, so that mending the file starts a rebuild.
        return { errors: [{ text: error instanceof Error ? error.message : String(error) }], watchFiles };
      }
    });
  },
};
