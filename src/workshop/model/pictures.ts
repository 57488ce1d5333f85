import { element } from '../../app/dom';
import { MOST_IMAGE_SIDE } from '../../formats/model/images';
import { PNG_PREFIX } from '../../formats/model/schema';
import { shippedPng } from '../../formats/texture/shipped';
import { readPicture } from '../shell/picture';
import type { Doc } from './document';

/** A photograph at the largest size would add megabytes to each save. */
const SIDE = MOST_IMAGE_SIDE / 2;
const baked = new Map<string, string>();

/** The address of a model's own picture, or of the games' texture of that name. */
export function addressOf({ images = {} }: Doc, name: string): string {
  if (Object.hasOwn(images, name)) return images[name];
  const address =
    baked.get(name) ??
    PNG_PREFIX + btoa(Array.from(shippedPng(name), (byte) => String.fromCharCode(byte)).join(''));
  baked.set(name, address);
  return address;
}

/** Any image that the browser can read, as a square PNG on white. */
export async function importPicture(file: File): Promise<string> {
  const canvas = element('canvas', { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.putImageData(await readPicture(file, SIDE), 0, 0);
  Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: '#fff' }).fillRect(
    0,
    0,
    SIDE,
    SIDE,
  );
  return canvas.toDataURL('image/png');
}
