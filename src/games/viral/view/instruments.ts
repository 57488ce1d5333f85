import { Sketch } from '../../../hud/sketch';
import { INK } from '../../../hud/style';
import { TAU } from '../../../math/trig';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { centreOf } from '../../../space/cells';
import type { Body } from '../level';
import { card } from './card';

/** The peaks of one cycle of the trace: when in the beat, how wide and how tall. */
const PEAKS = [
  [-0.16, 0.035, 0.14],
  [-0.025, 0.01, -0.2],
  [0, 0.013, 1],
  [0.03, 0.012, -0.35],
  [0.26, 0.055, 0.24],
];
const TRACE_SECONDS = 2.6;
/** Each step of the trace redraws the HUD, so there are few of them. */
const TRACE_STEPS_A_SECOND = 15;

function voltage(beats: number): number {
  const phase = beats - Math.round(beats);
  return PEAKS.reduce(
    (sum, [when, width, height]) => sum + height * Math.exp(-(((phase - when) / width) ** 2)),
    0,
  );
}

/** The heart's trace, which scrolls with the beat and shrinks with the pressure. */
export function createTrace() {
  let latest = { phase: 0, beatsAMinute: 0, strength: 0 };
  const control = new Sketch((context, width, height) => {
    const { phase, beatsAMinute, strength } = latest;
    const beatsAUnit = (TRACE_SECONDS * beatsAMinute) / 60 / width;
    const fade = context.createLinearGradient(0, 0, width, 0);
    fade.addColorStop(0, 'transparent');
    fade.addColorStop(0.5, '#ff5470');
    fade.addColorStop(1, INK.text);
    Object.assign(context, { strokeStyle: fade, lineWidth: 1.8, lineJoin: 'round' });
    context.beginPath();
    for (let x = 0; x <= width; x += 0.25) {
      context.lineTo(x, height * (0.68 - 0.62 * strength * voltage(phase - (width - x) * beatsAUnit)));
    }
    context.stroke();
  });
  return {
    control,
    show(seconds: number, phase: number, beatsAMinute: number, strength: number): void {
      latest = { phase, beatsAMinute, strength };
      control.show(`${Math.floor(seconds * TRACE_STEPS_A_SECOND)} ${strength}`);
    },
  };
}

/** Half of a body from the crown to the knee, in the level's units with +Y up. */
const HALF_OUTLINE =
  'M0 1130C70 1130 100 1070 96 990C92 930 62 900 60 840C70 790 220 790 262 720C300 620 310 330 335 40L280 30C265 230 235 420 215 540C200 420 175 300 180 170C185 60 225 -60 215 -220C210 -380 185 -500 165 -620L35 -620C25 -480 12 -330 0 -200';
const MAP = { width: 74, height: 170, top: 1180, bottom: -640 };

/** The vessels seen from the front, with the heart and the player marked. */
export function createBodyMap({ graph, heart }: Body) {
  const scale = MAP.height / (MAP.top - MAP.bottom);
  const outline = new Path2D(HALF_OUTLINE);
  outline.addPath(new Path2D(HALF_OUTLINE), new DOMMatrix().scale(-1, 1));
  const point = vector();
  const player = vector();
  const disc = ([x, y]: ReadonlyVec3, radius: number, path = new Path2D()) => {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, TAU);
    return path;
  };
  const vessels = new Path2D();
  graph.clearances.forEach((clearance, cell) => {
    if (clearance > 5) disc(centreOf(point, graph, cell), clearance + 2, vessels);
  });

  // The vessels are thousands of arcs, so they are painted once.
  const backdrop = new OffscreenCanvas(4 * MAP.width, 4 * MAP.height);
  const intoLevel = (context: CanvasTransform, zoom: number) =>
    context.transform(zoom * scale, 0, 0, -zoom * scale, (zoom * MAP.width) / 2, zoom * scale * MAP.top);
  const painter = backdrop.getContext('2d');
  if (painter) {
    intoLevel(painter, 4);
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

  const control = new Sketch((context) => {
    context.drawImage(backdrop, 0, 0, MAP.width, MAP.height);
    intoLevel(context, 1);
    Object.assign(context, { strokeStyle: INK.warning, lineWidth: 14, fillStyle: card.accent });
    context.stroke(disc(centreOf(point, graph, heart), 75));
    context.strokeStyle = 'black';
    context.fill(disc(player, 42));
    context.stroke(disc(player, 42));
  });
  return {
    control,
    width: MAP.width,
    height: MAP.height,
    show(position: ReadonlyVec3): void {
      vec3.copy(player, position);
      control.show(`${Math.round(position[0] * scale)} ${Math.round(position[1] * scale)}`);
    },
  };
}
