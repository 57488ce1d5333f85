// biome-ignore format: integers, then floats
export type Voxels =
  | Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array
  | Float32Array | Float64Array;

export interface DataType {
  name: string;
  bytes: number;
  view(buffer: ArrayBuffer): Voxels;
}

/** How a file stores its values. */
export interface Coding {
  type: DataType;
  littleEndian: boolean;
  slope: number;
  intercept: number;
}

/** 64-bit integers become doubles where they lie. */
function fromHalves(buffer: ArrayBuffer, High: Int32ArrayConstructor | Uint32ArrayConstructor): Voxels {
  const [lows, highs, values] = [new Uint32Array(buffer), new High(buffer), new Float64Array(buffer)];
  for (let at = 0; at < values.length; at++) values[at] = highs[2 * at + 1] * 0x1_0000_0000 + lows[2 * at];
  return values;
}

const DATA_TYPES: Record<number, DataType> = {
  2: { name: 'uint8', bytes: 1, view: (buffer) => new Uint8Array(buffer) },
  4: { name: 'int16', bytes: 2, view: (buffer) => new Int16Array(buffer) },
  8: { name: 'int32', bytes: 4, view: (buffer) => new Int32Array(buffer) },
  16: { name: 'float32', bytes: 4, view: (buffer) => new Float32Array(buffer) },
  64: { name: 'float64', bytes: 8, view: (buffer) => new Float64Array(buffer) },
  256: { name: 'int8', bytes: 1, view: (buffer) => new Int8Array(buffer) },
  512: { name: 'uint16', bytes: 2, view: (buffer) => new Uint16Array(buffer) },
  768: { name: 'uint32', bytes: 4, view: (buffer) => new Uint32Array(buffer) },
  1024: { name: 'int64', bytes: 8, view: (buffer) => fromHalves(buffer, Int32Array) },
  1280: { name: 'uint64', bytes: 8, view: (buffer) => fromHalves(buffer, Uint32Array) },
};

const REFUSED_TYPES: [codes: number[], cause: string][] = [
  [[128, 2304], 'is a colour volume, with no one intensity for a voxel. Save it in greyscale'],
  [[32, 1792, 2048], 'holds complex numbers, with no one intensity for a voxel. Save their magnitude'],
  [[1], 'packs its voxels as single bits. Save it as uint8'],
  [[1536], 'holds 128-bit numbers. Save it as float32'],
];

export function dataTypeOf(code: number): DataType {
  if (code in DATA_TYPES) return DATA_TYPES[code];
  const cause = REFUSED_TYPES.find(([codes]) => codes.includes(code))?.[1];
  throw new Error(cause ?? `has a damaged header: there is no data type ${code}`);
}

/** Scaled values are exact doubles up to this many voxels, and take half the room beyond it. */
const MOST_DOUBLES = 16e6;

/** Turns stored bytes into intensities, in the same memory where they fit. */
export function decodeValues(buffer: ArrayBuffer, { type, littleEndian, slope, intercept }: Coding): Voxels {
  if (!littleEndian) swapBytes(new Uint8Array(buffer), type.bytes);
  const stored = type.view(buffer);
  if (slope === 1 && intercept === 0) return stored;
  const values = roomToScale(stored, slope, intercept);
  for (let voxel = 0; voxel < stored.length; voxel++) values[voxel] = stored[voxel] * slope + intercept;
  return values;
}

function swapBytes(bytes: Uint8Array, width: number): void {
  for (let first = 0; first < bytes.length; first += width) {
    for (let low = first, high = first + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

function roomToScale(stored: Voxels, slope: number, intercept: number): Voxels {
  const { length, buffer, BYTES_PER_ELEMENT: width } = stored;
  // A CT is often 16 bits with 1,024 to take off.
  if (width === 2 && Number.isInteger(slope) && Number.isInteger(intercept)) {
    const ends = extremesOf(stored).map((value) => value * slope + intercept);
    if (ends.every((end) => end >= -0x8000 && end < 0x8000)) return new Int16Array(buffer);
  }
  if (width === 8) return stored;
  if (length <= MOST_DOUBLES) return new Float64Array(length);
  return width === 4 ? new Float32Array(buffer) : new Float32Array(length);
}

/** The lowest and highest values, leaving out NaN. */
export function extremesOf(values: ArrayLike<number>): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let voxel = 0; voxel < values.length; voxel++) {
    if (values[voxel] < least) least = values[voxel];
    if (values[voxel] > most) most = values[voxel];
  }
  return [least, most];
}
