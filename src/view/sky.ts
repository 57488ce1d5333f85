import { Material } from '@babylonjs/core/Materials/material';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';

/** It gives the fragment shader the `gaze` of each pixel. */
export { default as SKY_VERTEX_SOURCE } from './shaders/sky.vertex.glsl';

/** Draws a material all round the eye and behind everything, in one call. */
export async function hangSky(material: ShaderMaterial): Promise<Mesh> {
  material.backFaceCulling = false;
  // This puts it after all that is opaque, so that it is shaded only where it shows.
  material.transparencyMode = Material.MATERIAL_ALPHATEST;
  // The corners of a tetrahedron are the fewest directions that enclose the eye.
  const mesh = new Mesh('sky', material.getScene());
  mesh.setVerticesData('position', [1, 1, -1, 1, -1, 1, -1, 1, 1, -1, -1, -1]);
  mesh.setIndices([0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2]);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.material = material;
  await material.forceCompilationAsync(mesh);
  return mesh;
}
