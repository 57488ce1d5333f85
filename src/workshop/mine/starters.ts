import { parseMineFile, type Side, sideNumber } from '../../formats/mine/mine';
import type { MineFile, SIDES, TextureName } from '../../formats/mine/schema';
import { paint, withCorners } from './edits/cubes';
import { addExit, addLamp, type Light, placeThing, setWall, type ThingKind } from './edits/fittings';
import { CUBE_SIZE, sideCentre } from './edits/geometry';
import { added } from './edits/lists';

type Block = readonly [x: number, y: number, z: number];

export const WARM_LIGHT: Light = { colour: [3, 1.9, 0.9], reach: 36 };
const COOL_LIGHT: Light = { colour: [0.9, 1.5, 3], reach: 36 };
/** Cubes pass this on to those dug from them, so a mine with no lamps can still be flown. */
const GLOW = 0.25;

const cornersOfBlock = (block: Block) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((place) =>
    block.map((part, axis) => CUBE_SIZE * (part + ((place >> axis) & 1) - 0.5)),
  );

/** One cube, with the start in it. */
export function bareMine(name: string): MineFile {
  const cubes = [{ corners: [0, 1, 2, 3, 4, 5, 6, 7], texture: 'plate', glow: GLOW }];
  const objects = [{ kind: 'start', at: [0, 0, 0] }];
  return parseMineFile({ version: 1, name, corners: cornersOfBlock([0, 0, 0]), cubes, objects }, name);
}

const HALL = [4, 5, 6].flatMap((z) => [-1, 0, 1].flatMap((x) => [0, 1].map((y): Block => [x, y, z])));
// biome-ignore format: a room to a line
const ROOMS: [place: string, TextureName, Block[]][] = [
  ['Pithead', 'plate', [[0, 0, 1], [0, 0, 2], [0, 0, 3]]],
  ['Key Store', 'ore', [[1, 0, 1], [2, 0, 1]]],
  ['Reactor Hall', 'rock', HALL],
];

/** A key, its door, a reactor with a guard, and an exit. */
export function smallMine(name: string): MineFile {
  let mine = bareMine(name);
  const blocks = ['0,0,0'];
  for (const [place, texture, room] of ROOMS) {
    for (const block of room) {
      const [grown, corners] = withCorners(mine, cornersOfBlock(block));
      mine = added(grown, 'cubes', { corners, texture, glow: GLOW, place });
      blocks.push(String(block));
    }
  }
  const sideOf = (block: Block, side: (typeof SIDES)[number]) =>
    sideNumber({ cube: blocks.indexOf(String(block)), side });
  const middle = (side: Side) => ({ side, at: sideCentre(mine, side) });
  const put = (kind: ThingKind, block: Block) => placeThing(mine, middle(sideOf(block, 'floor')), kind)[0];

  for (const z of [0, 1, 2, 3]) mine = paint(mine, [sideOf([0, 0, z], 'floor')], 'tread');
  mine = setWall(mine, sideOf([0, 0, 3], 'north'), { kind: 'door', lock: 'blue' });
  mine = put('blue-key', [2, 0, 1]);
  mine = put('reactor', [0, 0, 6]);
  mine = put('drone', [1, 0, 5]);
  mine = put('shield', [0, 0, 2]);
  mine = addLamp(mine, middle(sideOf([0, 0, 1], 'ceiling')), WARM_LIGHT);
  mine = addLamp(mine, middle(sideOf([2, 0, 1], 'ceiling')), COOL_LIGHT);
  mine = addLamp(mine, middle(sideOf([0, 1, 5], 'ceiling')), WARM_LIGHT);
  return addExit(mine, sideOf([1, 0, 5], 'east'));
}
