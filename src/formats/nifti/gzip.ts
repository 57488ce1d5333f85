import { Gunzip } from 'fflate';

/** The most that one byte of a gzip stream can inflate to. */
const MOST_RATIO = 1032;
/** Packed bytes fed at a time. With that ratio, it bounds what is inflated past the last byte wanted. */
const STEP = 16_384;
/** Room for a gzip header with the longest extra field and name, and a first block. */
const START_BYTES = 80_000;
/** So many bytes past the last one wanted are worth inflating, to reach the checksum. */
const MOST_SPARE_BYTES = 16e6;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;
}

/** The most bytes that a gzip stream could hold. */
export function mostInflated(packed: Uint8Array): number {
  return packed.length * MOST_RATIO;
}

/** Up to `count` bytes from the start of a file, inflated if need be. */
export function startOf(bytes: Uint8Array, count: number): Uint8Array {
  if (!isGzip(bytes)) return bytes.subarray(0, count);
  const start = new Uint8Array(count);
  return start.subarray(0, inflatePart(start, bytes.subarray(0, START_BYTES), 0));
}

/** Fills `out` from a place in the inflated stream, and goes little further. Says whether all was there and sound. */
export async function inflateInto(out: Uint8Array, packed: Uint8Array, from: number): Promise<boolean> {
  // A stream's last four bytes state its length.
  const statedLength = packed.subarray(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const spare = statedLength - from - out.length;
  if (spare >= 0 && spare <= MOST_SPARE_BYTES) return inflateWhole(out, packed, from, statedLength);
  return inflatePart(out, packed, from) === out.length;
}

/** Takes a stream in chunks, and copies to `out` what lies from `from` on. */
function windowOn(out: Uint8Array, from: number) {
  const end = from + out.length;
  const view = {
    reached: 0,
    take(chunk: Uint8Array): void {
      const { reached } = view;
      if (reached < end && reached + chunk.length > from)
        out.set(chunk.subarray(Math.max(0, from - reached), end - reached), Math.max(0, reached - from));
      view.reached += chunk.length;
    },
  };
  return view;
}

/** The platform's inflater is twice as fast and tests the checksum, but in a browser takes only a plain stream. */
async function inflateWhole(
  out: Uint8Array,
  packed: Uint8Array,
  from: number,
  end: number,
): Promise<boolean> {
  const view = windowOn(out, from);
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  async function feed(): Promise<void> {
    for (let at = 0; at < packed.length; at += STEP) await writer.write(packed.slice(at, at + STEP));
    await writer.close();
  }
  async function drain(): Promise<void> {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      view.take(next.value);
      if (view.reached > end) return reader.cancel();
    }
  }
  // Whatever stops the feeding shows in the draining.
  feed().catch(() => {});
  return drain().then(
    () => view.reached === end,
    () => false,
  );
}

/** For the start of a series, and for streams in several members or with padding. Gives the bytes filled. */
function inflatePart(out: Uint8Array, packed: Uint8Array, from: number): number {
  const end = from + out.length;
  const step = Math.min(STEP, end);
  const view = windowOn(out, from);
  const gunzip = new Gunzip(view.take);
  try {
    for (let at = 0; at < packed.length && view.reached < end; at += step)
      gunzip.push(packed.subarray(at, at + step));
  } catch {
    // A damaged stream ends where the damage is, and so falls short.
  }
  return Math.max(0, Math.min(view.reached, end) - from);
}
