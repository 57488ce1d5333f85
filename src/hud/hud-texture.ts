import type { Engine } from '@babylonjs/core/Engines/engine';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Display } from '../view/display';
import { createQuads, type Quads } from '../view/quads';
import { around, hasArea, keptApart, type Patch, within } from './patches';
import fragmentSource from './shaders/patch.fragment.glsl';
import vertexSource from './shaders/patch.vertex.glsl';

const MOST_PATCHES = 32;

/** With a pixel to spare, for smoothed edges. */
function wholePixels(left: number, top: number, right: number, bottom: number): Patch {
  return [Math.floor(left) - 1, Math.floor(top) - 1, Math.ceil(right) + 1, Math.ceil(bottom) + 1];
}

function patchOf({ centerX: x, centerY: y, widthInPixels: width, heightInPixels: height }: Control): Patch {
  return wholePixels(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
}

/**
 * Babylon GUI over the whole screen. Babylon's own would blend every pixel on each frame, and upload them all
 * on each change. This draws only where there are controls, and uploads only what has changed.
 */
export class HudTexture extends AdvancedDynamicTexture {
  readonly quads: Quads;
  private readonly gl: WebGL2RenderingContext;
  private changed?: Patch;
  private covered: Patch[] = [];
  private uploadedTo?: unknown;

  constructor({ overlay, gl }: Pick<Display, 'overlay' | 'gl'>) {
    super('hud', 0, 0, overlay, false, HudTexture.NEAREST_SAMPLINGMODE, false);
    this.gl = gl;
    const options = { attributes: ['position', 'edges'], needAlphaBlending: true };
    const material = new ShaderMaterial('hud', overlay, { vertexSource, fragmentSource }, options);
    this.quads = createQuads(material.setTexture('controls', this), ['edges'], MOST_PATCHES);
    // It lies under the markers, so that no caption can hide a warning.
    this.quads.mesh.alphaIndex = 0;
  }

  override invalidateRect(left: number, top: number, right: number, bottom: number): void {
    super.invalidateRect(left, top, right, bottom);
    const patch = wholePixels(left, top, right + 1, bottom + 1);
    this.changed = around(patch, this.changed ?? patch);
  }

  override update(): void {
    const { width, height } = this.getSize();
    const whole: Patch = [0, 0, width, height];
    const shown = this.rootContainer.children.filter(({ isVisible }) => isVisible);
    const covered = keptApart(shown.map((control) => within(patchOf(control), whole)));
    if (this.uploadedTo === this.getInternalTexture()) {
      // What a control has left must be wiped too.
      const parts = keptApart([...covered, ...this.covered]);
      for (const part of parts) this.upload(within(part, this.changed ?? whole));
    } else super.update(false);
    this.uploadedTo = this.getInternalTexture();
    this.changed = undefined;
    this.covered = covered;

    const { data, claim, flush } = this.quads;
    for (const [left, top, right, bottom] of covered.slice(0, MOST_PATCHES))
      data.set([left / width, top / height, right / width, bottom / height], claim());
    flush();
  }

  private upload(patch: Patch): void {
    const texture = this.getInternalTexture();
    if (!texture || !hasArea(patch)) return;
    const [left, top, right, bottom] = patch;
    const { gl } = this;
    // WebGL takes a canvas here, though Babylon's types say nothing of it.
    const canvas = this.getContext().canvas as unknown as ArrayBufferView;
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, left);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
    (texture.getEngine() as Engine).updateTextureData(texture, canvas, left, top, right - left, bottom - top);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  }
}
