import { coreKindOf, cornersOf, cubeOf, sideNumber } from '../../../formats/mine/mine';
import type { MineFile } from '../../../formats/mine/schema';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { Refusal } from '../../../sim/refusal';
import type { Handle } from '../../editor';
import { removeCube } from './cubes';
import { removeFitting } from './fittings';
import { meanOf, pointOf, sideCentre } from './geometry';
import { changed, FITTINGS, type Fitting } from './lists';

/** Anything in a mine that can be selected. An edge runs from corner `index` to corner `other`. */
export type Part =
  | { kind: 'cube' | 'side' | 'corner'; index: number }
  | { kind: 'edge'; index: number; other: number }
  | { kind: Fitting; index: number };

export type Change = Parameters<Handle['drag']>[0];

export const isFitting = (part: Part): part is Part & { kind: Fitting } =>
  (FITTINGS as readonly string[]).includes(part.kind);

export function exists(file: MineFile, part: Part): boolean {
  if (isFitting(part)) return part.index < file[part.kind].length;
  if (part.kind === 'side') return cubeOf(part.index) < file.cubes.length;
  return part.index < (part.kind === 'cube' ? file.cubes : file.corners).length;
}

/** The corners that move with a part. */
export function cornersIn(file: MineFile, part: Part): number[] {
  if (part.kind === 'edge') return [part.index, part.other];
  if (part.kind === 'corner') return [part.index];
  if (part.kind === 'cube') return file.cubes[part.index].corners;
  if (!isFitting(part)) return cornersOf(file, part.index);
  const item = file[part.kind][part.index];
  return 'side' in item ? cornersOf(file, sideNumber(item)) : [];
}

/** The reactor's trigger is wherever the reactor is, and nowhere if there is none. */
export function positionOf(file: MineFile, part: Part): ReadonlyVec3 | undefined {
  if (!isFitting(part)) return meanOf(cornersIn(file, part).map((corner) => file.corners[corner]));
  const item = file[part.kind][part.index];
  if ('at' in item) return item.at;
  if ('side' in item) return sideCentre(file, sideNumber(item));
  const core = coreKindOf(file);
  return file.objects.find(({ kind }) => kind === core)?.at;
}

/** Scales and turns a part about its middle, and then moves it. */
export function transform(file: MineFile, part: Part, { move, turn, scale }: Change): MineFile {
  const turned = (direction: ReadonlyVec3) => vec3.transformQuat(vector(), direction, turn);
  const moved = (point: ReadonlyVec3) => pointOf(vec3.add(vector(), point, move));
  if (isFitting(part)) {
    const item = file[part.kind][part.index];
    if (!('at' in item)) return file;
    return changed(file, part.kind, part.index, {
      at: moved(item.at),
      ...('facing' in item && { facing: pointOf(turned(item.facing)) }),
      ...('up' in item && { up: pointOf(turned(item.up)) }),
    });
  }
  const numbers = cornersIn(file, part);
  const middle = meanOf(numbers.map((corner) => file.corners[corner]));
  const corners = [...file.corners];
  for (const corner of numbers) {
    const offset = turned(file.corners[corner].map((value, axis) => (value - middle[axis]) * scale[axis]));
    corners[corner] = moved(vec3.add(offset, offset, middle));
  }
  return { ...file, corners };
}

/** A side takes its cube with it. */
export function remove(file: MineFile, part: Part): MineFile {
  if (isFitting(part)) return removeFitting(file, part.kind, part.index);
  if (part.kind === 'cube') return removeCube(file, part.index);
  if (part.kind === 'side') return removeCube(file, cubeOf(part.index));
  throw new Refusal('Corners and edges go with their cubes. Select a side to delete its cube.');
}

export function describe(file: MineFile, part: Part): string {
  if (part.kind === 'objects') return file.objects[part.index].kind.replace('-', ' ');
  if (part.kind === 'walls') return file.walls[part.index].kind;
  if (part.kind === 'side') return `side of cube ${cubeOf(part.index)}`;
  if (part.kind === 'triggers') {
    const { on, exit } = file.triggers[part.index];
    return exit ? 'exit' : { cross: 'tripwire', shot: 'switch', reactor: 'reactor’s trigger' }[on];
  }
  if (part.kind === 'edge') return 'edge';
  return `${part.kind.replace(/s$/, '')} ${part.index}`;
}
