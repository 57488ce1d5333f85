export type Triple = [number, number, number];

const LINE_ENDS = [0, 0x0a];

/** Reads little-endian values in turn. Running off the end is an error that says what was being read. */
export class Cursor {
  at = 0;
  /** What is being read, in words. */
  place = 'the header';
  private readonly view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    private readonly file: string,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  fail(cause: string): never {
    throw new Error(`${this.file}: ${cause}`);
  }

  /** Returns where it was. */
  skip(count: number): number {
    if (this.at + count > this.bytes.length)
      this.fail(`the file is cut off: it ends after ${this.bytes.length} bytes, in ${this.place}`);
    this.at += count;
    return this.at - count;
  }

  seek(offset: number, place: string): void {
    this.place = place;
    if (offset < 0) this.fail(`the file is damaged: it puts ${place} at byte ${offset}`);
    if (offset > this.bytes.length)
      this.fail(
        `the file is cut off or damaged: it has ${this.bytes.length} bytes, and puts ${place} at byte ${offset}`,
      );
    this.at = offset;
  }

  /** Refuses a count before anything is made for it. */
  limit(count: number, most: number, things: string): number {
    if (count < 0) this.fail(`the file is damaged: it claims ${count} ${things}`);
    if (count > most) this.fail(`it has ${count} ${things}, and the limit is ${most}`);
    return count;
  }

  u8 = () => this.view.getUint8(this.skip(1));
  u16 = () => this.view.getUint16(this.skip(2), true);
  i16 = () => this.view.getInt16(this.skip(2), true);
  i32 = () => this.view.getInt32(this.skip(4), true);
  fix = () => this.i32() / 65536;
  vec = (): Triple => [this.fix(), this.fix(), this.fix()];

  list<Item>(length: number, read: (index: number) => Item): Item[] {
    return Array.from({ length }, (_, index) => read(index));
  }

  /** Text up to the end of its line, or of `most` bytes. Only printable ASCII is kept. */
  line(most: number): string {
    const codes: number[] = [];
    while (codes.length < most && !LINE_ENDS.includes(codes.at(-1) ?? -1)) codes.push(this.u8());
    return String.fromCharCode(...codes)
      .replace(/[^ -~]/g, '')
      .trim();
  }

  /** Text in a field of a fixed size. */
  text(size: number): string {
    const start = this.at;
    const text = this.line(size);
    this.skip(start + size - this.at);
    return text;
  }
}

export const startsWith = (bytes: Uint8Array, mark: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, mark.length)) === mark;
