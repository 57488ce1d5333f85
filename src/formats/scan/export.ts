import { Document, type GLTF, type TypedArray, WebIO } from '@gltf-transform/core';
import type { TriangleMesh } from '../../space/space';
import { type Affine, signedVoxelVolume, worldOf } from '../nifti/affine';
import type { Scan } from '../nifti/read';
import { findGroups } from './groups';
import { pickGroup } from './pick-group';
import { smoothSurface, withNormals } from './smooth';
import { trueSurface } from './true-surface';
import type { IntensityRange } from './volume';

const MILLIMETRES_A_METRE = 1000;
const BLOOD_RED: [number, number, number, number] = [0.55, 0.04, 0.05, 1];

/** The surface of the group that holds `voxel`, or of the largest, as a GLB. The scan may be upright or not. */
export function exportScan(scan: Scan, range: IntensityRange, voxel?: number): Promise<Uint8Array> {
  const groups = findGroups(scan, range);
  const { rough } = trueSurface(scan, range, groups, pickGroup(scan, groups, voxel));
  return exportSurface(smoothSurface(rough), scan.affine);
}

/**
 * Writes walls that are measured in voxels as a GLB of a solid, facing outward. It is in metres, at the
 * scan's own place: +x is the patient's right, +y anterior and +z superior.
 */
export function exportSurface(walls: TriangleMesh, affine: Affine): Promise<Uint8Array> {
  const positions = new Float32Array(walls.positions.length);
  for (let at = 0; at < positions.length; at += 3) {
    const place = worldOf(affine, walls.positions[at], walls.positions[at + 1], walls.positions[at + 2]);
    for (let axis = 0; axis < 3; axis++) positions[at + axis] = place[axis] / MILLIMETRES_A_METRE;
  }
  // Walls face inward, unless a left-handed affine has turned them out already.
  const indices = signedVoxelVolume(affine) > 0 ? walls.indices.toReversed() : walls.indices;
  const { normals } = withNormals({ positions, indices });
  // Where triangles have no area there is no normal, but glTF wants one.
  for (let at = 0; at < normals.length; at += 3) {
    if (normals[at] === 0 && normals[at + 1] === 0 && normals[at + 2] === 0) normals[at + 2] = 1;
  }

  const gltf = new Document();
  const buffer = gltf.createBuffer();
  const accessor = (type: GLTF.AccessorType, array: ArrayLike<number>) =>
    gltf
      .createAccessor()
      .setType(type)
      .setArray(array as TypedArray)
      .setBuffer(buffer);
  const surface = gltf
    .createPrimitive()
    .setIndices(accessor('SCALAR', indices))
    .setAttribute('POSITION', accessor('VEC3', positions))
    .setAttribute('NORMAL', accessor('VEC3', normals))
    .setMaterial(
      gltf.createMaterial().setBaseColorFactor(BLOOD_RED).setMetallicFactor(0).setRoughnessFactor(0.5),
    );
  const node = gltf.createNode('surface').setMesh(gltf.createMesh('surface').addPrimitive(surface));
  gltf.getRoot().setDefaultScene(gltf.createScene().addChild(node));
  return new WebIO().writeBinary(gltf);
}
