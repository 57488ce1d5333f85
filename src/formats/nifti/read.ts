import { areHalves, hasScanHeader, identifyFiles, type NamedBytes, otherHalfOf } from '../identify';
import { type Volume, wholePerAxis } from '../scan/volume';
import { type Affine, voxelSizes } from './affine';
import { inflateInto, isGzip, mostInflated, startOf } from './gzip';
import { type Header, readHeader } from './header';
import { decodeValues, type Voxels } from './values';

/** The first volume of a file. Its spacing is in millimetres, and its origin is zero: `affine` places it. */
export interface Scan extends Volume {
  /** Its own memory, never the file's. A voxel with no value is NaN. */
  values: Voxels;
  affine: Affine;
  /** What the file says of itself. */
  header: Pick<Header, 'format' | 'allDims' | 'affineFrom'> & { dataType: string };
}

const quoted = JSON.stringify;

/** Reads a `.nii` file or both halves of a pair, gzipped or not. An error names the file and the cause. */
export async function readScan(files: readonly NamedBytes[]): Promise<Scan> {
  const first = headerFileIn(files);
  const header = await naming(first, () => readHeader(first.bytes));
  const data = header.paired ? dataFileIn(files, first) : first;
  const { dims, affine, format, allDims, affineFrom, type } = header;
  return {
    dims: wholePerAxis((axis) => dims[axis]),
    spacing: voxelSizes(affine),
    origin: [0, 0, 0],
    values: await naming(data, async () => decodeValues(await firstVolume(data, header), header)),
    affine,
    header: { format, allDims, affineFrom, dataType: type.name },
  };
}

async function naming<Result>({ name }: NamedBytes, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    const problem = cause instanceof RangeError ? 'needs more memory than is free' : (cause as Error).message;
    throw new Error(`${quoted(name)} ${problem}.`, { cause });
  }
}

function headerFileIn(files: readonly NamedBytes[]): NamedBytes {
  const [first, second] = files.filter(({ bytes }) => hasScanHeader(bytes));
  if (second && areHalves(first.name, second.name)) return /\.hdr(\.gz)?$/i.test(first.name) ? first : second;
  if (second)
    throw new Error(`${quoted(first.name)} and ${quoted(second.name)} are two scans. Open one at a time.`);
  if (first) return first;
  const { name } = files.find((file) => otherHalfOf(file.name)?.endsWith('.img')) ?? files[0] ?? {};
  if (identifyFiles(files.filter((file) => file.name === name)) !== 'scan-data')
    throw new Error(`${quoted(name)} is a level, not a scan.`);
  throw missingHalf(name, 'voxels', otherHalfOf(name));
}

/** Halves may go by any names, but a file that only came along is never taken for voxels. */
function dataFileIn(files: readonly NamedBytes[], header: NamedBytes): NamedBytes {
  const others = files.filter((file) => file !== header && !/\.(json|mat|txt|bval|bvec)$/i.test(file.name));
  const data = others.length === 1 ? others[0] : others.find(({ name }) => areHalves(header.name, name));
  if (data) return data;
  throw missingHalf(header.name, 'header', otherHalfOf(header.name));
}

function missingHalf(name: string, holds: string, other?: string): Error {
  const missing = other ? quoted(other) : 'its .img file';
  return new Error(
    `${quoted(name)} holds only the ${holds} of a scan, and ${missing} is missing. Open both together.`,
  );
}

async function firstVolume(
  { name, bytes }: NamedBytes,
  { dims, type, offset }: Header,
): Promise<ArrayBuffer> {
  const size = dims[0] * dims[1] * dims[2] * type.bytes;
  const needed = `${dims.join('×')} voxels of ${type.name} need ${size} bytes`;
  // Bare voxels can begin like gzip by chance.
  const maybeBare = bytes.length === offset + size && !/\.gz$/i.test(name);
  const packed = isGzip(bytes) && (!maybeBare || startOf(bytes, 1).length > 0);
  if ((packed ? mostInflated(bytes) : bytes.length) < offset + size)
    throw new Error(`is cut off: ${needed}, and it has fewer`);
  const volume = new Uint8Array(size);
  if (!packed) volume.set(bytes.subarray(offset, offset + size));
  else if (!(await inflateInto(volume, bytes, offset)))
    throw new Error(`is cut off or damaged: ${needed}, and its gzip stream ends early or fails its checksum`);
  return volume.buffer;
}
