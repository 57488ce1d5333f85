import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import type { LightMap } from '../../../../formats/mine/light-map';
import { tileStarts, tilesOf } from '../../../../formats/mine/light-tiles';
import { type Mine, NONE } from '../../../../formats/mine/mine';
import { PASSES, type Pass, passOf } from '../../../../formats/mine/surfaces/tile-table';
import type { Colour, Lighting } from '../../../../view/lighting';
import type { Quads } from '../../../../view/quads';
import { showBakedLight } from './baked-light';
import { tableFor, tableTexture } from './data-texture';
import { createLightLists } from './light-lists';
import { bakeTextures, createBatch, loadMaterials, type Textures } from './passes';

interface WallsFrame {
  /** By cube. */
  visible: Uint8Array;
  /** By wall, from 0 when shut to 1 when gone. */
  openness: ArrayLike<number>;
  isLit(circuit: string): boolean;
  /** How red the light is, from 0 to 1. */
  alarm: number;
}

/** Every opaque side of a mine, and every grating. */
export interface Walls {
  textures: Textures;
  /** Replaces the last mine, and frees it. */
  show(mine: Mine, lightMap: LightMap): void;
  /** Call it once the frame's lights have all been added. */
  draw(frame: WallsFrame): void;
  /** The baked light in the middle of a cube, with the circuits as last drawn. */
  lightIn(cube: number): Colour;
}

const UNLIT: Colour = [0, 0, 0];

function showMine(scene: Scene, materials: Record<Pass, ShaderMaterial>, mine: Mine, map: LightMap) {
  const tiles = tilesOf(mine);
  const starts = tileStarts(mine, tiles);
  const passes = tiles.map((tile) => passOf(mine, tile));
  const { ribs } = map;
  const batches = PASSES.map((pass) => {
    const most = pass === 'rib' ? 2 * tiles.length : passes.filter((each) => each === pass).length;
    return createBatch(materials[pass], pass, most);
  });
  const batchOf = passes.map((pass) => batches[PASSES.indexOf(pass)]);
  const ribBatch = batches[PASSES.indexOf('rib')];
  const baked = showBakedLight(scene, mine, map);
  const lists = createLightLists(mine, tiles);
  const rows = tableFor(map.table.length);
  rows.set(map.table);
  const tileTexture = tableTexture(scene, rows);
  let lightTexture = tableTexture(scene, lists.table);
  const alarm = [0];

  function bind(): void {
    for (const material of Object.values(materials)) {
      material.setTexture('tiles', tileTexture).setTexture('lights', lightTexture);
      material.setTexture('bakedColours', baked.colours).setTexture('bakedDirections', baked.directions);
      material.setArray2('atlas', [map.span, map.across]).setFloats('alarm', alarm);
    }
  }
  bind();

  function sendLights({ visible, openness }: WallsFrame, { everyLight }: Lighting): void {
    const { table } = lists;
    if (lists.gather(everyLight, visible, openness) === 0) return;
    if (lists.table === table) {
      lightTexture.update(table);
      return;
    }
    lightTexture.dispose();
    lightTexture = tableTexture(scene, lists.table);
    bind();
  }

  function add({ data, claim }: Quads, tile: number, opennessOrEdge: number): void {
    const at = claim();
    data[at] = tile;
    data[at + 1] = lists.firsts[tile];
    data[at + 2] = lists.counts[tile];
    data[at + 3] = opennessOrEdge;
  }

  return {
    map,
    lightIn: baked.lightIn,
    draw(frame: WallsFrame, lighting: Lighting): void {
      alarm[0] = frame.alarm;
      baked.follow(frame.isLit);
      sendLights(frame, lighting);
      for (let cube = 0; cube < mine.cubes.length; cube++) {
        if (!frame.visible[cube]) continue;
        for (let tile = starts[cube]; tile < starts[cube + 1]; tile++) {
          const wall = mine.wallIn[tiles[tile].side];
          add(batchOf[tile], tile, wall === NONE ? 0 : frame.openness[wall]);
          for (let edge = 0; ribs[tile] >> edge; edge++)
            if ((ribs[tile] >> edge) & 1) add(ribBatch, tile, edge);
        }
      }
      for (let pass = 0; pass < batches.length; pass++) batches[pass].flush();
    },
    dispose(): void {
      for (const owned of [...batches.map(({ mesh }) => mesh), baked, tileTexture, lightTexture])
        owned.dispose();
    },
  };
}

export async function loadWalls(scene: Scene, lighting: Lighting): Promise<Walls> {
  const textures = await bakeTextures(scene);
  const materials = await loadMaterials(lighting, textures);
  let shown: ReturnType<typeof showMine> | undefined;
  return {
    textures,
    show(mine, lightMap) {
      if (shown?.map === lightMap) return;
      shown?.dispose();
      shown = showMine(scene, materials, mine, lightMap);
    },
    draw: (frame) => shown?.draw(frame, lighting),
    lightIn: (cube) => shown?.lightIn(cube) ?? UNLIT,
  };
}
