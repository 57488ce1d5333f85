import { Sketch } from '../../../hud/sketch';
import { INK } from '../../../hud/style';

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
