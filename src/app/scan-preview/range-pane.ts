import type { IntensityRange } from '../../formats/scan/volume';
import { clamp, lerp } from '../../math/scalar';
import { element } from '../dom';
import { onDrag, sharesOf } from './drag';
import type { Histogram } from './histogram';

export interface RangePane {
  pane: HTMLElement;
  show(range: IntensityRange): void;
}

type End = keyof IntensityRange;

const ENDS = {
  least: { label: 'From', name: 'Lowest intensity' },
  most: { label: 'to', name: 'Highest intensity' },
};
/** Presses of an arrow key from one side of the histogram to the other. */
const KEY_STEPS = 400;
const TICKS = 5;

/** The counts on a logarithmic scale, as a CSS polygon. */
function outlineOf(counts: Uint32Array): string {
  const top = Math.log1p(Math.max(1, ...counts));
  const corners = Array.from(counts, (count, bin) =>
    [-0.5, 0.5].map(
      (side) => `${(100 * (bin + side)) / (counts.length - 1)}% ${100 - (100 * Math.log1p(count)) / top}%`,
    ),
  );
  return `polygon(0 100%, ${corners.join()}, 100% 100%)`;
}

/** Round numbers within a span, each with its share of the way along. */
function ticksOf({ least, most }: IntensityRange): HTMLElement[] {
  const rough = (most - least) / TICKS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((times) => times * power >= 0.7 * rough) ?? 10);
  const first = Math.ceil(least / gap);
  return Array.from({ length: Math.floor(most / gap) - first + 1 }, (_, index) => {
    const value = (first + index) * gap;
    const tick = element('span', {}, String(Number(value.toPrecision(12))));
    tick.style.left = `${(100 * (value - least)) / (most - least)}%`;
    return tick;
  });
}

/** A histogram whose range can be dragged, moved by keys, or typed. */
export function createRangePane(
  { span, counts, extremes, isCt }: Histogram,
  onChange: (range: IntensityRange) => void,
): RangePane {
  const width = span.most - span.least;
  const decimals = clamp(Math.ceil(-Math.log10(width / KEY_STEPS)), 0, 100);
  const rounded = (value: number, more = 0) => Number(value.toFixed(Math.min(100, decimals + more)));
  const shareOf = (value: number) => clamp((value - span.least) / width, 0, 1);
  let range = span;

  /** An end that meets the other pushes it along. */
  function move(end: End, value: number): void {
    const other = end === 'least' ? Math.max(range.most, value) : Math.min(range.least, value);
    onChange({ least: other, most: other, [end]: value });
  }

  function moveTo(end: End, share: number): void {
    if (share <= 0) move(end, extremes.least);
    else if (share >= 1) move(end, end === 'most' ? extremes.most : Math.min(span.most, extremes.most));
    else move(end, rounded(lerp(span.least, span.most, share)));
  }

  const ends = (['least', 'most'] as const).map((end) => {
    const { label, name } = ENDS[end];
    const slider = element('input', {
      type: 'range',
      className: 'unseen',
      max: String(KEY_STEPS),
      ariaLabel: name,
    });
    const number = element('input', { type: 'number', step: 'any', ariaLabel: name });
    slider.oninput = () => moveTo(end, slider.valueAsNumber / KEY_STEPS);
    number.onchange = () =>
      move(end, Number.isFinite(number.valueAsNumber) ? number.valueAsNumber : range[end]);
    const handle = element('label', { className: `handle ${end}` }, slider);
    return { end, slider, number, handle, field: element('label', {}, label, number) };
  });
  const bars = element('div', { className: 'bars' });
  bars.style.clipPath = outlineOf(counts);
  const plot = element('div', { className: 'plot' }, bars, ...ends.map(({ handle }) => handle));
  onDrag(plot, (press) => {
    const [pressed] = sharesOf(plot, press);
    const middle = (shareOf(range.least) + shareOf(range.most)) / 2;
    const { end, slider } = ends[pressed < middle || middle === 1 ? 0 : 1];
    press.preventDefault();
    slider.focus();
    return (moved) => moveTo(end, sharesOf(plot, moved)[0]);
  });

  const heading = element('h3', {}, isCt ? 'Intensity, HU' : 'Intensity');
  return {
    pane: element(
      'section',
      { className: 'pane range', ariaLabel: 'Range of intensities' },
      element('header', {}, heading, ...ends.map(({ field }) => field)),
      plot,
      element('div', { className: 'ticks', ariaHidden: 'true' }, ...ticksOf(span)),
    ),
    show(next) {
      range = next;
      for (const { end, slider, number } of ends) {
        plot.style.setProperty(`--${end}`, `${100 * shareOf(range[end])}%`);
        slider.valueAsNumber = KEY_STEPS * shareOf(range[end]);
        number.value = String(rounded(range[end], 1));
        slider.ariaValueText = number.value;
      }
    },
  };
}
