import { areHalves, hasScanHeader, identify, otherHalfOf } from '../../formats/identify';
import { MOST_MINE_BYTES } from '../../formats/mine/read';
import { MOST_MODEL_BYTES } from '../../formats/model/limits';
import { readHeader } from '../../formats/nifti/header';
import { MOST_SCAN_BYTES } from '../../formats/nifti/limits';
import { MOST_TERRAIN_BYTES } from '../../formats/terrain/read';
import type { OpenedFile } from '../../sim/game';
import { readFile } from '../brought-level';

export type Sorted =
  | { kind: 'scan'; files: File[] }
  | { kind: 'half'; file: File; message: string }
  | { kind: 'descent' | 'mine' | 'terrain' | 'model'; file: File };

type Start = OpenedFile & { file: File };

/** Enough to tell any file by, even through the longest gzip header. */
const START_BYTES = 80_000;
/** A series of DICOM slices is thousands of files, and the first few tell all. */
const MOST_LOOKED_AT = 16;
const MOST_LEVEL_BYTES = {
  descent: MOST_SCAN_BYTES,
  mine: MOST_MINE_BYTES,
  terrain: MOST_TERRAIN_BYTES,
  model: MOST_MODEL_BYTES,
};

const quoted = JSON.stringify;
const startOf = async (file: File): Promise<Start> => ({ ...(await readFile(file, START_BYTES)), file });

/** Tells from their first bytes which of some files to open, and as what. `half` is one that came earlier. */
export async function sortFiles(files: File[], half?: File): Promise<Sorted> {
  const completes = half && files.length === 1 && areHalves(half.name, files[0].name);
  const starts = await Promise.all(
    (completes ? [half, ...files] : files).slice(0, MOST_LOOKED_AT).map(startOf),
  );
  const headers = starts.filter(({ bytes }) => hasScanHeader(bytes));
  if (headers.length > 0) return sortScan(headers, starts);

  const [{ bytes, name, file }] = starts;
  const kind = identify(bytes, name);
  if (kind === 'scan' || kind === 'scan-data') return halfOnly(file, 'voxels');
  if (files.length > 1) throw new Error(`Those are ${files.length} files. Open one level at a time.`);
  return { kind, file: within(MOST_LEVEL_BYTES[kind], 'level', file) };
}

function sortScan(headers: Start[], starts: Start[]): Sorted {
  const header = headers.find(({ name }) => otherHalfOf(name)?.endsWith('.img')) ?? headers[0];
  const rival = headers.find((other) => other !== header && !areHalves(header.name, other.name));
  if (rival)
    throw new Error(`${quoted(header.name)} and ${quoted(rival.name)} are two scans. Open one at a time.`);
  const others = starts.filter((other) => other !== header);
  const voxels = others.length === 1 ? others[0] : others.find(({ name }) => areHalves(header.name, name));
  const parts = isPaired(header) ? voxels && [header, voxels] : [header];
  if (!parts) return halfOnly(header.file, 'header');
  return { kind: 'scan', files: parts.map(({ file }) => within(MOST_SCAN_BYTES, 'scan', file)) };
}

/** A header past the limits is refused here, before the rest of its file is read. */
function isPaired({ name, bytes }: Start): boolean {
  try {
    return readHeader(bytes).paired;
  } catch (cause) {
    throw new Error(`${quoted(name)} ${(cause as Error).message}.`, { cause });
  }
}

function halfOnly(file: File, holds: string): Sorted {
  const other = otherHalfOf(file.name);
  const next = other ? `Now drop or choose ${quoted(other)}.` : 'Open it together with its .img file.';
  return { kind: 'half', file, message: `${quoted(file.name)} holds only the ${holds} of a scan. ${next}` };
}

function within(mostBytes: number, what: string, file: File): File {
  if (file.size <= mostBytes) return file;
  const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`;
  throw new Error(
    `${quoted(file.name)} is ${megabytes(file.size)}, and a ${what} may be ${megabytes(mostBytes)} at most.`,
  );
}
