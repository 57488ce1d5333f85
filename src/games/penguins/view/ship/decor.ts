import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import words from '../../../../../assets/penguins/words.json';
import { FONT } from '../../../../hud/style';
import type { Room } from '../../ship/plan';

export type RoomKind = keyof typeof words.places;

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
export const SIGNS = [...Object.values(words.places), words.wayOut, ...words.notices];

const ROW = { width: 640, height: 128 };

/** A special room is known by its role, and a hall by its shape. */
export function kindOf({ role, shape }: Room): RoomKind {
  return role === 'hall' ? shape : role;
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
  Object.assign(context, { font: `600 96px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(context, { fillStyle: 'white', strokeStyle: 'white', lineWidth: 3 });
  SIGNS.forEach((sign, row) => {
    for (const draw of ['fillText', 'strokeText'] as const)
      context[draw](sign.toUpperCase(), ROW.width / 2, (row + 0.56) * ROW.height, 0.9 * ROW.width);
  });
  texture.update();
  return texture;
}
