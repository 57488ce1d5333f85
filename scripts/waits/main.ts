// Times everything that a person waits for, and prints a Markdown table. Names choose some of its groups.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSite } from '../browser';
import { commandWaits } from './commands';
import { editorWaits } from './editors';
import { fileWaits } from './files';
import { gameWaits } from './games';
import { printHeading, printRow, type Waits } from './table';

const groups: Waits = { ...gameWaits, ...fileWaits, ...editorWaits, ...commandWaits };

const asked = process.argv.slice(2);
const known = Object.keys(groups);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There are no waits called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

const site = await openSite();
const folder = mkdtempSync(join(tmpdir(), 'oddflight-'));
printHeading();
try {
  for (const name of asked.length > 0 ? asked : known) {
    await groups[name]({ site, folder, report: (wait, times) => printRow(name, wait, times) }).catch(
      (error) => {
        console.error(`${name} failed:`, error);
        process.exitCode = 1;
      },
    );
    for (const context of site.browser.contexts()) await context.close();
  }
} finally {
  await site.close();
  rmSync(folder, { recursive: true });
}
