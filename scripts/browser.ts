import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';

const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-accelerated-2d-canvas',
  '--autoplay-policy=document-user-activation-required',
];

export interface Site {
  url: string;
  browser: Browser;
  close(): Promise<void>;
}

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

async function addressOf({ stdout }: ChildProcess): Promise<string> {
  if (!stdout) throw new Error('The server has no output');
  const [line] = await once(stdout, 'data');
  return JSON.parse(String(line)).url;
}

/** Serves the last build with its own command line. */
export async function serveSite(): Promise<{ url: string; close(): void }> {
  const server = spawn(process.execPath, ['dist/cli/oddflight.js', '--port', '0', '--json']);
  return { url: await addressOf(server), close: () => server.kill() };
}

/** Serves the last build, and starts a headless Chromium. */
export async function openSite(): Promise<Site> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No chromium on PATH. Install it, or set CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const server = await serveSite();
  return {
    url: server.url,
    browser,
    async close() {
      server.close();
      await browser.close();
    },
  };
}

/** The paths of all the last build's files. */
export function siteFiles(): string[] {
  const paths = readdirSync('dist/web', { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join('dist/web', path)).isFile());
}

/** What some of the last build's files weigh on the wire. */
export function gzippedBytes(names: Iterable<string>): number {
  return [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join('dist/web', name))).length, 0);
}
