import { surfaceOf, widthOf } from '../../formats/terrain/arena';
import type { Terrain } from '../../formats/terrain/schema';
import type { Pointer } from '../editor';
import type { Place } from './things';

const REFINEMENTS = 12;

/** Where a ray first meets the ground or the water. It needs no index, which each dab of a brush would spoil. */
export function groundUnder(
  terrain: Terrain,
  { from, direction }: Pick<Pointer, 'from' | 'direction'>,
): Place | undefined {
  const half = widthOf(terrain) / 2;
  const placeAt = (along: number): Place => [from[0] + along * direction[0], from[2] + along * direction[2]];
  const isUnder = (along: number) => from[1] + along * direction[1] < surfaceOf(terrain, ...placeAt(along));
  const isOn = (along: number) => placeAt(along).every((coordinate) => Math.abs(coordinate) <= half);
  const farthest = Math.hypot(from[0], from[1], from[2]) + 2 * half;
  let step = terrain.tileSize / 2;
  let along = 0;
  while (along < farthest && !(isOn(along) && isUnder(along))) along += step;
  if (along >= farthest) return undefined;
  for (let round = 0; round < REFINEMENTS; round++) {
    step /= 2;
    if (isUnder(along - step)) along -= step;
  }
  return placeAt(along);
}
