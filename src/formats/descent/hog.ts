import { Cursor, startsWith } from './cursor';

const MOST_HOG_LEVELS = 250;
const MOST_ENTRIES = 100_000;

export interface HogEntry {
  name: string;
  /** A view of the archive's own. */
  bytes: Uint8Array;
}

export const isHog = (bytes: Uint8Array): boolean => startsWith(bytes, 'DHF') || startsWith(bytes, 'D2X');

/** The two games call theirs `levels1.rdl` and `d2leva-s.rl2`. */
const isSecret = ({ name }: HogEntry) => /^levels\d\.|[-_]s\d?\.|secret/i.test(name);
const seriesOf = ({ name }: HogEntry) => name.toLowerCase().replace(/\d+(?=\D*\.r..$)/, '#');
const numberOf = ({ name }: HogEntry) => Number(name.match(/\d+(?=\D*\.r..$)/i)?.[0] ?? 0);

/** The archive's own order, but that names which differ only by a number go by that, and secret levels go last. */
function inPlayingOrder(levels: HogEntry[]): HogEntry[] {
  const series = levels.map(seriesOf);
  const rankOf = (level: HogEntry) => series.indexOf(seriesOf(level));
  return levels.toSorted(
    (a, b) => +isSecret(a) - +isSecret(b) || rankOf(a) - rankOf(b) || numberOf(a) - numberOf(b),
  );
}

/** The levels in a HOG archive, not yet read. */
export function levelsInHog(bytes: Uint8Array, file: string): HogEntry[] {
  const cursor = new Cursor(bytes, file);
  const levels: HogEntry[] = [];
  cursor.skip(3);
  for (let entry = 0; cursor.at < bytes.length; entry++) {
    if (entry === MOST_ENTRIES) cursor.fail(`an archive may hold ${MOST_ENTRIES} files at most`);
    cursor.place = `the heading of entry ${entry}`;
    const shortName = cursor.text(13);
    const length = cursor.i32();
    if (length < 0 && !startsWith(bytes, 'D2X'))
      cursor.fail(`the archive is damaged: entry ${entry} claims ${length} bytes`);
    const name = length < 0 ? cursor.text(256) : shortName;
    cursor.place = `the entry ${JSON.stringify(name)}`;
    const start = cursor.skip(Math.abs(length));
    if (/\.(rdl|rl2)$/i.test(name)) levels.push({ name, bytes: bytes.subarray(start, cursor.at) });
  }
  if (levels.length === 0)
    cursor.fail('the archive holds no levels: none of its files is named *.rdl or *.rl2');
  cursor.limit(levels.length, MOST_HOG_LEVELS, 'levels');
  return inPlayingOrder(levels);
}
