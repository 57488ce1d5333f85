import { describeMine, readMine } from '../formats/mine/read';
import { openFiles } from './level';

/** Checks a file and describes it, as JSON or for people. One that cannot be played is an error. */
export async function inspect(path: string, json?: boolean): Promise<string> {
  const [{ name, bytes }] = await openFiles(path);
  const description = describeMine(readMine(bytes, name));
  if (json) return JSON.stringify(description);
  const { vertices, segments, objects, problems } = description;
  return [
    `${JSON.stringify(description.name)}: a mine of ${segments} cubes, ${vertices} corners and ${objects} objects`,
    ...(problems.length > 0 ? problems.map((problem) => `Problem: ${problem}`) : ['No problems']),
  ].join('\n');
}
