import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})\nSource: ${repository?.url ?? repository}`, ...texts].join('\n\n');
}

/** Writes the licence of each package that has any bytes in a build. */
export function writeNotices(path: string, { outputs }: Metafile): void {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const folders = inputs.flatMap(
    ([input, { bytesInOutput }]) =>
      (bytesInOutput > 0 && input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]) || [],
  );
  const notices = [...new Set(folders)].sort().map(noticeOf);
  writeFileSync(
    path,
    `${['Oddflight includes these packages.', ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`,
  );
}
