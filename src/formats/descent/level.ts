import { MOST_FITTINGS } from '../mine/schema';
import { Cursor, startsWith } from './cursor';
import { readMatcen, readObject, readTargets, readTrigger, readWall, type Versions } from './records';
import { readGeometry } from './segments';

const LAST_VERSION = 27;
const GAME_DATA_MARK = 0x6705;
const USUAL_COUNTDOWN = 30;
/** Bytes. */
const LONGEST = { palette: 256, name: 36 };

/** A level as its file has it: left-handed, and in its own units. */
export type Level = ReturnType<typeof readLevel>;

export const isLevel = (bytes: Uint8Array): boolean => startsWith(bytes, 'LVLP');

function readGameData(cursor: Cursor, version: number) {
  if (cursor.u16() !== GAME_DATA_MARK)
    cursor.fail('the file is damaged: its game data is not where its header says');
  const versions: Versions = { version, gameVersion: cursor.u16() };
  cursor.skip(31);
  const rowCount = 7 + (versions.gameVersion >= 29 ? 2 : 0) + (version >= 16 ? 1 : 0);
  const [objects, walls, , triggers, , reactorTargets, matcens] = cursor.list(rowCount, () =>
    cursor.list(3, cursor.i32),
  );
  if (version >= 27) cursor.skip(16);
  const name = cursor.line(LONGEST.name);

  function table<Row>(
    [offset, count]: number[],
    what: string,
    read: (cursor: Cursor, versions: Versions) => Row,
  ): Row[] {
    if (offset === -1 || cursor.limit(count, MOST_FITTINGS, `${what}s`) === 0) return [];
    cursor.seek(offset, `the ${what}s`);
    return cursor.list(count, (index) => {
      cursor.place = `${what} ${index}`;
      return read(cursor, versions);
    });
  }
  return {
    ...versions,
    name,
    objects: table(objects, 'object', readObject),
    walls: table(walls, 'wall', readWall),
    triggers: table(triggers, 'trigger', readTrigger),
    // There is one list, whatever an editor gives as the count.
    reactorTargets: table([reactorTargets[0], Math.min(reactorTargets[1], 1)], 'reactor target', () =>
      readTargets(cursor, cursor.i16()),
    ).flat(),
    matcens: table(matcens, 'generator', readMatcen),
  };
}

/** Reads an RDL or RL2 level. An error names the file, the place in it and the cause. */
export function readLevel(bytes: Uint8Array, file: string) {
  const cursor = new Cursor(bytes, file);
  if (bytes.length === 0) cursor.fail('the file is empty');
  if (cursor.text(4) !== 'LVLP') cursor.fail('this is no Descent level: it does not start with "LVLP"');
  const [version, geometryOffset, gameDataOffset] = cursor.list(3, cursor.i32);
  if (version < 1 || version > LAST_VERSION)
    cursor.fail(`the level has version ${version}, and only 1 to ${LAST_VERSION} are known`);
  if (version >= 8) cursor.skip(7);
  if (version < 5) cursor.skip(4);
  if (version >= 2) cursor.line(LONGEST.palette);
  const countdown = version >= 3 ? cursor.i32() : USUAL_COUNTDOWN;

  cursor.seek(geometryOffset, 'the geometry');
  const geometry = readGeometry(cursor, version);
  cursor.seek(gameDataOffset, 'the game data');
  return {
    countdown: countdown > 0 ? countdown : USUAL_COUNTDOWN,
    ...geometry,
    ...readGameData(cursor, version),
  };
}
