import { Material } from '@babylonjs/core/Materials/material';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Joint } from '../../formats/model/joints';
import { ATTRIBUTES, type Attribute, WIDTHS } from '../../formats/model/merge';
import { UNTURNED } from '../../math/rotation';
import { ORIGIN } from '../../math/vector';
import { bindJoints, JOINTED, JointedBatch } from '../../view/jointed-models';
import { type Atmosphere, createLighting } from '../../view/lighting';
import { createModelBatch } from '../../view/model-batch';
import { modelMaterial, RIGID, SMOOTH } from '../../view/models';
import { hangSky, SKY_VERTEX_SOURCE } from '../../view/sky';
import { boxOf } from './bounds';
import { COLOURS, type Desk } from './desk';
import floorSource from './floor.fragment.glsl';
import type { Placed } from './layout';
import { addressOf } from './pictures';
import { drawKeyOf, type Woven, weave } from './weave';

export interface Pose {
  joints: Joint[];
  phase: number;
}

const STUDIO: Atmosphere = {
  sunDirection: [0.3, 0.8, 0.55],
  sunColour: [0.85, 0.8, 0.74],
  ambient: [0.17, 0.17, 0.22],
  rim: [0.2, 0.24, 0.4],
  haze: [0, 0, 0],
  sight: 1e6,
};

const SHADER_NAMES: Record<Attribute, string> = {
  positions: 'position',
  normals: 'normal',
  uvs: 'uv',
  colours: 'color',
  glowAndGloss: 'uv2',
  wobbleAndCoat: 'uv3',
  jointAndSide: 'uv4',
};
/** The floor lies at least this far below a model, and moves in steps so that a drag seldom shifts it. */
const CLEARANCE = 0.05;
const FLOOR_STEP = 0.25;

/** A draw call, which is kept for the next edit that needs one of its kind. */
interface Call {
  mesh: Mesh;
  material: ShaderMaterial;
  draw(pose: Pose): void;
}

function fill(mesh: Mesh, woven: Woven): void {
  for (const name of ATTRIBUTES) mesh.setVerticesData(SHADER_NAMES[name], woven[name], false, WIDTHS[name]);
  mesh.setIndices(woven.indices);
}

/** Draws the open model with the games' own shaders, over a floor. */
export async function loadStudio(desk: Desk): Promise<(clock: number, pose: Pose) => void> {
  const {
    display: { scene, eye },
    work,
    marks,
  } = desk;
  const lighting = createLighting(scene, STUDIO);
  const floorHeight = [0];
  const floor = lighting.material('floor', SKY_VERTEX_SOURCE, floorSource, { attributes: ['position'] });
  await hangSky(floor.setFloats('floorHeight', floorHeight));
  const calls = new Map<string, Call>();
  const patterns = new Map<string, { address: string; texture: Texture }>();
  let shown: { level?: Placed[]; skin?: string; calls: Call[] } = { calls: [] };
  let weaving: Woven[] = [];

  function patternOf(name: string): Texture {
    const address = addressOf(work.doc, name);
    const known = patterns.get(name);
    if (known?.address === address) return known.texture;
    known?.texture.dispose();
    const texture = new Texture(address, scene, { invertY: false });
    texture.wrapV = Texture.CLAMP_ADDRESSMODE;
    patterns.set(name, { address, texture });
    return texture;
  }

  function createCall(woven: Woven, isJointed: boolean, pattern?: Texture): Call {
    const source = { alphaMode: woven.translucent ? 'BLEND' : 'OPAQUE', doubleSided: woven.twoSided };
    const material = modelMaterial(lighting, isJointed ? JOINTED : RIGID, SMOOTH, source, pattern);
    const mesh = Object.assign(new Mesh('model', scene), {
      material,
      sideOrientation: Material.CounterClockWiseSideOrientation,
      alwaysSelectAsActiveMesh: true,
      doNotSyncBoundingInfo: true,
    });
    fill(mesh, woven);
    if (!isJointed) {
      const batch = createModelBatch([mesh]);
      batch.add(ORIGIN, UNTURNED, 1);
      return { mesh, material, draw: batch.end };
    }
    const batch = new JointedBatch(scene, [mesh], 1);
    material.setFloats('shrinkingEnds', [STUDIO.sight]);
    return {
      mesh,
      material,
      draw({ joints, phase }) {
        bindJoints(material, joints);
        batch.data.set([...ORIGIN, phase, ...UNTURNED], batch.claim());
        batch.flush();
      },
    };
  }

  function callFor(woven: Woven, isJointed: boolean): Call {
    const key = `${drawKeyOf(woven)} ${isJointed}`;
    const pattern = woven.texture ? patternOf(desk.skin() ?? woven.texture) : undefined;
    const known = calls.get(key);
    if (known) fill(known.mesh, woven);
    const call = known ?? createCall(woven, isJointed, pattern);
    if (pattern) call.material.setTexture('pattern', pattern);
    calls.set(key, call);
    return call;
  }

  return (clock, pose) => {
    const [level, skin] = [desk.level(), desk.skin()];
    if (level !== shown.level || skin !== shown.skin) {
      for (const { mesh } of shown.calls) mesh.isVisible = false;
      weaving = weave(level, weaving);
      shown = { level, skin, calls: weaving.map((woven) => callFor(woven, pose.joints.length > 0)) };
      floorHeight[0] =
        FLOOR_STEP * Math.floor((boxOf(work.doc, level[0].path).least[1] - CLEARANCE) / FLOOR_STEP);
    }
    lighting.beginFrame(eye.position, clock);
    for (const call of shown.calls) call.draw(pose);
    marks.label([0, floorHeight[0], 1], 'Front', COLOURS.point);
  };
}
