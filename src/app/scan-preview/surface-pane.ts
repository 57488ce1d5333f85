import { Camera } from '@babylonjs/core/Cameras/camera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { Scene } from '@babylonjs/core/scene';
import type { ShadedMesh } from '../../formats/scan/smooth';
import { clamp } from '../../math/scalar';
import { element } from '../dom';
import { ARROWS, onDrag } from './drag';
import fragmentSource from './surface.fragment.glsl';
import vertexSource from './surface.vertex.glsl';

export interface SurfacePane {
  pane: HTMLElement;
  show(surface: ShadedMesh | undefined): void;
}

/** Radians: in a second when left alone, for a pixel of dragging, and for a press of an arrow. */
const TURN = { idle: 0.45, pixel: 0.011, key: 0.15 };
/** How much of the pane the surface may fill. */
const FILL = 0.95;
const COMPASS = {
  L: new Vector3(1, 0, 0),
  R: new Vector3(-1, 0, 0),
  S: new Vector3(0, 1, 0),
  A: new Vector3(0, 0, 1),
};

function createCanvas() {
  const canvas = element('canvas', {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'The surface in 3D. Arrows turn it.',
  });
  return { canvas, engine: new Engine(canvas, true, { stencil: false }, true) };
}

/** One for all previews: a browser that runs short of WebGL contexts takes away the oldest, the game's. */
let shared: ReturnType<typeof createCanvas> | undefined;

/** The upright drum that a surface sweeps as it turns. */
function drumRound(mesh: Mesh, positions: Float32Array) {
  const { center, extendSize } = mesh.getBoundingInfo().boundingBox;
  let farthest = 0;
  for (let at = 0; at < positions.length; at += 3)
    farthest = Math.max(farthest, (positions[at] - center.x) ** 2 + (positions[at + 2] - center.z) ** 2);
  const ball = Math.sqrt(farthest + extendSize.y ** 2);
  return {
    ball: new Vector4(center.x, center.y, center.z, ball),
    radius: Math.sqrt(farthest) / ball,
    halfHeight: extendSize.y / ball,
  };
}

/** The surface, turning until it is dragged. It has an engine of its own, as the game's stays paused behind. */
export function createSurfacePane(signal: AbortSignal): SurfacePane {
  shared ??= createCanvas();
  const { canvas, engine } = shared;
  const letters = Object.entries(COMPASS).map(([letter, way]) => ({ way, mark: element('b', {}, letter) }));
  const compass = element(
    'div',
    { className: 'compass', ariaHidden: 'true' },
    ...letters.map(({ mark }) => mark),
  );
  const scene = new Scene(engine);
  scene.detachControl();
  scene.clearColor = new Color4(0, 0, 0, 0);
  scene.activeCamera = new Camera('still', Vector3.Zero(), scene);
  const material = new ShaderMaterial(
    'surface',
    scene,
    { vertexSource, fragmentSource },
    { attributes: ['position', 'normal'], uniforms: ['turn', 'ball', 'fit'] },
  );
  material.backFaceCulling = false;
  let mesh: Mesh | undefined;
  let drum = { ball: Vector4.One(), radius: 1, halfHeight: 1 };
  let [yaw, pitch] = [0, 0.12];
  let isIdle = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  let isStale = true;

  function turnBy(right: number, down: number): void {
    yaw += right;
    pitch = clamp(pitch + down, -Math.PI / 2, Math.PI / 2);
    isIdle = false;
    isStale = true;
  }
  onDrag(canvas, (press) => {
    let last = press;
    return (move) => {
      turnBy((move.clientX - last.clientX) * TURN.pixel, (move.clientY - last.clientY) * TURN.pixel);
      last = move;
    };
  });
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) turnBy(arrow[0] * TURN.key, arrow[1] * TURN.key);
    if (arrow) event.preventDefault();
  };
  const resizing = new ResizeObserver(() => {
    isStale = true;
  });
  resizing.observe(canvas);

  function draw(): void {
    const turn = Matrix.RotationY(yaw).multiply(Matrix.RotationX(pitch));
    for (const { way, mark } of letters) {
      const { x, y, z } = Vector3.TransformNormal(way, turn);
      Object.assign(mark.style, { translate: `${x * 1.3}em ${-y * 1.3}em`, opacity: 0.65 + 0.35 * z });
    }
    engine.resize();
    const aspect = canvas.width / canvas.height;
    material.setMatrix('turn', turn);
    const tall = drum.halfHeight * Math.cos(pitch) + drum.radius * Math.abs(Math.sin(pitch));
    const zoom = FILL * Math.min(aspect / drum.radius, 1 / tall);
    material.setVector4('ball', drum.ball);
    material.setVector2('fit', new Vector2(zoom / aspect, zoom));
    isStale = mesh !== undefined && !material.isReady(mesh);
    scene.render();
  }

  let before: number | undefined;
  requestAnimationFrame(function frame(now) {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    // Behind another dialog it holds still, and leaves the machine to the work in hand.
    const turns = isIdle && canvas.closest('dialog')?.matches(':last-of-type');
    if (turns) yaw += (TURN.idle * (now - (before ?? now))) / 1000;
    if (turns || isStale) draw();
    before = now;
  });
  signal.addEventListener('abort', () => {
    resizing.disconnect();
    scene.dispose();
  });

  return {
    pane: element(
      'section',
      { className: 'pane surface', ariaLabel: 'Surface' },
      element('header', {}, element('h3', {}, 'Surface'), element('span', {}, 'Drag to turn')),
      element('div', { className: 'lightbox' }, canvas, compass),
    ),
    show(surface) {
      mesh?.dispose();
      mesh =
        surface && Object.assign(new Mesh('surface', scene), { material, alwaysSelectAsActiveMesh: true });
      isStale = true;
      if (!mesh || !surface) return;
      Object.assign(new VertexData(), surface).applyToMesh(mesh);
      drum = drumRound(mesh, surface.positions);
    },
  };
}
