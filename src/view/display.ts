import { Camera } from '@babylonjs/core/Cameras/camera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { SetMissingSideEffectWarningsEnabled } from '@babylonjs/core/Misc/devTools';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { createEye, type Eye } from './eye';
import { createFinish, type Finish } from './finish';

/** Sharper than this costs far more than it shows. */
const MOST_PIXEL_RATIO = 2;

/** How the player likes the picture. Each multiplies a game's own, and is read on every frame. */
export interface Wishes {
  readonly fieldOfView: number;
  readonly hudScale: number;
}

/** What one game draws on. Disposing of it frees every mesh, texture and shader made in it. */
export interface Display {
  scene: Scene;
  /** Drawn over the finished picture, always at the screen's own resolution. */
  overlay: Scene;
  /** For the little that Babylon has no call for. */
  gl: WebGL2RenderingContext;
  eye: Eye;
  finish: Finish;
  wishes: Wishes;
  /** The status messages that the HUD now shows, for the page to announce. */
  messages: readonly string[];
  /** Follows the screen's size. `render` does so too, but text that is laid out before it needs to know. */
  fit(): void;
  render(): void;
  dispose(): void;
}

export function createEngine(canvas: HTMLCanvasElement): Engine {
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  SetMissingSideEffectWarningsEnabled(true);
  return new Engine(canvas, false, {
    alpha: false,
    stencil: false,
    powerPreference: 'high-performance',
    // Babylon would put the canvas first in the order of tabbing.
    canvasTabIndex: canvas.tabIndex,
  });
}

function createScene(engine: Engine): Scene {
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.detachControl();
  // The browser clears the screen, and the finish clears what the scene is drawn in.
  scene.autoClear = scene.autoClearDepthAndStencil = false;
  return scene;
}

/** Follows zooming, turning the phone, and moving to another screen. */
function fitCanvas(engine: Engine, canvas: HTMLCanvasElement): void {
  const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
  const width = Math.max(1, Math.round(innerWidth * ratio));
  const height = Math.max(1, Math.round(innerHeight * ratio));
  if (canvas.width !== width || canvas.height !== height) engine.setSize(width, height);
}

export function createDisplay(
  engine: Engine,
  canvas: HTMLCanvasElement,
  wishes: Wishes = { fieldOfView: 1, hudScale: 1 },
): Display {
  fitCanvas(engine, canvas);
  const scene = createScene(engine);
  const overlay = createScene(engine);
  overlay.activeCamera = new Camera('overlay', Vector3.Zero(), overlay);
  const eye = createEye(scene, wishes);
  return {
    scene,
    overlay,
    gl: canvas.getContext('webgl2') as WebGL2RenderingContext,
    eye,
    wishes,
    messages: [],
    finish: createFinish(eye.camera),
    fit: () => fitCanvas(engine, canvas),
    render() {
      fitCanvas(engine, canvas);
      engine.beginFrame();
      scene.render();
      overlay.render();
      engine.endFrame();
    },
    dispose() {
      overlay.dispose();
      scene.dispose();
    },
  };
}
