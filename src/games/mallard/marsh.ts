import type { Terrain } from '../../formats/terrain/schema';
import { lerp } from '../../math/scalar';
import { heightField, indexGround } from '../../space/height-field';
import type { IndexedMesh } from '../../space/mesh-space';
import type { Ground, Hunt, Marsh } from './state';

/** Units from the middle, and above the water. */
const FLOCK_RADIUS = [55, 110] as const;
const FLOCK_CEILING = [30, 55] as const;
/** Fewer ducks than this keep to a smaller sky, where they are near enough to see. */
const FILLS_THE_SKY = 6000;

/** Indexing the ground would hold up the tick on which a round begins, so it is done with the building. */
export function indexed(hunt: Omit<Hunt, 'indexes'>): Hunt {
  return { ...hunt, indexes: hunt.landscapes.map(indexGround) };
}

export function groundOf(terrain: Terrain, index?: IndexedMesh): Ground {
  const space = heightField(terrain, index);
  const { waterLevel } = terrain;
  return {
    space,
    land: {
      heightAt: space.heightAt,
      waterLevel,
      flockRadius: FLOCK_RADIUS[1],
      ceiling: waterLevel + FLOCK_CEILING[1],
    },
  };
}

/** The height of the ground, or of the water where that is higher. */
export function surfaceAt({ land }: Marsh, x: number, z: number): number {
  return Math.max(land.heightAt(x, z), land.waterLevel);
}

export function fitSkyTo({ land }: Marsh, ducks: number): void {
  const share = Math.sqrt(Math.min(1, ducks / FILLS_THE_SKY));
  land.flockRadius = lerp(FLOCK_RADIUS[0], FLOCK_RADIUS[1], share);
  land.ceiling = land.waterLevel + lerp(FLOCK_CEILING[0], FLOCK_CEILING[1], share);
}
