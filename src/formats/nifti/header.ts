import { NIFTI1, NIFTI2 } from 'nifti-reader-js';
import { perAxis, type Triple } from '../scan/volume';
import { type Affine, signedVoxelVolume, voxelSizes } from './affine';
import { startOf } from './gzip';
import { MOST_EXTENSION_BYTES, MOST_SCAN_BYTES, MOST_VOXELS, MOST_VOXELS_ALONG } from './limits';
import { type Coding, dataTypeOf } from './values';

export interface Header extends Coding {
  format: 'NIfTI-1' | 'NIfTI-2' | 'Analyze 7.5';
  /** Every dimension that the file lists, time included. */
  allDims: number[];
  dims: Triple;
  affine: Affine;
  affineFrom: 'sform' | 'qform' | 'pixdim';
  /** Whether the voxels are in a second file. */
  paired: boolean;
  /** The bytes before the first voxel. */
  offset: number;
}

type Fields = NIFTI1 | NIFTI2;

const SIZES = { 1: NIFTI1.MAGIC_COOKIE, 2: NIFTI2.MAGIC_COOKIE };
const EXTENSION_FLAG_BYTES = 4;
const QFORM_CODE_AT = 252;
const MILLIMETRES_IN_UNIT: Record<number, number> = {
  [NIFTI1.UNITS_METER]: 1000,
  [NIFTI1.UNITS_MICRON]: 0.001,
};
/** Of the volume of a square-cornered voxel with the same edges. Below it, the axes all but coincide. */
const LEAST_SHEARED_SHARE = 0.01;
/** Millimetres. Far beyond any microscope or scanner, and well within what 32-bit positions can square. */
const VOXEL_SIZES = { least: 1e-9, most: 1e9 };

/** Reads and checks the start of a file that `identify` took for a scan. */
export function readHeader(bytes: Uint8Array): Header {
  const start = startOf(bytes, SIZES[2]);
  const version = start[0] + start[3] === (SIZES[2] & 0xff) ? 2 : 1;
  if (start.length < SIZES[version])
    throw new Error(
      `is cut off or damaged: its header ends after ${start.length} of ${SIZES[version]} bytes`,
    );
  const fields = readFields(start, version);
  const analyze = !new RegExp(`^n[+i]${version}`).test(fields.magic);
  if (analyze && version === 2) throw new Error('has a damaged header: the NIfTI-2 signature is missing');
  const paired = analyze || fields.magic[1] === 'i';
  const type = dataTypeOf(fields.datatypeCode);
  const allDims = checkedDims(fields.dims);
  const dims = perAxis((axis) => allDims[axis] ?? 1);
  checkSize(dims, type.bytes);
  const scaled = fields.scl_slope !== 0 && Number.isFinite(fields.scl_slope);
  return {
    format: analyze ? 'Analyze 7.5' : `NIfTI-${version}`,
    allDims,
    dims,
    ...placement(fields, analyze),
    paired,
    offset: Math.max(checkedOffset(fields.vox_offset), paired ? 0 : SIZES[version] + EXTENSION_FLAG_BYTES),
    type,
    littleEndian: fields.littleEndian,
    slope: scaled ? fields.scl_slope : 1,
    intercept: scaled && Number.isFinite(fields.scl_inter) ? fields.scl_inter : 0,
  };
}

function readFields(start: Uint8Array, version: 1 | 2): Fields {
  // Given no more than the header, the library leaves the extensions alone, damaged or not.
  const bytes = Uint8Array.from(start.subarray(0, SIZES[version]));
  const fields = version === 1 ? new NIFTI1() : new NIFTI2();
  fields.readHeader(bytes.buffer);
  if (version === 2) return fields;
  // The library skips the sform where the qform's code is higher, so hide that code and read again.
  const { qform_code } = fields;
  fields.readHeader(bytes.fill(0, QFORM_CODE_AT, QFORM_CODE_AT + 2).buffer);
  return Object.assign(fields, { qform_code });
}

function checkedDims([count, ...sizes]: number[]): number[] {
  if (!(count >= 1 && count <= 7)) throw new Error(`has a damaged header: it lists ${count} dimensions`);
  const dims = sizes.slice(0, count);
  // Some programs write 0 for a dimension of time that they do not use.
  if (dims.some((size, axis) => size < (axis < 3 ? 1 : 0)))
    throw new Error(`has a damaged header: its size is ${dims.join('×')}`);
  return dims;
}

function checkSize(dims: Triple, bytesEach: number): void {
  const count = dims[0] * dims[1] * dims[2];
  const over = (limit: string) => new Error(`is ${dims.join('×')} voxels, over the limit of ${limit}`);
  if (count > MOST_VOXELS) throw over(`${MOST_VOXELS / 1e6} million`);
  if (Math.max(...dims) > MOST_VOXELS_ALONG) throw over(`${MOST_VOXELS_ALONG} along a side`);
  if (count * bytesEach > MOST_SCAN_BYTES)
    throw over(`${MOST_SCAN_BYTES / 1e6} MB at ${bytesEach} bytes each`);
}

function checkedOffset(offset: number): number {
  if (offset >= 0 && offset <= MOST_EXTENSION_BYTES) return Math.floor(offset);
  throw new Error(
    `has a damaged header: its voxels begin at byte ${offset}, and the limit is ${MOST_EXTENSION_BYTES / 1e6} MB`,
  );
}

/** The first of the standard's three ways to place the voxels that the header gives and that makes sense. */
function placement(fields: Fields, analyze: boolean): Pick<Header, 'affine' | 'affineFrom'> {
  const [x, y, z] = perAxis((axis) => Math.abs(fields.pixDims[axis + 1]) || 1);
  // Analyze has no units or matrices, and by custom runs from the patient's right to left.
  const unit = analyze ? 1 : (MILLIMETRES_IN_UNIT[fields.xyzt_units & NIFTI1.SPATIAL_UNITS_MASK] ?? 1);
  // biome-ignore format: one way to a row
  const ways = [
    ['sform', !analyze && fields.sform_code > 0, fields.affine],
    ['qform', !analyze && fields.qform_code > 0, fields.getQformMat()],
    ['pixdim', true, [[analyze ? -x : x, 0, 0, 0], [0, y, 0, 0], [0, 0, z, 0]]],
  ] as const;
  for (const [affineFrom, given, rows] of ways) {
    const affine = rows.slice(0, 3).map((row) => row.map((entry) => entry * unit));
    if (given && isSound(affine)) return { affine, affineFrom };
  }
  throw new Error(`has a damaged header: its voxels measure ${x}×${y}×${z}`);
}

function isSound(affine: Affine): boolean {
  const sizes = voxelSizes(affine);
  return (
    affine.flat().every((entry) => Math.abs(entry) <= VOXEL_SIZES.most) &&
    Math.min(...sizes) >= VOXEL_SIZES.least &&
    Math.abs(signedVoxelVolume(affine)) > LEAST_SHEARED_SHARE * sizes[0] * sizes[1] * sizes[2]
  );
}
