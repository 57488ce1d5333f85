import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { ReadonlyQuat } from '../../math/rotation';
import { type ReadonlyVec3, vec3 } from '../../math/vector';
import { depthsOf } from '../depth-texture';
import type { Display } from '../display';
import type { Colour } from '../lighting';
import { createQuads } from '../quads';
import { addCaster, appendShape, CLUSTER_CORNERS, CORNER_FLOATS, CUBE_FACES } from './casters';
import fragmentSource from './shaders/caster.fragment.glsl';
import casterSource from './shaders/caster.vertex.glsl';
import celSource from './shaders/cel.glsl';

/** Pixels along each side of a face of the cube. */
const CUBE_SIZE = 512;
/** Units from the lamp within which nothing casts a shadow. */
const SHADOW_NEAR = 0.25;
const GROUPS = ['placeAndScale', 'facing', 'cluster'];
const MOST_CLUSTERS_A_FACE = 4096;
const CORNERS_A_ROW = 2048;

/** The one light that casts shadows, in every direction, from a cube of depths. Each face is one draw call. */
export interface Lamp {
  /** Call it on each frame, before anything is drawn. A reach of 0 puts it out. */
  shine(at: ReadonlyVec3, colour: Colour, reach: number): void;
  /** Gives the function that makes one copy of some meshes cast a shadow in this frame. */
  learnShape(meshes: readonly Mesh[]): (position: ReadonlyVec3, facing: ReadonlyQuat, scale: number) => void;
  /** Call it once every shape has been learnt. */
  prepare(): void;
  /** For a material whose source has `#include<cel>`. */
  dress(material: ShaderMaterial): void;
}

const withConstants = (source: string) => source.replaceAll('SHADOW_NEAR', `${SHADOW_NEAR}`);

function createFace(scene: Scene, axes: number[], place: number[]) {
  const sources = { vertexSource: withConstants(casterSource), fragmentSource };
  const material = new ShaderMaterial('casters', scene, sources, {
    attributes: ['position', ...GROUPS],
    samplers: ['corners'],
  });
  material.setArray3('face', axes).setArray4('lampPlace', place).disableColorWrite = true;
  const quads = createQuads(material, GROUPS, MOST_CLUSTERS_A_FACE);
  const counting = Array.from({ length: CLUSTER_CORNERS }, (_, corner) => corner);
  quads.mesh.setVerticesData(
    'position',
    counting.flatMap((corner) => [corner, 0, 0]),
  );
  quads.mesh.setIndices(counting);
  // The eye never draws it.
  quads.mesh.layerMask = 0;
  return { ...quads, material };
}

function cornerTexture(scene: Scene, corners: readonly number[]): RawTexture {
  const rows = 1 + Math.floor(corners.length / CORNER_FLOATS / CORNERS_A_ROW);
  const data = new Float32Array(rows * CORNERS_A_ROW * CORNER_FLOATS);
  data.set(corners);
  const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
  return RawTexture.CreateRGBATexture(data, CORNERS_A_ROW, rows, scene, false, false, nearest, float);
}

/** All that it makes is freed with the scene. */
export function createLamp({ scene, finish }: Pick<Display, 'scene' | 'finish'>): Lamp {
  ShaderStore.IncludesShadersStore.cel = withConstants(celSource);
  // Every material holds these very arrays.
  const place = [0, 0, 0, 0];
  const colour = [0, 0, 0];
  const taps = [1];
  const corners: number[] = [];
  const faces = CUBE_FACES.map((axes) => createFace(scene, axes, place));

  const engine = scene.getEngine();
  const cube = engine.createRenderTargetCubeTexture(CUBE_SIZE, {
    generateDepthBuffer: false,
    generateMipMaps: false,
    format: Constants.TEXTUREFORMAT_R,
  });
  cube.createDepthStencilTexture(Constants.LESS, true, false, 1, Constants.TEXTUREFORMAT_DEPTH24);
  scene.onDisposeObservable.add(() => cube.dispose());
  scene.onBeforeRenderObservable.add(() => {
    if (place[3] === 0) return;
    taps[0] = finish.quality.shadowTaps;
    faces.forEach(({ mesh, flush }, face) => {
      flush();
      engine.bindFramebuffer(cube, face, undefined, undefined, true);
      engine.clear(null, false, true);
      if (mesh.isVisible) mesh.render(mesh.subMeshes[0], false);
    });
    engine.restoreDefaultFramebuffer();
  });

  return {
    shine(at, tint, reach) {
      vec3.copy(place, at)[3] = reach;
      vec3.copy(colour, tint);
    },
    learnShape(meshes) {
      const shapes = meshes
        .filter((mesh) => !mesh.material?.needAlphaBlending())
        .map((mesh) =>
          appendShape(corners, {
            positions: Float32Array.from(mesh.getVerticesData('position') ?? []),
            indices: Uint32Array.from(mesh.getIndices() ?? []),
          }),
        );
      return (position, facing, scale) => {
        for (const shape of shapes) addCaster(faces, place, shape, position, facing, scale);
      };
    },
    prepare() {
      const texture = cornerTexture(scene, corners.splice(0));
      for (const { material } of faces) material.setTexture('corners', texture);
    },
    dress(material) {
      material.options.samplers.push('shadowCube');
      material.setArray4('lampPlace', place).setArray3('lampColour', colour).setFloats('shadowTaps', taps);
      material.onBindObservable.add(() => material.getEffect().setTexture('shadowCube', depthsOf(cube)));
    },
  };
}
