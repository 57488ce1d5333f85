import { decodeText } from './json/checked-json';
import { isGzip, startOf } from './nifti/gzip';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** `scan` has a NIfTI or Analyze header, and `scan-data` is the `.img` half of a pair. */
export type FileKind = 'scan' | 'scan-data' | 'descent' | 'mine' | 'terrain' | 'model';

const START_BYTES = 1024;
const JSON_BYTES = 8e6;
const WHAT_OPENS = 'Open a NIfTI scan, a Descent level, a mine, a terrain or a model.';
const DICOM_ADVICE = 'Convert its folder to NIfTI first, with: dcm2niix -z y FOLDER';
const CONVERT = 'Save it as NIfTI first, with 3D Slicer or ITK-SNAP.';
const UNPACK = 'Unpack it first, and open what is inside.';

// Each pattern is matched against the file's first bytes, one character to a byte.
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: signatures are binary
const KINDS: [RegExp, FileKind][] = [
  // A header begins with its own size, 348 or 540, in either byte order.
  [/^(\x5c\x01\0\0|\0\0\x01\x5c|\x1c\x02\0\0|\0\0\x02\x1c)/, 'scan'],
  [/^(LVLP|DHF|D2X)/, 'descent'],
  [/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff\0)?(\s\0?)*(\{|$)/, 'mine'],
];

const OTHERS: [RegExp, what: string, advice?: string][] = [
  [/^.{128}DICM|^[\x02\x08]\0[\0-\x16]\0([A-Z]{2}|.\0\0\0)/s, 'a DICOM file', DICOM_ADVICE],
  [/^NRRD/, 'an NRRD scan', CONVERT],
  [/^(ObjectType|NDims) *=/, 'a MetaImage scan', CONVERT],
  [/^(CDF[\x01\x02]|\x89HDF)/, 'a MINC or HDF file', CONVERT],
  [/^\0\0\0\x01(\0\0..){4}\0\0\0[\0-\x04]/s, 'a FreeSurfer scan', CONVERT],
  [/^PK[\x03\x05]/, 'a zip archive', UNPACK],
  [/^(7z\xbc\xaf|Rar!|BZh\d|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar)/s, 'an archive', UNPACK],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4})/s, 'a picture'],
  [/^%PDF/, 'a PDF document'],
  [/^glTF/, 'a 3D model'],
  [/^version https:\/\/git-lfs/, 'only a Git LFS pointer', 'Fetch the file itself with: git lfs pull'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i, 'a web page', 'Download the file itself.'],
  [/^[^\0-\x08\x0e-\x1f]+$/, 'text'],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: signatures are binary

const startAsText = (bytes: Uint8Array) => String.fromCharCode(...startOf(bytes, START_BYTES));
const kindOf = (start: string) => (start ? KINDS.find(([pattern]) => pattern.test(start))?.[1] : undefined);

/** The Workshop's files are all JSON, and are told apart by fields that only one has, wherever they stand. */
export function kindOfJson(bytes: Uint8Array): FileKind {
  const text = decodeText(bytes.subarray(0, JSON_BYTES));
  if (/"(materials|parts)"\s*:/.test(text)) return 'model';
  return /"(tileSize|waterLevel|heights)"\s*:/.test(text) ? 'terrain' : 'mine';
}

export function hasScanHeader(bytes: Uint8Array): boolean {
  return kindOf(startAsText(bytes)) === 'scan';
}

/** The name of the other half of a `.hdr` and `.img` pair, less any `.gz`. */
export function otherHalfOf(name: string): string | undefined {
  const [, stem, half] = /^(.*)\.(hdr|img)(\.gz)?$/is.exec(name) ?? [];
  return half && `${stem}.${half.toLowerCase() === 'hdr' ? 'img' : 'hdr'}`;
}

export function areHalves(name: string, other: string): boolean {
  return otherHalfOf(name)?.toLowerCase() === other.toLowerCase().replace(/\.gz$/, '');
}

/**
 * Tells what a file is by its first bytes, or throws an error that says why it is of no use.
 * Bare voxels have no signature, so they alone go by the name, where the content says nothing else.
 */
export function identify(bytes: Uint8Array, name?: string): FileKind {
  const file = name === undefined ? 'This file' : JSON.stringify(name);
  if (bytes.length === 0) throw new Error(`${file} is empty.`);
  const start = startAsText(bytes);
  if (!start) throw new Error(`${file} is a gzip file that is empty, cut off or damaged.`);
  const kind = kindOf(start);
  if (kind === 'mine' && !isGzip(bytes)) return kindOfJson(bytes);
  if (kind === 'scan' || (kind && !isGzip(bytes))) return kind;
  if (kind) throw new Error(`${file} is gzipped, and is not a scan. ${UNPACK}`);
  const [, what, advice = WHAT_OPENS] = OTHERS.find(([pattern]) => pattern.test(start)) ?? [];
  // Its reader will say where it stops being JSON.
  if (what === 'text' && /\.json$/i.test(name ?? '')) return kindOfJson(bytes);
  if (advice === WHAT_OPENS && otherHalfOf(name ?? '')?.endsWith('.hdr')) return 'scan-data';
  throw new Error(`${file} is ${what ?? 'not NIfTI, nor any other known kind of file'}. ${advice}`);
}

/** As `identify`, for files that were chosen together. Beside a scan's header, any file may be its voxels. */
export function identifyFiles(files: readonly NamedBytes[]): FileKind {
  if (files.length === 0) throw new Error(`There is no file. ${WHAT_OPENS}`);
  return files.some(({ bytes }) => hasScanHeader(bytes)) ? 'scan' : identify(files[0].bytes, files[0].name);
}
