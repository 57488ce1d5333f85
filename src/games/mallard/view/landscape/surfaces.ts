import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';

/** Babylon keeps the pixels, and uploads them again when a lost context comes back. */
export function squareTexture(scene: Scene, pixels: Uint8Array, address: number): RawTexture {
  const size = Math.sqrt(pixels.length / 4);
  const texture = RawTexture.CreateRGBATexture(
    pixels,
    size,
    size,
    scene,
    true,
    false,
    Texture.TRILINEAR_SAMPLINGMODE,
  );
  texture.wrapU = address;
  texture.wrapV = address;
  return texture;
}

/** A mesh that is never culled, since it lies all round the eye. */
export function surroundingMesh(
  scene: Scene,
  material: ShaderMaterial,
  positions: number[],
  indices: number[],
): Mesh {
  const mesh = new Mesh(material.name, scene);
  mesh.setVerticesData('position', positions);
  mesh.setIndices(indices);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isPickable = false;
  mesh.material = material;
  material.backFaceCulling = false;
  return mesh;
}
