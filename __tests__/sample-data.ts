import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** Real scans and levels, which are no part of the project. */
const FOLDER = resolve(process.env.ODDFLIGHT_DATA ?? '../shared/data');
const found = existsSync(join(FOLDER, 'facts.json'));

/** As `describe`. Without the samples it says that its tests are skipped, and never runs `body`. */
export function describeWithSamples(title, body) {
  if (found) return describe(title, body);
  process.stderr.write(`Skipping "${title}": no samples in ${FOLDER}. Set ODDFLIGHT_DATA to their folder.\n`);
  test.skip(title, () => {});
}

export function samplePath(path) {
  return join(FOLDER, path);
}

/** A sample, such as `scans/real/chest_cta.nii.gz`, as a player would open it. */
export function sampleFile(path) {
  return { name: basename(path), bytes: new Uint8Array(readFileSync(samplePath(path))) };
}

/** The entries of `facts.json` of one kind: `scan`, `format` or `level`. */
export function sampleFacts(kind) {
  return JSON.parse(readFileSync(samplePath('facts.json'), 'utf8')).files.filter(
    (file) => file.kind === kind,
  );
}
