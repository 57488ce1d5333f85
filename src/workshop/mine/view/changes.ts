import { cubeOf, type Mine, NONE, type Side } from '../../../formats/mine/mine';

function looksAlike(then: Mine, old: Side, now: Mine, side: Side): boolean {
  if ((then.joins[old] === NONE) !== (now.joins[side] === NONE)) return false;
  if (then.wallIn[old] === NONE || now.wallIn[side] === NONE) return then.wallIn[old] === now.wallIn[side];
  const [before, after] = [then.walls[then.wallIn[old]], now.walls[now.wallIn[side]]];
  return before.kind === after.kind && before.lock === after.lock;
}

/** Edits keep the very points and textures that they do not change, whatever they renumber. */
function isSameCube(then: Mine, old: number, now: Mine, cube: number): boolean {
  const [before, after] = [then.cubes[old], now.cubes[cube]];
  if (before.texture !== after.texture) return false;
  for (let place = 0; place < 8; place++)
    if (then.corners[before.corners[place]] !== now.corners[after.corners[place]]) return false;
  for (let side = 6 * cube; cubeOf(side) === cube; side++)
    if (!looksAlike(then, 6 * old + (side % 6), now, side)) return false;
  return true;
}

/** Gives what tells, of any later mine, which cubes of this one it has `kept`, and which of its own are `fresh`. */
export function createComparer(then: Mine): (now: Mine) => { kept: Uint8Array; fresh: number[] } {
  const byFirstPoint = new Map<unknown, number[]>();
  for (const [cube, { corners }] of then.cubes.entries()) {
    const point = then.corners[corners[0]];
    if (!byFirstPoint.get(point)?.push(cube)) byFirstPoint.set(point, [cube]);
  }
  return (now) => {
    const kept = new Uint8Array(then.cubes.length);
    const fresh: number[] = [];
    for (const [cube, { corners }] of now.cubes.entries()) {
      const old = byFirstPoint
        .get(now.corners[corners[0]])
        ?.find((other) => isSameCube(then, other, now, cube));
      if (old === undefined) fresh.push(cube);
      else kept[old] = 1;
    }
    return { kept, fresh };
  };
}
