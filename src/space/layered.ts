import { vec3 } from '../math/vector';
import { createHit, type Hit, type Space } from './space';

/** Two spaces as one. The triangles of `added` are numbered on from `firstAdded`. */
export function layeredSpace(fixed: Space, added: Space, firstAdded: number): Space {
  const other = createHit();

  function keepSooner(hit: Hit, hitFixed: boolean, hitAdded: boolean): boolean {
    if (!hitAdded || (hitFixed && hit.distance <= other.distance)) return hitFixed;
    hit.distance = other.distance;
    hit.triangle = firstAdded + other.triangle;
    vec3.copy(hit.normal, other.normal);
    return true;
  }

  return {
    sweep: (from, move, radius, hit) =>
      keepSooner(hit, fixed.sweep(from, move, radius, hit), added.sweep(from, move, radius, other)),
    ray: (from, direction, reach, hit) =>
      keepSooner(hit, fixed.ray(from, direction, reach, hit), added.ray(from, direction, reach, other)),
    clearance: (point, limit) => added.clearance(point, fixed.clearance(point, limit)),
  };
}
