import type { Terrain } from '../../formats/terrain/schema';
import { type HeightField, heightField } from '../../space/height-field';
import type { Marsh } from './state';

/** Units from the middle, and above the water. */
const FLOCK_RADIUS = 110;
const FLOCK_CEILING = 55;

/** A retry must not wait for the ground to be indexed again. */
const fields = new WeakMap<Terrain, HeightField>();

export function groundOf(terrain: Terrain): Pick<Marsh, 'space' | 'land'> {
  const space = fields.get(terrain) ?? heightField(terrain);
  fields.set(terrain, space);
  const { waterLevel } = terrain;
  return {
    space,
    land: {
      heightAt: space.heightAt,
      waterLevel,
      flockRadius: FLOCK_RADIUS,
      ceiling: waterLevel + FLOCK_CEILING,
    },
  };
}

/** The height of the ground, or of the water where that is higher. */
export function surfaceAt({ land }: Marsh, x: number, z: number): number {
  return Math.max(land.heightAt(x, z), land.waterLevel);
}
