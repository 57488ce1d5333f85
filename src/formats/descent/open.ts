import type { Mine } from '../mine/mine';
import { describeMine, type MineDescription } from '../mine/read';
import { convertLevel } from './convert';
import { isHog, levelsInHog } from './hog';
import { isLevel, readLevel } from './level';

/** A level that is read only when it is wanted. */
export interface DescentLevel {
  name: string;
  toMine(): Mine;
  /** With the file's own counts, which take in what a mine has no use for. */
  describe(): MineDescription;
  /** Why it cannot be read, if it cannot. */
  damage(): string | undefined;
}

export const isDescent = (bytes: Uint8Array): boolean => isLevel(bytes) || isHog(bytes);

function levelIn(bytes: Uint8Array, name: string, file: string): DescentLevel {
  function open() {
    const level = readLevel(bytes, file);
    return { level, ...convertLevel(level, name.replace(/\.\w+$/, '') || 'Untitled') };
  }
  return {
    name,
    toMine: () => open().mine,
    damage() {
      try {
        readLevel(bytes, file);
        return undefined;
      } catch (error) {
        return (error as Error).message;
      }
    },
    describe() {
      const { level, mine, problems } = open();
      const description = describeMine(mine);
      return {
        ...description,
        vertices: level.vertices.length,
        segments: level.segments.length,
        objects: level.objects.length,
        problems: [...problems, ...description.problems],
      };
    },
  };
}

/** The one level in an RDL or RL2 file, or those in a HOG archive in the order played. */
export function openDescent(bytes: Uint8Array, file: string): DescentLevel[] {
  if (!isHog(bytes)) return [levelIn(bytes, file, file)];
  return levelsInHog(bytes, file).map((entry) => levelIn(entry.bytes, entry.name, `${file}: ${entry.name}`));
}
