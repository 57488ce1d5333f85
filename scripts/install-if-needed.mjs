// Lets `npm start` and `npm test` work in a fresh clone, and after a pull that changed the lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const SAME_INSTALL_MS = 5000;

if (changedAt('node_modules/.package-lock.json') + SAME_INSTALL_MS < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
