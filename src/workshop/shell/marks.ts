import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import type { Eye } from '../../view/eye';

/** Lines, dots and labels over the picture, drawn afresh on each frame. Colours are CSS, and sizes are pixels. */
export interface Marks {
  /** One line through all the points of each path. */
  lines(paths: Iterable<readonly ReadonlyVec3[]>, colour: string, width?: number): void;
  dots(points: Iterable<ReadonlyVec3>, colour: string, radius?: number): void;
  /** Stands just above its point. */
  label(at: ReadonlyVec3, text: string, colour: string): void;
  /** Nothing, for a point behind the eye. */
  pixelOf(point: ReadonlyVec3): [x: number, y: number] | undefined;
  /** The index of the point that shows nearest to a pixel, or -1 if none is within `reach`. */
  nearest(points: readonly ReadonlyVec3[], pixel: { x: number; y: number }, reach?: number): number;
  clear(): void;
}

const INK = 'rgb(14 4 18 / 0.85)';

export function createMarks(canvas: HTMLCanvasElement, eye: Eye): Marks {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const seen = vector();
  const cut = vector();
  const screen = { width: 0, height: 0 };
  const depthOf = (point: ReadonlyVec3) => eye.project(seen, point)[2];

  function pixelOf(point: ReadonlyVec3): [number, number] | undefined {
    if (depthOf(point) <= 0) return undefined;
    const half = Math.min(screen.width, screen.height) / 2;
    return [screen.width / 2 + seen[0] * half, screen.height / 2 - seen[1] * half];
  }

  /** The end of a line, or where it leaves the eye's sight if that end is behind. */
  function visibleEnd(end: ReadonlyVec3, other: ReadonlyVec3): [number, number] | undefined {
    const pixel = pixelOf(end);
    if (pixel) return pixel;
    const [behind, ahead] = [depthOf(end), depthOf(other)];
    if (ahead <= eye.camera.minZ) return undefined;
    return pixelOf(vec3.lerp(cut, end, other, (eye.camera.minZ - behind) / (ahead - behind)));
  }

  return {
    pixelOf,
    clear() {
      Object.assign(screen, { width: innerWidth, height: innerHeight });
      const [width, height] = [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      pen.clearRect(0, 0, innerWidth, innerHeight);
    },
    lines(paths, colour, width = 1.5) {
      pen.beginPath();
      for (const path of paths) {
        for (let index = 1; index < path.length; index++) {
          const from = visibleEnd(path[index - 1], path[index]);
          const to = visibleEnd(path[index], path[index - 1]);
          if (!from || !to) continue;
          pen.moveTo(...from);
          pen.lineTo(...to);
        }
      }
      Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round' }).stroke();
    },
    dots(points, colour, radius = 4) {
      pen.beginPath();
      for (const point of points) {
        const pixel = pixelOf(point);
        if (!pixel) continue;
        pen.moveTo(pixel[0] + radius, pixel[1]);
        pen.arc(...pixel, radius, 0, 2 * Math.PI);
      }
      Object.assign(pen, { strokeStyle: INK, lineWidth: 3, fillStyle: colour }).stroke();
      pen.fill();
    },
    label(at, text, colour) {
      const pixel = pixelOf(at);
      if (!pixel) return;
      Object.assign(pen, { font: '600 13px Oxanium, sans-serif', textAlign: 'center', fillStyle: INK });
      const width = pen.measureText(text).width + 14;
      pen.beginPath();
      pen.roundRect(pixel[0] - width / 2, pixel[1] - 30, width, 21, 6);
      pen.fill();
      pen.fillStyle = colour;
      pen.fillText(text, pixel[0], pixel[1] - 15);
    },
    nearest(points, { x, y }, reach = 14) {
      let best = -1;
      let least = reach;
      points.forEach((point, index) => {
        const pixel = pixelOf(point);
        const gap = pixel ? Math.hypot(pixel[0] - x, pixel[1] - y) : Infinity;
        if (gap < least) [best, least] = [index, gap];
      });
      return best;
    },
  };
}
