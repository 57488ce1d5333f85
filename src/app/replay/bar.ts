import { formatTime } from '../../hud/model';
import { ticksIn } from '../../sim/time';
import { element } from '../dom';
import { LAST_SECONDS, type Projector } from './projector';
import type { Reel } from './reel';

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4];
/** Ticks for each step of the slider. */
const STEP = ticksIn(1);

interface Wishes {
  toggleCamera(): void;
  toggleVideo(): void;
  leave(): void;
}

export interface Bar {
  element: HTMLElement;
  show(now: { isCameraFree: boolean; isFilming: boolean }): void;
  /** Shows a line, which a screen reader also speaks. */
  say(line: string): void;
}

/** Touches only what has changed, so that a screen reader does not repeat itself. */
function write<Target, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
  if (target[key] !== value) target[key] = value;
}

function slider(name: string, steps: number) {
  const input = element('input', { type: 'range', min: '0', max: String(steps), ariaLabel: name });
  const reading = element('span', { ariaHidden: 'true' });
  return {
    input,
    label: element('label', { className: name.toLowerCase() }, name, input, reading),
    show(step: number, text: string) {
      write(input, 'valueAsNumber', step);
      write(input, 'ariaValueText', text);
      write(reading, 'textContent', text);
    },
  };
}

/** The buttons and sliders of a replay. `moves` are shown while the camera is free. */
export function createBar(projector: Projector, reel: Reel, moves: HTMLElement, wishes: Wishes): Bar {
  const button = (label: string, onclick: () => void) =>
    element('button', { type: 'button', onclick }, label);
  const play = button('Pause', () => projector.setPlaying(!projector.isPlaying));
  Object.assign(play, { className: 'main', autofocus: true });
  const camera = button('Free camera', wishes.toggleCamera);
  const video = button('Save as video', wishes.toggleVideo);
  const status = element('p', { role: 'status' });

  const speed = slider('Speed', SPEEDS.length - 1);
  speed.input.oninput = () => {
    projector.speed = SPEEDS[speed.input.valueAsNumber];
  };
  const position = slider('Position', Math.ceil(reel.length / STEP));
  /** Where the slider is being dragged. Each step might be a long wind, so only the last counts. */
  let dragged: number | undefined;
  const chosen = () => Math.min(position.input.valueAsNumber * STEP, reel.length);
  position.input.oninput = () => {
    dragged = chosen();
  };
  // A drag that ends where it began sends no change.
  position.input.onchange = position.input.onpointerup = () => {
    if (dragged !== undefined) projector.jumpTo(dragged);
    dragged = undefined;
  };
  const winding = element('progress', { ariaLabel: 'Finding that moment', hidden: true });

  return {
    element: element(
      'div',
      { className: 'bar glass' },
      element('div', {}, play, position.label, speed.label),
      winding,
      element(
        'div',
        {},
        button(`Last ${LAST_SECONDS} seconds`, projector.jumpToLastMoments),
        camera,
        video,
        button('Leave', wishes.leave),
      ),
      moves,
      status,
    ),
    show({ isCameraFree, isFilming }) {
      const { goal } = projector;
      const place = dragged ?? goal ?? reel.position;
      const step = place === reel.length ? Math.ceil(place / STEP) : Math.floor(place / STEP);
      position.show(step, `${formatTime(place)} of ${formatTime(reel.length)}`);
      speed.show(SPEEDS.indexOf(projector.speed), `${projector.speed}×`);
      write(winding, 'hidden', goal === undefined);
      if (goal) winding.value = reel.position / goal;
      write(play, 'textContent', projector.isPlaying ? 'Pause' : 'Play');
      write(camera, 'ariaPressed', String(isCameraFree));
      write(moves, 'hidden', !isCameraFree);
      write(video, 'textContent', isFilming ? 'Stop and save' : 'Save as video');
    },
    say(line) {
      status.textContent = line;
    },
  };
}
