import { between, chance } from '../../../math/random';
import { lerp } from '../../../math/scalar';
import { cos, sin, TAU } from '../../../math/trig';
import type { Vec3 } from '../../../math/vector';
import type { StormWorld } from '../state';
import type { Formation } from '../waves';
import { FIELD_DEPTH, IN_VIEW, pointAt, pointInSky } from './courses';

/** Gives a place across and up the view, each from -1 to 1. `luck` is from 0 to 1, and holds for a salvo. */
type Figure = (rank: number, size: number, luck: number) => [across: number, up: number];

const shareOf = (rank: number, size: number) => rank / Math.max(1, size - 1);
const orbit = (turns: number, radius: number): [number, number] => [
  0.7 * radius * cos(TAU * turns),
  radius * sin(TAU * turns),
];

const FIGURES: Record<Formation, Figure> = {
  ring: (rank, size, luck) => orbit(luck + rank / size, 0.9),
  spiral: (rank, size, luck) => orbit(luck + rank / 5, lerp(1, 0.3, shareOf(rank, size))),
  zigzag: (rank, size, luck) => [lerp(-0.9, 0.9, shareOf(rank, size)), luck - (rank % 2)],
};

/** Where each of a salvo appears, in the order of their arrival. Without a formation, they are scattered. */
export function formUp(
  world: StormWorld,
  size: number,
  formation?: Formation,
  distance = FIELD_DEPTH,
): Vec3[] {
  if (!formation) return Array.from({ length: size }, () => pointInSky(world, IN_VIEW, distance));
  const luck = between(world.random, 0, 1);
  const mirror = chance(world.random, 0.5) ? 1 : -1;
  return Array.from({ length: size }, (_, rank) => {
    const [across, up] = FIGURES[formation](rank, size, luck);
    const pitch = lerp(-IN_VIEW.below, IN_VIEW.above, (1 + up) / 2);
    return pointAt(mirror * across * IN_VIEW.across, pitch, distance);
  });
}
