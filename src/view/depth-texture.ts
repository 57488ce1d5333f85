import { Constants } from '@babylonjs/core/Engines/constants';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';

const made = new WeakMap<InternalTexture, ThinTexture>();

/** A target's depths, for a shader to read. Ask on each frame, since resizing or a lost context replaces them. */
export function depthsOf({ depthStencilTexture: depths }: RenderTargetWrapper): ThinTexture | null {
  if (!depths) return null;
  let texture = made.get(depths);
  if (!texture) {
    texture = new ThinTexture(depths);
    texture.wrapU = texture.wrapV = texture.wrapR = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    texture.anisotropicFilteringLevel = 1;
    made.set(depths, texture);
  }
  return texture;
}
