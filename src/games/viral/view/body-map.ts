import { Sketch } from '../../../hud/sketch';
import { INK } from '../../../hud/style';
import { TAU } from '../../../math/trig';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { type CellGraph, centreOf } from '../../../space/cells';
import type { Body } from '../level';
import { card } from './card';

/** Half of a body from the crown to the knee, in the level's units with +Y up. */
const HALF_OUTLINE =
  'M0 1130C70 1130 100 1070 96 990C92 930 62 900 60 840C70 790 220 790 262 720C300 620 310 330 335 40L280 30C265 230 235 420 215 540C200 420 175 300 180 170C185 60 225 -60 215 -220C210 -380 185 -500 165 -620L35 -620C25 -480 12 -330 0 -200';

/** A map's size in pixels, the level's x and y at the middle of its top edge, and its pixels in one unit. */
interface Framing {
  width: number;
  height: number;
  middle: number;
  top: number;
  scale: number;
}

const WHOLE_BODY: Framing = { width: 74, height: 170, middle: 0, top: 1180, scale: 170 / 1820 };
// In pixels.
const SCAN_MAP = { mostWidth: 110, mostHeight: 150, margin: 8 };
const MARKS = { heart: 7, player: 3.92, line: 1.31 };

function frameScan({ centres, clearances }: CellGraph): Framing {
  const reach = (axis: number, sense: number) =>
    clearances.reduce((far, room, cell) => Math.max(far, sense * centres[3 * cell + axis] + room), -Infinity);
  const [right, left, top, bottom] = [reach(0, 1), -reach(0, -1), reach(1, 1), -reach(1, -1)];
  const { mostWidth, mostHeight, margin } = SCAN_MAP;
  const scale = Math.min(mostWidth / (right - left), mostHeight / (top - bottom));
  return {
    width: Math.ceil(scale * (right - left) + 2 * margin),
    height: Math.ceil(scale * (top - bottom) + 2 * margin),
    middle: (left + right) / 2,
    top: top + margin / scale,
    scale,
  };
}

function disc([x, y]: ReadonlyVec3, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TAU);
  return path;
}

const point = vector();

function paintBody(painter: OffscreenCanvasRenderingContext2D, graph: CellGraph): void {
  const outline = new Path2D(HALF_OUTLINE);
  outline.addPath(new Path2D(HALF_OUTLINE), new DOMMatrix().scale(-1, 1));
  const vessels = new Path2D();
  graph.clearances.forEach((clearance, cell) => {
    if (clearance > 5) disc(centreOf(point, graph, cell), clearance + 2, vessels);
  });
  Object.assign(painter, {
    fillStyle: 'rgba(255, 190, 210, 0.12)',
    strokeStyle: 'rgba(255, 190, 210, 0.5)',
    lineWidth: 9,
  });
  painter.fill(outline);
  painter.stroke(outline);
  painter.fillStyle = '#ff5470';
  painter.fill(vessels);
}

/** A real scan's vessels overlap, so the nearer are painted later and lighter, and the route over them all. */
function paintScan(painter: OffscreenCanvasRenderingContext2D, { graph, route }: Body, scale: number): void {
  const depthOf = (cell: number) => graph.centres[3 * cell + 2];
  const cells = [...graph.clearances.keys()].sort((a, b) => depthOf(a) - depthOf(b));
  cells.forEach((cell, rank) => {
    painter.fillStyle = `hsl(350, 80%, ${20 + 36 * (rank / cells.length) ** 2}%)`;
    painter.fill(disc(centreOf(point, graph, cell), graph.clearances[cell] + 2));
  });
  Object.assign(painter, { strokeStyle: INK.text, lineWidth: MARKS.line / scale, lineJoin: 'round' });
  painter.setLineDash([2 / scale, 2 / scale]);
  painter.beginPath();
  for (const cell of route) painter.lineTo(graph.centres[3 * cell], graph.centres[3 * cell + 1]);
  painter.stroke();
}

/** The vessels seen from the front, with the heart and the player marked. */
export function createBodyMap(body: Body) {
  const { width, height, middle, top, scale } = body.scan ? frameScan(body.graph) : WHOLE_BODY;
  const player = vector();
  const intoLevel = (context: CanvasTransform, zoom: number) =>
    context.transform(
      zoom * scale,
      0,
      0,
      -zoom * scale,
      zoom * (width / 2 - scale * middle),
      zoom * scale * top,
    );

  // The vessels are thousands of arcs, so they are painted once.
  const backdrop = new OffscreenCanvas(4 * width, 4 * height);
  const painter = backdrop.getContext('2d');
  if (painter) {
    intoLevel(painter, 4);
    if (body.scan) paintScan(painter, body, scale);
    else paintBody(painter, body.graph);
  }

  const control = new Sketch((context) => {
    context.drawImage(backdrop, 0, 0, width, height);
    intoLevel(context, 1);
    Object.assign(context, {
      strokeStyle: INK.warning,
      lineWidth: MARKS.line / scale,
      fillStyle: card.accent,
    });
    context.stroke(disc(centreOf(point, body.graph, body.heart), MARKS.heart / scale));
    context.strokeStyle = 'black';
    context.fill(disc(player, MARKS.player / scale));
    context.stroke(disc(player, MARKS.player / scale));
  });
  return {
    control,
    width,
    height,
    show(position: ReadonlyVec3): void {
      vec3.copy(player, position);
      control.show(`${Math.round(position[0] * scale)} ${Math.round(position[1] * scale)}`);
    },
  };
}
