import '@babylonjs/core/Culling/ray';
import { PositionGizmo } from '@babylonjs/core/Gizmos/positionGizmo';
import { RotationGizmo } from '@babylonjs/core/Gizmos/rotationGizmo';
import { ScaleGizmo } from '@babylonjs/core/Gizmos/scaleGizmo';
import '@babylonjs/core/Materials/standardMaterial';
import { Quaternion } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { UtilityLayerRenderer } from '@babylonjs/core/Rendering/utilityLayerRenderer';
import type { Scene } from '@babylonjs/core/scene';
import { rotation } from '../../math/rotation';
import { vec3, vector } from '../../math/vector';
import type { Handle } from '../editor';

export interface Gizmos {
  /** Does nothing during a drag. */
  show(handle: Handle | undefined): void;
  /** While one is held: what hands its change so far to the editor. */
  drag(): (() => void) | undefined;
}

const THICKNESS = 2;
const SIZE = 1.4;
/** Babylon's own handle for scaling evenly is a speck, and sluggish. */
const MIDDLE_HANDLE = { scaleRatio: 4, sensitivity: 4 };
const UNTURNED = rotation();

export function createGizmos(scene: Scene): Gizmos {
  // Editors pick by their own geometry, so only the gizmos' layer needs Babylon's picking.
  Object.assign(scene, {
    skipPointerMovePicking: true,
    skipPointerDownPicking: true,
    skipPointerUpPicking: true,
  });
  scene.doNotHandleCursors = true;
  scene.attachControl();
  const layer = new UtilityLayerRenderer(scene);
  const node = new TransformNode('handle', scene);
  const gizmos = {
    move: new PositionGizmo(layer, THICKNESS),
    turn: new RotationGizmo(layer, 32, false, THICKNESS),
    scale: new ScaleGizmo(layer, THICKNESS),
  };
  for (const gizmo of Object.values(gizmos)) {
    gizmo.scaleRatio = SIZE;
    for (const { dragBehavior, coloredMaterial } of [gizmo.xGizmo, gizmo.yGizmo, gizmo.zGizmo]) {
      dragBehavior.dragButtons = [0];
      // They must stand out against any scene, from any side.
      coloredMaterial.emissiveColor = coloredMaterial.diffuseColor
        .scale(1.6)
        .addInPlaceFromFloats(0.15, 0.2, 0.15);
    }
  }
  Object.assign(gizmos.scale.uniformScaleGizmo, MIDDLE_HANDLE);
  let shown: Handle | undefined;
  const facingOf = ({ facing = UNTURNED }: Handle) => Quaternion.FromArray(facing);
  const isHeld = () => shown !== undefined && gizmos[shown.kind].isDragging;

  return {
    show(handle) {
      if (isHeld()) return;
      shown = handle;
      for (const [kind, gizmo] of Object.entries(gizmos)) {
        if (kind !== handle?.kind) gizmo.attachedNode = null;
      }
      if (!handle) return;
      const { kind, at, axes = 'xyz' } = handle;
      node.position.set(at[0], at[1], at[2]);
      node.rotationQuaternion = facingOf(handle);
      node.scaling.setAll(1);
      node.computeWorldMatrix(true);
      for (const axis of ['x', 'y', 'z'] as const)
        gizmos[kind][`${axis}Gizmo`].isEnabled = axes.includes(axis);
      // Enabling a ring lets go of its node, so this comes last.
      gizmos[kind].attachedNode = node;
    },
    drag() {
      const held = shown;
      if (!held || !isHeld()) return undefined;
      const undoFacing = facingOf(held).conjugate();
      let last = '';
      const report = () => {
        const { position, rotationQuaternion, scaling } = node;
        const pose = `${position}${rotationQuaternion}${scaling}`;
        // A click that moves nothing is no step.
        if (last && pose !== last) {
          held.drag({
            move: vec3.subtract(vector(), position.asArray(), held.at),
            turn: rotationQuaternion?.multiply(undoFacing).asArray() ?? UNTURNED,
            scale: scaling.asArray(),
          });
        }
        last = pose;
      };
      report();
      return report;
    },
  };
}
