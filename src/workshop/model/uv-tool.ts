import { toLocal } from '../../math/rotation';
import { vector } from '../../math/vector';
import type { Drag, Tool } from '../editor';
import type { Field } from '../shell/fields';
import type { Desk } from './desk';
import { through } from './layout';
import { projectUvs, transformUvs } from './mesh-edits';
import { materialsOf, textureFields } from './paint-form';
import { pickPart } from './part-tools';
import { faceUnder, partUnder } from './picking';
import { drawFaces, type Wireframe, wireframeOf } from './wireframe';

export const UV_TOOL = 'Texture';

const TRANSFORMS = {
  Bigger: [1.25, 0, 0, 1.25],
  Smaller: [0.8, 0, 0, 0.8],
  Rotate: [0, -1, 1, 0],
  Flip: [-1, 0, 0, 1],
};

/** With none picked, they all are. */
export function chosenFaces({ work }: Desk, { mesh: { faces } }: Wireframe): readonly number[] {
  const picked = work.selection?.faces?.filter((face) => face < faces.length);
  return picked?.length ? picked : [...faces.keys()];
}

export function pickFaces({ work }: Desk, faces: readonly number[] | undefined): void {
  if (work.selection) work.select({ ...work.selection, faces });
}

export function createUvTool(desk: Desk): Tool {
  const { work, display } = desk;

  function project(wire: Wireframe): void {
    const projected = projectUvs(wire.doc, wire.path, chosenFaces(desk, wire), (point) => {
      const [left, up] = toLocal(vector(), through(wire.copy.matrix, point), display.eye.facing);
      return [-left, -up];
    });
    desk.change(projected);
  }

  function brush({ mesh, points }: Wireframe): Drag {
    return (pointer) => {
      const face = faceUnder(mesh, points, pointer);
      const faces = work.selection?.faces ?? [];
      if (face >= 0 && !faces.includes(face)) pickFaces(desk, [...faces, face]);
    };
  }

  return {
    label: UV_TOOL,
    icon: 'M4 4h16v16H4zM4 16l5-5 4 4 2-2 5 5M15 8h1',
    hint: () =>
      desk.chosen()?.body
        ? 'Drag over the model to pick faces (Shift adds more). Then drag them, or their corners, on the texture.'
        : 'Click a part to see where its faces lie on the texture.',
    fields() {
      const [wire, placed] = [wireframeOf(desk), desk.chosen()];
      if (!wire || !placed) return [];
      const faces = chosenFaces(desk, wire);
      const button = (label: string, run: () => void): Field => ({ kind: 'button', label, run });
      return [
        { kind: 'heading', label: `Texture of ${placed.part.name}` },
        ...textureFields(desk, materialsOf(placed)[0]),
        { kind: 'heading', label: `${faces.length} of ${wire.mesh.faces.length} faces` },
        button('Pick all', () => pickFaces(desk, undefined)),
        button('Lay as seen', () => project(wire)),
        ...Object.entries(TRANSFORMS).map(([label, by]) =>
          button(label, () => desk.change(transformUvs(wire.doc, wire.path, faces, by))),
        ),
      ];
    },
    press(pointer) {
      const hit = partUnder(desk.level(), pointer);
      if (!hit) return undefined;
      if (hit.placed !== desk.chosen()) return void pickPart(desk, pointer);
      work.select({
        path: hit.placed.path,
        copy: hit.copy,
        faces: pointer.shift ? work.selection?.faces : [],
      });
      return brush(wireframeOf(desk) as Wireframe);
    },
    draw() {
      const wire = wireframeOf(desk);
      if (!wire) return;
      drawFaces(desk, wire, wire.shown);
      if (work.selection?.faces?.length) drawFaces(desk, wire, chosenFaces(desk, wire), true);
    },
  };
}
