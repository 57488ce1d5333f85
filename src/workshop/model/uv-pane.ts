import { element } from '../../app/dom';
import { clamp } from '../../math/scalar';
import { COLOURS, type Desk } from './desk';
import { placeUvs, type Uv, uvBoxOf, uvsOf } from './mesh-edits';
import { materialsOf, textureOf } from './paint-form';
import { addressOf } from './pictures';
import { chosenFaces, pickFaces } from './uv-tool';
import { type Wireframe, wireframeOf } from './wireframe';

const SIDE = 640;
/** Shares of the pane's width. The margin shows what lies on the texture's very edge. */
const MARGIN = 0.04;
const CORNER_REACH = 0.02;
/** With more faces than this picked, their corners would leave nothing else to grab. */
const MOST_WITH_CORNERS = 24;

const gap = (one: Uv, other: Uv) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const toPixels = (share: number) => SIDE * (MARGIN + (1 - 2 * MARGIN) * share);

function holds(corners: Uv[], [u, v]: Uv): boolean {
  const sides = corners.map(([fromU, fromV], index) => {
    const [toU, toV] = corners[(index + 1) % 3];
    return (toU - fromU) * (v - fromV) - (toV - fromV) * (u - fromU);
  });
  return (
    sides.some((side) => side !== 0) && (sides.every((side) => side >= 0) || sides.every((side) => side <= 0))
  );
}

/** The texture beside the model, with the selected part's faces on it, to be dragged. */
export function createUvPane(desk: Desk): { node: HTMLElement; show(): void } {
  const { work, attempt } = desk;
  const canvas = element('canvas', {
    width: SIDE,
    height: SIDE,
    role: 'img',
    ariaLabel: 'Faces on the texture',
  });
  const caption = element('p', { className: 'note' });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const picture = element('img', { onload: show });
  let drag: ((to: Uv) => void) | undefined;

  function uvAt({ offsetX, offsetY }: PointerEvent): Uv {
    const share = (offset: number) => (offset / canvas.clientWidth - MARGIN) / (1 - 2 * MARGIN);
    return [share(offsetX), share(offsetY)];
  }

  function cornersOf(wire: Wireframe): Uv[] {
    const faces = chosenFaces(desk, wire);
    return faces.length > MOST_WITH_CORNERS ? [] : faces.flatMap((face) => uvsOf(wire.mesh.faces[face]));
  }

  function grab(wire: Wireframe, from: Uv, adds: boolean): typeof drag {
    const { doc, path, mesh } = wire;
    let faces = chosenFaces(desk, wire);
    const [corner] = cornersOf(wire).sort((one, other) => gap(one, from) - gap(other, from));
    if (corner && gap(corner, from) < CORNER_REACH)
      return ([u, v]) =>
        desk.change(
          placeUvs(doc, path, faces, (uv) => (gap(uv, corner) === 0 ? [clamp(u, 0, 1), clamp(v, 0, 1)] : uv)),
        );
    const isUnder = (face: number) => holds(uvsOf(mesh.faces[face]), from);
    const under = [...mesh.faces.keys()].find(isUnder);
    if (under !== undefined && !faces.some(isUnder)) {
      faces = adds ? [...faces, under] : [under];
      pickFaces(desk, faces);
    }
    const { least, most } = uvBoxOf(mesh, faces);
    return (to) => {
      // Their middle stays on the texture, so that they cannot be lost.
      const [byU, byV] = [0, 1].map((axis) => {
        const middle = (least[axis] + most[axis]) / 2;
        return clamp(to[axis] - from[axis], -middle, 1 - middle);
      });
      desk.change(placeUvs(doc, path, faces, ([u, v]) => [u + byU, v + byV]));
    };
  }

  canvas.onpointerdown = (event) => {
    const wire = wireframeOf(desk);
    if (!wire || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    work.beginGesture();
    drag = grab(wire, uvAt(event), event.shiftKey);
  };
  canvas.onpointermove = (event) => drag && attempt(() => drag?.(uvAt(event)));
  canvas.onlostpointercapture = () => {
    drag = undefined;
    work.endGesture();
  };

  function trace({ mesh }: Wireframe, faces: Iterable<number>, colour: string, width: number): void {
    pen.beginPath();
    for (const face of faces) {
      const corners = uvsOf(mesh.faces[face]);
      pen.moveTo(toPixels(corners[2][0]), toPixels(corners[2][1]));
      for (const [u, v] of corners) pen.lineTo(toPixels(u), toPixels(v));
    }
    Object.assign(pen, { strokeStyle: '#0e041280', lineWidth: width + 2 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  function show(): void {
    const [wire, placed] = [wireframeOf(desk), desk.chosen()];
    const texture = wire && placed && textureOf(desk, materialsOf(placed)[0]);
    const area = [toPixels(0), toPixels(0), toPixels(1) - toPixels(0), toPixels(1) - toPixels(0)] as const;
    pen.clearRect(0, 0, SIDE, SIDE);
    Object.assign(pen, { fillStyle: '#3a3044' }).fillRect(...area);
    caption.textContent =
      texture ?? (wire ? 'No texture yet: choose or load one.' : 'Click a part of the model.');
    if (texture && picture.src !== addressOf(work.doc, texture)) picture.src = addressOf(work.doc, texture);
    if (texture && picture.complete) pen.drawImage(picture, ...area);
    if (!wire) return;
    const faces = chosenFaces(desk, wire);
    const isAll = faces.length === wire.mesh.faces.length;
    trace(wire, wire.mesh.faces.keys(), isAll ? `${COLOURS.chosen}c0` : COLOURS.faint, 1);
    if (!isAll) {
      trace(wire, faces, COLOURS.chosen, 4);
      Object.assign(pen, { fillStyle: `${COLOURS.corner}60` }).fill();
    }
    pen.fillStyle = COLOURS.corner;
    for (const [u, v] of cornersOf(wire)) pen.fillRect(toPixels(u) - 6, toPixels(v) - 6, 12, 12);
  }

  return { node: element('div', { className: 'uv-pane glass' }, canvas, caption), show };
}
