import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Drops comments, indents and blank lines. Babylon's preprocessor reads a line at a time, so the lines stay. */
function minifyGlsl(source: string): string {
  const lines = source.split('\n').map((line) => line.replace(/\/\/.*/, '').trim());
  return `${lines.filter(Boolean).join('\n')}\n`;
}

export const glslPlugin: Plugin = {
  name: 'glsl',
  setup(build) {
    build.onLoad({ filter: /\.glsl$/ }, async ({ path }) => ({
      contents: minifyGlsl(await readFile(path, 'utf8')),
      loader: 'text',
    }));
  },
};
