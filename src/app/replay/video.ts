import type { Speakers } from '../../audio/speakers';
import { download } from '../dom';

/** In order of choice. */
const FORMATS = ['webm', 'mp4'];
/** The browser's own choice smears sparks and flocks. */
const BITS_A_SECOND = 10_000_000;

export interface Video {
  /** What happens while it is held is left out. */
  setHeld(held: boolean): void;
  /** Downloads what has been filmed. */
  stop(): void;
}

/** Starts to film the canvas and the sound. It gives nothing where the browser cannot. `report` gets a line at the end. */
export function startVideo(
  canvas: HTMLCanvasElement,
  speakers: Speakers,
  name: string,
  report: (line: string) => void,
): Video | undefined {
  const format = FORMATS.find((each) => globalThis.MediaRecorder?.isTypeSupported(`video/${each}`));
  if (!format || !canvas.captureStream) return undefined;
  const type = `video/${format}`;
  const sound = speakers.tap();
  const stream = new MediaStream([...canvas.captureStream().getTracks(), ...(sound?.tracks ?? [])]);
  const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond: BITS_A_SECOND });
  const parts: Blob[] = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  // This follows an error too, so what was filmed before it is kept.
  recorder.onstop = () => {
    for (const track of stream.getTracks()) track.stop();
    sound?.close();
    const video = new Blob(parts);
    if (video.size === 0) return report('Nothing was filmed, so no video was saved.');
    download(`${name}.${format}`, video, type);
    report(`Saved ${name}.${format}.`);
  };
  // In parts, which the browser can move out of memory.
  recorder.start(1000);

  return {
    setHeld(held) {
      if (held && recorder.state === 'recording') recorder.pause();
      else if (!held && recorder.state === 'paused') recorder.resume();
    },
    stop: () => recorder.stop(),
  };
}
