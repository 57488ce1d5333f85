import { remembered } from '../../formats/remembered';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import type { Pointer, Tool } from '../editor';
import type { Field } from '../shell/fields';
import { COLOURS, type Desk, slide } from './desk';
import { inverseOf, through } from './layout';
import { movePoint } from './mesh-edits';
import { boxes } from './number-fields';
import { pickPart } from './part-tools';
import { partUnder } from './picking';
import { drawFaces, type Wireframe, wireframeOf } from './wireframe';

const REACH_PIXELS = 12;

const shownPoints = remembered(({ mesh, shown }: Wireframe) => {
  const points = new Set<number>();
  for (const face of shown) for (const point of mesh.faces[face].at) points.add(point);
  return [...points];
});

export function createVertexTool(desk: Desk): Tool {
  const { work, marks } = desk;
  let withTwin = false;

  function pointUnder(wire: Wireframe, pointer: Pointer): number | undefined {
    const shown = shownPoints(wire);
    return shown[
      marks.nearest(
        shown.map((point) => wire.points[point]),
        pointer,
        REACH_PIXELS,
      )
    ];
  }

  function move({ doc, path, copy }: Wireframe, point: number, by: ReadonlyVec3): void {
    desk.change(movePoint(doc, path, point, through(inverseOf(copy.matrix), by, 0), withTwin));
  }

  /** The selected vertex, unless an edit of the shape has done away with it. */
  function held() {
    const [wire, point] = [wireframeOf(desk), work.selection?.point];
    return wire && point !== undefined && point < wire.points.length ? { wire, point } : undefined;
  }

  function placeField({ wire: { doc, path, mesh }, point }: { wire: Wireframe; point: number }): Field {
    const at = mesh.points[point].slice(0, 3);
    return boxes('Vertex', at, 0.01, (to) =>
      desk.change(movePoint(doc, path, point, vec3.subtract(vector(), to, at), withTwin)),
    );
  }

  return {
    label: 'Vertices',
    icon: 'M12 6l7 12H5zM10 4h4v4h-4z',
    hint: () =>
      desk.chosen()?.body
        ? 'Drag a dot to move that vertex, or click it for arrows.'
        : 'Click a part to see its vertices.',
    fields() {
      const vertex = held();
      const isMesh = desk.chosen()?.part.shape?.kind === 'mesh';
      return [
        { kind: 'heading', label: 'Vertices' },
        { kind: 'toggle', label: 'Move both sides alike', value: withTwin, set: (to) => (withTwin = to) },
        ...(vertex ? [placeField(vertex)] : []),
        ...(isMesh
          ? []
          : [
              {
                kind: 'note',
                label: 'Moving one turns the part into a mesh, which has no sliders.',
              } as const,
            ]),
      ];
    },
    press(pointer) {
      const wire = wireframeOf(desk);
      const point = wire && pointUnder(wire, pointer);
      if (!wire || point === undefined) {
        if (partUnder(desk.level(), pointer)) pickPart(desk, pointer);
        return undefined;
      }
      work.select({ path: wire.path, copy: work.selection?.copy, point });
      return slide(pointer, wire.points[point], (by) => move(wire, point, by));
    },
    draw(pointer) {
      const wire = wireframeOf(desk);
      if (!wire) return;
      drawFaces(desk, wire, wire.shown);
      marks.dots(
        shownPoints(wire).map((point) => wire.points[point]),
        COLOURS.point,
        2,
      );
      const lit = [pointer && pointUnder(wire, pointer), work.selection?.point];
      marks.dots(
        wire.points.filter((_, point) => lit.includes(point)),
        COLOURS.chosen,
        5,
      );
    },
    handle() {
      const vertex = held();
      return (
        vertex && {
          kind: 'move',
          at: vertex.wire.points[vertex.point],
          drag: (change) => move(vertex.wire, vertex.point, change.move),
        }
      );
    },
  };
}
