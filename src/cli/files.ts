import { createReadStream } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../sim/refusal';

function refusing(verb: string, path: string) {
  return ({ errno = 0, message }: NodeJS.ErrnoException): never => {
    throw new Refusal(
      `Cannot ${verb} ${JSON.stringify(path)}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`,
    );
  };
}

/** A pipe has no size to ask for, and takes thrice its length in memory to read. */
const MOST_PIPED_BYTES = 250e6;

/** Reads a file, but never more of it than `mostBytes`. */
export async function readUpTo(path: string, mostBytes: number): Promise<Uint8Array> {
  const cannotRead = refusing('read', path);
  const over = (limit: number) =>
    new Refusal(`${JSON.stringify(path)} is over the limit of ${limit / 1e6} MB.`);
  const stats = await stat(path).catch(cannotRead);
  if (stats.size > mostBytes) throw over(mostBytes);
  if (stats.isFile()) return readFile(path).catch(cannotRead);
  const end = Math.min(mostBytes, MOST_PIPED_BYTES);
  const bytes = await buffer(createReadStream(path, { end })).catch(cannotRead);
  if (bytes.length > end) throw over(end);
  return bytes;
}

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(refusing('list', folder));
}

export async function write(path: string, content: string | Uint8Array): Promise<void> {
  await writeFile(path, content).catch(refusing('write', path));
}
