import { Gunzip } from 'fflate';

/** The most that one byte of a gzip stream can inflate to. */
const MOST_RATIO = 1032;
/** Packed bytes fed at a time. With that ratio, it bounds what is inflated past the last byte wanted. */
const STEP = 16_384;
/** Room for a gzip header with the longest extra field and name, and a first block. */
const START_BYTES = 80_000;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;
}

/** The most bytes that a gzip stream could hold. */
export function mostInflated(packed: Uint8Array): number {
  return packed.length * MOST_RATIO;
}

/** Fills `out` from a place in the inflated stream, and goes no further. Gives how many bytes there were. */
export function inflateInto(out: Uint8Array, packed: Uint8Array, from: number): number {
  const end = from + out.length;
  const step = Math.min(STEP, end);
  let reached = 0;
  const gunzip = new Gunzip((chunk) => {
    if (reached < end && reached + chunk.length > from)
      out.set(chunk.subarray(Math.max(0, from - reached), end - reached), Math.max(0, reached - from));
    reached += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && reached < end; at += step)
      gunzip.push(packed.subarray(at, at + step));
  } catch {
    // A damaged stream ends where the damage is, and the caller sees that it fell short.
  }
  return Math.max(0, Math.min(reached, end) - from);
}

/** Up to `count` bytes from the start of a file, inflated if need be. */
export function startOf(bytes: Uint8Array, count: number): Uint8Array {
  if (!isGzip(bytes)) return bytes.subarray(0, count);
  const start = new Uint8Array(count);
  return start.subarray(0, inflateInto(start, bytes.subarray(0, START_BYTES), 0));
}
