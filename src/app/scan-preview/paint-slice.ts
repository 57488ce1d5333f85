import { type IntensityRange, type Volume, voxelNumber } from '../../formats/scan/volume';
import { lerp } from '../../math/scalar';
import { indexAt, type Plane } from './planes';
import { holds, type Selection } from './selection';

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row from the top. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface Tinting {
  /** The intensities that are black and white. */
  greys: IntensityRange;
  range: IntensityRange;
  selection?: Selection;
}

const MOST_PIXELS_ALONG = 1024;
const [OUTSIDE, OTHER, KEPT, KEPT_EDGE] = [0, 1, 2, 3];
/** For each of those, what black and white become, so that the grain still shows through a tint. */
// biome-ignore format: a table
const TINTS = [
  { dark: [0, 0, 0], light: [255, 255, 255] },
  { dark: [10, 45, 120], light: [150, 205, 255] },
  { dark: [85, 0, 16], light: [255, 62, 96] },
  { dark: [255, 70, 105], light: [255, 130, 150] },
];

/** Paints a slice in grey, with the kept group red and the rest of the range blue. */
export function paintSlice(
  scan: Volume,
  plane: Plane,
  index: number,
  { greys, range, selection }: Tinting,
): Picture {
  const [columns, rows] = [plane.across, plane.down].map((way) => {
    const length = Math.min(scan.dims[way.axis], MOST_PIXELS_ALONG);
    return Uint32Array.from({ length }, (_, at) => indexAt(way, scan.dims[way.axis], (at + 0.5) / length));
  });
  const [width, height] = [columns.length, rows.length];
  const shades = new Uint8ClampedArray(width * height);
  const kinds = new Uint8Array(width * height);
  const place = [index, index, index];
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    place[plane.across.axis] = columns[pixel % width];
    place[plane.down.axis] = rows[Math.floor(pixel / width)];
    const value = scan.values[voxelNumber(scan, place[0], place[1], place[2])];
    shades[pixel] = (255 * (value - greys.least)) / (greys.most - greys.least);
    if (!(value >= range.least && value <= range.most)) kinds[pixel] = OUTSIDE;
    else kinds[pixel] = selection && holds(selection, place[0], place[1], place[2]) ? KEPT : OTHER;
  }

  const pixels = new Uint8ClampedArray(4 * kinds.length).fill(255);
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    const isEdge =
      kinds[pixel] === KEPT &&
      Math.min(kinds[pixel - 1], kinds[pixel + 1], kinds[pixel - width], kinds[pixel + width]) < KEPT;
    const { dark, light } = TINTS[isEdge ? KEPT_EDGE : kinds[pixel]];
    for (let channel = 0; channel < 3; channel++)
      pixels[4 * pixel + channel] = lerp(dark[channel], light[channel], shades[pixel] / 255);
  }
  return { width, height, pixels };
}
