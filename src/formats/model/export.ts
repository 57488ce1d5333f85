import type { Document, Node, Scene, Skin } from '@gltf-transform/core';
import { rotation } from '../../math/rotation';
import { vector } from '../../math/vector';
import { assemble } from './assemble';
import { accessorsIn, materialOf, startGltf, writeGlb } from './gltf';
import { anglesAt, type Joint, jointsOf, NO_JOINT } from './joints';
import { FINE_STEP, merge, type Primitive } from './merge';
import { pngIn } from './open';
import { fromDegrees } from './placement';
import type { Model } from './schema';

const CYCLE_SECONDS = 1;
const CYCLE_STEPS = 30;
const PHASES = Array.from({ length: CYCLE_STEPS + 1 }, (_, step) => step / CYCLE_STEPS);

/** A root, and a bone for each joint on each side where it is used. `boneOf` gives its place in the skin. */
function createRig(gltf: Document, scene: Scene, joints: Joint[]) {
  const accessor = accessorsIn(gltf);
  const root = gltf.createNode('root');
  const bones: { node: Node; pivot: number[] }[] = [{ node: root, pivot: [0, 0, 0] }];
  const numbers = new Map<number, number>();
  scene.addChild(root);

  function animate(node: Node, joint: Joint, side: number): void {
    const turns = PHASES.flatMap((phase) => {
      const [x, y, z, w] = fromDegrees(rotation(), anglesAt(vector(), joint, phase));
      return [x, side * y, side * z, w];
    });
    const sampler = gltf
      .createAnimationSampler()
      .setInput(
        accessor(
          'SCALAR',
          Float32Array.from(PHASES, (phase) => phase * CYCLE_SECONDS),
        ),
      )
      .setOutput(accessor('VEC4', new Float32Array(turns)));
    const channel = gltf
      .createAnimationChannel()
      .setTargetNode(node)
      .setTargetPath('rotation')
      .setSampler(sampler);
    (gltf.getRoot().listAnimations()[0] ?? gltf.createAnimation('cycle'))
      .addSampler(sampler)
      .addChannel(channel);
  }

  function boneOf(index: number, side: number): number {
    if (index === NO_JOINT) return 0;
    const known = numbers.get(side * (index + 1));
    if (known) return known;
    const joint = joints[index];
    const parent = bones[boneOf(joint.parent, side)];
    const pivot = joint.pivot.with(0, side * joint.pivot[0]);
    const [x, y, z] = pivot.map((value, axis) => value - parent.pivot[axis]);
    const node = gltf.createNode(side < 0 ? `${joint.name}-mirrored` : joint.name).setTranslation([x, y, z]);
    parent.node.addChild(node);
    animate(node, joint, side);
    numbers.set(side * (index + 1), bones.length);
    return bones.push({ node, pivot }) - 1;
  }

  return {
    bind({ jointAndSide }: Primitive) {
      const owners = new Uint8Array(2 * jointAndSide.length);
      const weights = new Float32Array(owners.length);
      for (let at = 0; at < jointAndSide.length; at += 2) {
        owners[2 * at] = boneOf(jointAndSide[at], jointAndSide[at + 1]);
        weights[2 * at] = 1;
      }
      return { owners: accessor('VEC4', owners), weights: accessor('VEC4', weights) };
    },
    finish(): Skin {
      const unbinds = bones.flatMap(({ pivot: [x, y, z] }) => [
        1,
        0,
        0,
        0,
        0,
        1,
        0,
        0,
        0,
        0,
        1,
        0,
        -x,
        -y,
        -z,
        1,
      ]);
      const skin = gltf.createSkin().setInverseBindMatrices(accessor('MAT4', new Float32Array(unbinds)));
      for (const { node } of bones) skin.addJoint(node);
      return skin;
    },
  };
}

/** The mean of the second of each pair of numbers, with those below 0 taken as 0. */
const meanOfSeconds = (pairs: number[]) =>
  pairs.reduce((sum, value, at) => sum + (at % 2) * Math.max(value, 0), 0) / (pairs.length / 2);

/** Binary glTF for other programs: the finest level in one skin, with its joints as an animated skeleton. */
export function exportModel(model: Model, file: string, skin = model.skins?.[0]): Promise<Uint8Array> {
  const { gltf, scene, textureNamed } = startGltf((name) => pngIn(model, name));
  const accessor = accessorsIn(gltf);
  const joints = jointsOf(model, file);
  const rig = joints.length > 0 ? createRig(gltf, scene, joints) : undefined;
  const mesh = gltf.createMesh('model');
  for (const source of merge(assemble(model, file), FINE_STEP)) {
    const material = materialOf(gltf, source)
      .setRoughnessFactor(1 - meanOfSeconds(source.glowAndGloss))
      .setMetallicFactor(meanOfSeconds(source.wobbleAndCoat));
    const primitive = gltf
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor('SCALAR', new Uint32Array(source.indices)))
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(source.positions)))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(source.normals)))
      .setAttribute('COLOR_0', accessor('VEC4', new Uint8Array(source.colours)).setNormalized(true));
    if (source.texture) {
      material.setBaseColorTexture(textureNamed(skin ?? source.texture));
      primitive.setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(source.uvs)));
    }
    const bound = rig?.bind(source);
    if (bound) primitive.setAttribute('JOINTS_0', bound.owners).setAttribute('WEIGHTS_0', bound.weights);
    mesh.addPrimitive(primitive);
  }
  scene.addChild(
    gltf
      .createNode('model')
      .setMesh(mesh)
      .setSkin(rig?.finish() ?? null),
  );
  return writeGlb(gltf);
}
