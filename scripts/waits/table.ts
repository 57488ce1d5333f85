import type { Site } from '../browser';

/** In milliseconds. Several times are of a thing that is done again and again. */
export interface Times {
  clock?: number;
  processor?: number | number[];
}

export interface Setting {
  site: Site;
  /** For files that are needed only meanwhile. */
  folder: string;
  report(wait: string, times: Times): void;
}

/** Groups of rows, by name. */
export type Waits = Record<string, (setting: Setting) => Promise<void>>;

const WIDTHS = [14, 58, 9, 13];

function printCells(cells: string[]): void {
  const padded = cells.map((cell, at) => (at < 2 ? cell.padEnd(WIDTHS[at]) : cell.padStart(WIDTHS[at])));
  console.log(`| ${padded.join(' | ')} |`);
}

/** Of several times, the median and the 95th percentile. */
function written(times: Times['processor']): string {
  if (times === undefined) return '';
  if (typeof times === 'number') return Math.round(times).toLocaleString('en');
  const sorted = times.toSorted((one, other) => one - other);
  return [0.5, 0.95].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)).join(', ');
}

export function printHeading(): void {
  printCells(['Name', 'Wait', 'Clock, ms', 'Processor, ms']);
  printCells(WIDTHS.map((width, at) => (at < 2 ? '' : ':').padStart(width, '-')));
}

export function printRow(name: string, wait: string, { clock, processor }: Times): void {
  printCells([name, wait, written(clock), written(processor)]);
}
