import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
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

/** Reads a file, but never more of it than `mostBytes`. */
export async function readUpTo(path: string, mostBytes: number): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(path, { end: mostBytes })).catch(refusing('read', path));
  if (bytes.length > mostBytes)
    throw new Refusal(`${JSON.stringify(path)} is over the limit of ${mostBytes / 1e6} MB.`);
  return bytes;
}

export async function writeText(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch(refusing('write', path));
}
