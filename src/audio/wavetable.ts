import { type Layer, SAMPLE_RATE } from './recipe';

const TABLE_SIZE = 2048;
const MOST_HARMONICS = 64;

type PitchedWave = Exclude<Layer['wave'], 'noise'>;

const HARMONIC_STRENGTH = {
  sine: (harmonic: number) => Number(harmonic === 1),
  saw: (harmonic: number) => 1 / harmonic,
  square: (harmonic: number) => (harmonic % 2) / harmonic,
  triangle: (harmonic: number) => ((harmonic % 2) * (2 - (harmonic % 4))) / harmonic ** 2,
};

export const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, index) =>
  Math.sin((2 * Math.PI * index) / TABLE_SIZE),
);

const tables = new Map<string, Float32Array>();

/** One cycle of a wave, without the harmonics that would alias at the highest pitch it is to play. */
export function wavetable(wave: PitchedWave, highestHertz: number): Float32Array {
  const harmonics = Math.min(MOST_HARMONICS, Math.floor(SAMPLE_RATE / 2 / highestHertz));
  const key = `${wave} ${harmonics}`;
  const known = tables.get(key);
  if (known) return known;
  const table = new Float32Array(TABLE_SIZE);
  for (let harmonic = 1; harmonic <= harmonics; harmonic++) {
    const strength = Array.isArray(wave) ? wave[harmonic - 1] : HARMONIC_STRENGTH[wave](harmonic);
    if (!strength) continue;
    for (let index = 0; index < TABLE_SIZE; index++) {
      table[index] += strength * SINE[(index * harmonic) % TABLE_SIZE];
    }
  }
  tables.set(key, table);
  return table;
}

/** Reads a table at a phase in cycles, which may be negative or more than one. */
export function readTable(table: Float32Array, phase: number): number {
  const position = phase * TABLE_SIZE;
  const index = Math.floor(position);
  const before = table[index & (TABLE_SIZE - 1)];
  return before + (table[(index + 1) & (TABLE_SIZE - 1)] - before) * (position - index);
}
