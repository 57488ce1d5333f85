import { decode } from 'fast-png';
import { type Model, PNG_PREFIX } from './schema';

export const MOST_IMAGE_SIDE = 1024;
/** Where a PNG gives its width, and then its height. */
const SIZE_OFFSET = 16;

/** A picture that the model itself holds. */
export function ownPng({ images = {} }: Pick<Model, 'images'>, name: string): Uint8Array | undefined {
  if (!Object.hasOwn(images, name)) return undefined;
  const text = atob(images[name].slice(PNG_PREFIX.length));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function checkImages(model: Model, file: string): void {
  for (const name of Object.keys(model.images ?? {})) {
    try {
      const png = ownPng(model, name) as Uint8Array;
      const header = new DataView(png.buffer);
      if (Math.max(header.getUint32(SIZE_OFFSET), header.getUint32(SIZE_OFFSET + 4)) > MOST_IMAGE_SIDE)
        throw new RangeError('Too large');
      decode(png, { checkCrc: true });
    } catch (cause) {
      const wanted = `a whole PNG, at most ${MOST_IMAGE_SIDE} pixels on a side`;
      throw new Error(`${file}: images.${name}: Expected ${wanted}`, { cause });
    }
  }
}
