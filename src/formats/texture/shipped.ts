import crackle from '../../../assets/textures/asteroids/crackle.texture.json';
import drake from '../../../assets/textures/mallard/drake.texture.json';
import hen from '../../../assets/textures/mallard/hen.texture.json';
import rust from '../../../assets/textures/mine/rust.texture.json';
import worn from '../../../assets/textures/mine/worn.texture.json';
import collagen from '../../../assets/textures/viral/collagen.texture.json';
import macrophage from '../../../assets/textures/viral/macrophage.texture.json';
import neutrophil from '../../../assets/textures/viral/neutrophil.texture.json';
import plasma from '../../../assets/textures/viral/plasma.texture.json';
import tCell from '../../../assets/textures/viral/t-cell.texture.json';
import { bakeTexture } from './bake';
import { checkTexture } from './schema';

/** The games' textures, which any model may name. */
const RECIPES: Record<string, unknown> = {
  crackle,
  drake,
  hen,
  rust,
  worn,
  collagen,
  macrophage,
  neutrophil,
  plasma,
  't-cell': tCell,
};

export const SHIPPED_TEXTURES = Object.keys(RECIPES).sort();

export function shippedPng(name: string): Uint8Array {
  return bakeTexture(checkTexture(RECIPES[name], name));
}
