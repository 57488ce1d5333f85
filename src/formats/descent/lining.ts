import { vector } from '../../math/vector';
import { isNatural } from '../mine/light-seams';
import { NONE, type Side } from '../mine/mine';
import type { MineFile, TextureName } from '../mine/schema';
import { normalOfSide } from '../mine/triangles';
import { WALL } from './records';
import { OUTSIDE, SEGMENT } from './segments';
import { type Shell, sidesOfCube } from './shell';
import { choosePalette } from './stand-ins';

/** A side whose normal rises this much is a floor. */
const LEVEL_GROUND = 0.8;

/** Rooms that are lined alike in every level, so that they can be told at a glance. */
const ROOMS: Partial<Record<number, { place: string; texture: TextureName }>> = {
  [SEGMENT.energy]: { place: 'Energy Store', texture: 'conduit' },
  [SEGMENT.reactor]: { place: 'Reactor Room', texture: 'conduit' },
  [SEGMENT.generator]: { place: 'Robot Generator', texture: 'hazard' },
};

/** The cubes, with a texture for each side. */
export function lineCubes({ level, mine, faces }: Shell): MineFile['cubes'] {
  const solid = (side: Side) => (mine.joins[side] === NONE && faces[side].surface) || [];
  const palette = choosePalette(level.version, [...faces.keys()].flatMap(solid));
  const normal = vector();

  return mine.cubes.map((cube, index) => {
    const room = ROOMS[level.segments[index].type];
    const sides = sidesOfCube(index);
    const [first] = sides.flatMap(solid);

    function textureOf(side: Side): TextureName {
      const { child, wall, surface = first } = faces[side];
      if (child === OUTSIDE && wall === NONE) return 'sky';
      const own = palette.get(surface?.texture) ?? palette.get(first?.texture) ?? 'rock';
      if (own === 'lava' && mine.joins[side] !== NONE) return 'rock';
      const texture = own === 'lava' ? own : (room?.texture ?? own);
      if (texture === 'lava' || isNatural(texture)) return texture;
      const rise = normalOfSide(normal, mine, side)[1];
      if (rise > LEVEL_GROUND) return 'tread';
      const hasSign =
        surface?.overlay && mine.joins[side] === NONE && level.walls[wall]?.type !== WALL.overlay;
      return hasSign && rise > -LEVEL_GROUND ? 'screen' : texture;
    }
    const textures = sides.map(textureOf);
    return {
      ...cube,
      texture: new Set(textures).size === 1 ? textures[0] : textures,
      ...(room && { place: room.place }),
    };
  });
}
