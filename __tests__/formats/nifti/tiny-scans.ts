import { gzipSync } from 'node:zlib';

// A writer that follows the standard's tables of offsets, and shares no code with the reader.

// biome-ignore format: a table
export const TYPES = {
  uint8: [2, 'Uint8', 1], int16: [4, 'Int16', 2], int32: [8, 'Int32', 4], float32: [16, 'Float32', 4],
  float64: [64, 'Float64', 8], int8: [256, 'Int8', 1], uint16: [512, 'Uint16', 2], uint32: [768, 'Uint32', 4],
  int64: [1024, 'BigInt64', 8], uint64: [1280, 'BigUint64', 8],
};

// biome-ignore format: a table
const LAYOUTS = {
  1: {
    size: 348, magic: 344, dim: [40, 'Int16'], code: [70, 'Int16'], pixdim: [76, 'Float32'],
    offset: [108, 'Float32'], scaling: [112, 'Float32'], units: [123, 'Uint8'], forms: [252, 'Int16'],
    quaternion: [256, 'Float32'], sform: [280, 'Float32'],
  },
  2: {
    size: 540, magic: 4, dim: [16, 'BigInt64'], code: [12, 'Int16'], pixdim: [104, 'Float64'],
    offset: [168, 'BigInt64'], scaling: [176, 'Float64'], units: [500, 'Int32'], forms: [344, 'Int32'],
    quaternion: [352, 'Float64'], sform: [400, 'Float64'],
  },
};

function put(bytes, [at, kind], numbers, little) {
  const view = new DataView(bytes.buffer);
  const width = Number(/\d+/.exec(kind)[0]) / 8;
  numbers.forEach((number, index) => {
    view[`set${kind}`](at + index * width, kind.startsWith('Big') ? BigInt(number) : number, little);
  });
}

/** The files of a scan: one `.nii`, or a `.hdr` and an `.img`. `fields` overwrites parts of the header. */
export function scanFiles({
  dims = [2, 3, 4],
  values = Array.from({ length: dims.reduce((count, size) => count * size) }, (_, voxel) => voxel % 100),
  type = 'int16',
  version = 1,
  little = true,
  paired = false,
  extension = 0,
  magic = `n${paired ? 'i' : '+'}${version}\0${version === 2 ? '\r\n\x1a\n' : ''}`,
  ...fields
} = {}) {
  const layout = LAYOUTS[version];
  const [code, kind, width] = TYPES[type];
  const header = new Uint8Array(layout.size + 4 + extension).fill(0xee, layout.size + 4);
  header[layout.size] = extension ? 1 : 0;
  put(header, [0, 'Int32'], [layout.size], little);
  header.set(Buffer.from(magic, 'latin1'), layout.magic);
  const offset = [paired ? 0 : header.length];
  const all = { dim: [dims.length, ...dims], code: [code], pixdim: [1, 1, 1, 1], offset, ...fields };
  for (const [field, numbers] of Object.entries(all)) put(header, layout[field], numbers.flat(), little);
  const data = new Uint8Array(values.length * width);
  put(data, [0, kind], values, little);
  if (!paired) return [{ name: 'scan.nii', bytes: new Uint8Array(Buffer.concat([header, data])) }];
  return [
    { name: 'scan.hdr', bytes: header },
    { name: 'scan.img', bytes: data },
  ];
}

export const gzipped = ({ name, bytes }) => ({ name: `${name}.gz`, bytes: gzipSync(bytes) });
