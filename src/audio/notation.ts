const NOTE = /^([A-G])([#b]?)(\d)$/;
/** Each letter's position is its distance above C, in semitones. */
const OCTAVE = 'C D EF G A B';
const CONCERT_A = { hertz: 440, semitonesAboveC0: 57 };
const SOFT_HIT_GAIN = 0.45;

export interface Note {
  firstStep: number;
  steps: number;
  gain: number;
  /** Missing for a hit, which sounds at the layer's own pitch. */
  hertz?: number;
}

/** Splits lines of notation into steps. Bar lines are only for the reader. */
export function stepsOf(lines: string[]): string[] {
  return lines.flatMap((line) => line.split(/[\s|]+/)).filter((step) => step !== '');
}

export function isStep(step: string): boolean {
  return /^[xo.-]$/.test(step) || step.split('+').every((name) => NOTE.test(name));
}

export function semitonesToRatio(semitones: number): number {
  return 2 ** (semitones / 12);
}

function hertzOf(name: string): number {
  const accidental = Number(name[1] === '#') - Number(name[1] === 'b');
  const semitones = 12 * Number(name.at(-1)) + OCTAVE.indexOf(name[0]) + accidental;
  return CONCERT_A.hertz * semitonesToRatio(semitones - CONCERT_A.semitonesAboveC0);
}

/** Reads notes (`C#4`), chords (`C4+E4`), hard and soft hits (`x`, `o`), holds (`-`) and rests (`.`). */
export function notesOf(sequence: string[]): Note[] {
  return sequence.flatMap((step, firstStep): Note[] => {
    if (step === '.' || step === '-') return [];
    let steps = 1;
    while (sequence[firstStep + steps] === '-') steps++;
    if (step === 'x' || step === 'o') return [{ firstStep, steps, gain: step === 'x' ? 1 : SOFT_HIT_GAIN }];
    return step.split('+').map((name) => ({ firstStep, steps, gain: 1, hertz: hertzOf(name) }));
  });
}
