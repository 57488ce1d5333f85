import type { Recording } from '../../sim/recording';
import { CAMERA_RADIUS } from '../../view/chase-camera';
import type { Cabinet, Hardware, Play } from '../cabinet';
import { byId, element, fillList } from '../dom';
import { currentState, isSilent } from '../screens';
import { LONGEST_FRAME } from '../ticker';
import { createBar } from './bar';
import { createCameraControls } from './camera-controls';
import { createFreeCamera, type FreeCamera } from './free-camera';
import { createProjector } from './projector';
import { createReel } from './reel';
import { startVideo, type Video } from './video';

/** How far the corners of the lens reach, as a multiple of the nearest distance that is drawn. */
const LENS_REACH = 2.5;
const FILMING = 'Filming as it plays. The video is saved when you stop, or when the run ends.';
const CANNOT_FILM = 'This browser cannot save a video. Try a recent Chrome, Edge, Firefox or Safari.';

export interface Replay {
  /** False once the player has left it. */
  isOpen(): boolean;
  frame(seconds: number, strain: number): void;
  /** Saves any video, and gives back the eye, the sound and the page. */
  dispose(): void;
}

/** Replays a run so far, in a dialog over its pause or end screen. That run is only read. */
export function openReplay(cabinet: Cabinet, { run }: Play, { canvas, speakers }: Hardware): Replay {
  const { eye } = cabinet;
  const recording: Recording = JSON.parse(run.record(BUILD_ID));
  const reel = createReel(cabinet.game, cabinet.builtStages, recording, run.checkpoint);
  const projector = createProjector(cabinet, reel);
  const dialog = element('dialog', { id: 'replay', ariaLabel: 'Replay' });
  const controls = createCameraControls(dialog);
  const bar = createBar(projector, reel, controls.buttons, {
    toggleCamera: () => setCameraFree(!camera),
    toggleVideo: () => (video ? stopFilming() : film()),
    leave: () => dialog.close(),
  });
  let camera: FreeCamera | undefined;
  let video: Video | undefined;

  function setCameraFree(isFree: boolean): void {
    const radius = Math.max(CAMERA_RADIUS, LENS_REACH * eye.camera.minZ);
    eye.free = camera = isFree ? createFreeCamera(eye, radius) : undefined;
  }

  function film(): void {
    video = startVideo(canvas, speakers, `${run.setup.game}-${run.setup.seed}`, bar.say);
    bar.say(video ? FILMING : CANNOT_FILM);
    if (video) projector.setPlaying(true);
  }

  function stopFilming(): void {
    video?.stop();
    video = undefined;
  }

  function show(): void {
    const isMoving = projector.isPlaying && projector.goal === undefined;
    speakers.setPaused(!isMoving);
    video?.setHeld(!isMoving);
    bar.show({ isCameraFree: camera !== undefined, isFilming: video !== undefined });
    document.body.dataset.replay = projector.goal !== undefined ? 'seeking' : isMoving ? 'playing' : 'paused';
  }

  /** A hidden page draws nothing, so a video of it would stand still. */
  function pauseIfHidden(): void {
    if (document.hidden) projector.setPlaying(false);
    show();
  }

  document.addEventListener('visibilitychange', pauseIfHidden);
  dialog.append(bar.element);
  document.body.append(dialog);
  show();
  dialog.showModal();

  return {
    isOpen: () => dialog.open,
    frame(seconds, strain) {
      projector.frame(seconds, strain, (isCut) => {
        // The player may be far off now, or in another level, so it starts again from the game's own view.
        if (isCut && camera) setCameraFree(true);
        controls.steer(camera, reel.run.world.level, Math.min(seconds, LONGEST_FRAME));
      });
      if (projector.view && projector.goal === undefined) fillList(byId('panel'), projector.view.describe());
      if (projector.isAtEnd()) stopFilming();
      show();
    },
    dispose() {
      stopFilming();
      setCameraFree(false);
      speakers.setPaused(isSilent(currentState()));
      document.removeEventListener('visibilitychange', pauseIfHidden);
      delete document.body.dataset.replay;
      dialog.close();
      dialog.remove();
    },
  };
}
