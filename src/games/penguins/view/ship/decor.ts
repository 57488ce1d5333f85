import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import words from '../../../../../assets/penguins/words.json';
import { FONT } from '../../../../hud/style';
import type { Room, RoomRole, RoomShape, ShipPlan } from '../../ship/plan';

export type RoomKind = Exclude<RoomRole, 'hall'> | RoomShape;

/** The wall, the trim and the floor of each kind of room. */
export const SCHEMES: Record<RoomKind, readonly [string, string, string]> = {
  start: ['#9fdcff', '#1f6fe0', '#8fb4f0'],
  store: ['#ffe27a', '#d9701a', '#e0a860'],
  prison: ['#ffb3a8', '#e0223a', '#d89aa8'],
  exit: ['#c4f58c', '#16a34a', '#86cfa4'],
  square: ['#ffeccb', '#f0642a', '#6cd0d4'],
  octagon: ['#a5f2df', '#0e9aa0', '#a8b4f0'],
  cross: ['#e6ebf5', '#f2a516', '#93a8d8'],
  round: ['#ffc7ea', '#c02ea0', '#b79af0'],
  pillared: ['#cdbfff', '#6a3fe0', '#f0c49c'],
};

export const KINDS = Object.keys(SCHEMES) as RoomKind[];
/** One to each row of the signs' texture. */
export const SIGNS = [...Object.values(words.places).flat(), words.wayOut, ...words.notices];

const ROW = { width: 480, height: 96 };

/** A special room is painted for its role, and a hall for its shape. */
export function kindOf({ role, shape }: Room): RoomKind {
  return role === 'hall' ? shape : role;
}

/** A name for each room. No two in a ship are alike, and where the exit lies varies their order. */
export function namesOf({ rooms, exit }: ShipPlan): string[] {
  const [x, z] = rooms[exit.room].grid;
  return rooms.map(({ role }, index) => {
    const names = words.places[role];
    const earlier = rooms.slice(0, index).filter((room) => room.role === role).length;
    return names[(earlier + (role === 'hall' ? Math.abs(5 * x + z) : 0)) % names.length];
  });
}

export function paintSigns(scene: Scene): DynamicTexture {
  const texture = new DynamicTexture(
    'signs',
    { width: ROW.width, height: ROW.height * SIGNS.length },
    scene,
    true,
  );
  const context = texture.getContext() as CanvasRenderingContext2D;
  context.fillRect(0, 0, ROW.width, ROW.height * SIGNS.length);
  Object.assign(context, { font: `600 72px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(context, { fillStyle: 'white', strokeStyle: 'white', lineWidth: 2 });
  SIGNS.forEach((sign, row) => {
    for (const draw of ['fillText', 'strokeText'] as const)
      context[draw](sign.toUpperCase(), ROW.width / 2, (row + 0.56) * ROW.height, 0.9 * ROW.width);
  });
  texture.update();
  return texture;
}
