import type { OpenedFile, OpenedLevel } from '../sim/game';

/** An `OpenedLevel` whose files may still be on the disk, so that the page itself never holds their bytes. */
export interface BroughtLevel extends Omit<OpenedLevel, 'files'> {
  files: readonly (File | OpenedFile)[];
}

const WHY_UNREAD = 'It may be a folder, have changed since it was chosen, or need more memory than is free.';

/** Reads a file, or only so many bytes of it. */
export async function readFile(file: File, most = file.size): Promise<OpenedFile> {
  try {
    const part = most < file.size ? file.slice(0, most) : file;
    return { name: file.name, bytes: new Uint8Array(await part.arrayBuffer()) };
  } catch (cause) {
    throw new Error(`${JSON.stringify(file.name)} could not be read. ${WHY_UNREAD}`, { cause });
  }
}

export async function readLevel({ files, ...choice }: BroughtLevel): Promise<OpenedLevel> {
  const reading = files.map((file) => (file instanceof File ? readFile(file) : file));
  return { ...choice, files: await Promise.all(reading) };
}
