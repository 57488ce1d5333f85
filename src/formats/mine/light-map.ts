import { lerp } from '../../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../../math/vector';
import { indexMesh, meshSpace } from '../../space/mesh-space';
import { createCubeFinder } from './cube-finder';
import { CHANNELS, type LightLayer, type LightMap, paintTiles } from './light-atlas';
import { beamShare, mountOf } from './light-beams';
import { linkSeams } from './light-seams';
import { sampleSquare, shadowsOf } from './light-shadows';
import { createSpread } from './light-spread';
import { placeTexels } from './light-texels';
import { pointOnTile, stopsLight, type Tile, tileStarts, tilesOf, wallAt } from './light-tiles';
import { cubeOf, type Mine, NONE, textureOf } from './mine';
import type { Lamp, TextureName } from './schema';
import { pointAcross } from './spots';
import { findRibs } from './surfaces/ribs';
import { tabulateTiles } from './surfaces/tile-table';
import { meshOf } from './triangles';

export type { LightMap };

/** Texels along the edge of a tile: the first that keeps the mine within `MOST_TEXELS`, or else the last. */
const SPANS = [9, 5, 3, 2];
const MOST_TEXELS = 250_000;
/** The share of a lamp's light that comes off other walls, and so goes round corners. */
const BOUNCE = 0.07;
/** Beyond this share of its reach a lamp is too faint for the edges of its shadows to be traced. */
const SHARP_REACH = 0.6;
/** What a tight corner keeps of direct light, and of the rest. */
const NOOK_DIRECT = 0.6;
const NOOK_AMBIENT = 0.3;
/** Sides that shine act as lamps, this many units off the wall. */
const SHINE_LIFT = 3;
const SHINES: Partial<Record<TextureName, Pick<Lamp, 'colour' | 'reach'>>> = {
  lava: { colour: [1.1, 0.24, 0.04], reach: 23 },
  sky: { colour: [0.12, 0.18, 0.36], reach: 24 },
};

/** Steeper than that of moving lights, so that each lamp makes a pool with darkness round it. */
export function falloff(range: number, reach: number): number {
  const share = Math.max(1 - range / reach, 0);
  return share * share * (0.3 + share);
}

function lampsByCircuit(mine: Mine, tiles: readonly Tile[]): Map<string | undefined, Lamp[]> {
  const shining = tiles.flatMap((tile): Lamp[] => {
    const shine = mine.joins[tile.side] === NONE && SHINES[textureOf(mine, tile.side)];
    if (!shine) return [];
    const middle = pointOnTile(vector(), mine, tile, 0.5, 0.5);
    const [x, y, z] = vec3.scaleAndAdd(middle, middle, tile.normal, SHINE_LIFT);
    return [{ ...shine, at: [x, y, z] }];
  });
  const circuits = new Map<string | undefined, Lamp[]>([[undefined, shining]]);
  for (const lamp of mine.lamps) {
    const lamps = circuits.get(lamp.circuit) ?? [];
    lamps.push(lamp);
    circuits.set(lamp.circuit, lamps);
  }
  return circuits;
}

function createOven(mine: Mine, tiles: readonly Tile[], span: number) {
  const area = span * span;
  const starts = tileStarts(mine, tiles);
  const openness = mine.walls.map(({ startsOpen }) => +startsOpen);
  const blockers = tiles
    .map(({ side }) => side)
    .filter((side) => {
      const wall = wallAt(mine, side);
      return !wall || (stopsLight(wall) && !wall.startsOpen);
    });
  const space = meshSpace(indexMesh(meshOf(mine, blockers)));
  const { places, exposure, placeOf } = placeTexels(mine, tiles, span, space);
  const seams = linkSeams(mine, tiles, span);
  const cubeAt = createCubeFinder(mine);
  const spread = createSpread(mine);
  const light = new Float32Array(CHANNELS * area * tiles.length);
  const seen = new Float32Array(area);
  const touched = new Set<number>();
  let probes: LightLayer['probes'] = new Map();

  function addToProbe(cube: number, colour: readonly number[], share: number): void {
    const before = probes.get(cube);
    probes.set(
      cube,
      colour.map((part, index) => part * share + (before?.[index] ?? 0)),
    );
  }

  function lightTile(
    tile: number,
    { at: [lampX, lampY, lampZ], colour: [red, green, blue], reach }: Lamp,
    aim: ReadonlyVec3 | undefined,
  ): void {
    touched.add(tile);
    for (let place = 0, texel = tile * area; place < area; place++, texel++) {
      const x = lampX - places[3 * texel];
      const y = lampY - places[3 * texel + 1];
      const z = lampZ - places[3 * texel + 2];
      const range = Math.sqrt(x * x + y * y + z * z) + 1e-6;
      const strength = falloff(range, reach);
      const beam = aim ? beamShare(-(x * aim[0] + y * aim[1] + z * aim[2]) / range) : 1;
      const direct = strength * beam * seen[place] * lerp(NOOK_DIRECT, 1, exposure[texel]);
      const share = direct + BOUNCE * strength * lerp(NOOK_AMBIENT, 1, exposure[texel]);
      const pull = (direct * (red + green + blue)) / range;
      const first = CHANNELS * texel;
      light[first] += red * share;
      light[first + 1] += green * share;
      light[first + 2] += blue * share;
      light[first + 3] += x * pull;
      light[first + 4] += y * pull;
      light[first + 5] += z * pull;
    }
  }

  return {
    addLamp(lamp: Lamp): void {
      const aim = mountOf(space, lamp.at)?.aim;
      const shareSeen = shadowsOf(space, lamp.at);
      const count = spread.from(cubeAt(lamp.at), lamp.at, lamp.reach, openness);
      for (const cube of spread.cubes.subarray(0, count)) {
        const middle = pointAcross(mine, cube);
        const strength = falloff(vec3.distance(middle, lamp.at), lamp.reach);
        addToProbe(cube, lamp.colour, strength * (shareSeen(middle) + BOUNCE));
        for (let tile = starts[cube]; tile < starts[cube + 1]; tile++) {
          if (!spread.reaches(tiles[tile].side, lamp.at, lamp.reach)) continue;
          const isFaint = !spread.reaches(tiles[tile].side, lamp.at, SHARP_REACH * lamp.reach);
          sampleSquare(seen, span, isFaint ? 1 : 0, (place) =>
            shareSeen(placeOf(tile * area + place), isFaint),
          );
          lightTile(tile, lamp, aim);
        }
      }
    },

    addGlows(): void {
      for (const [cube, { glow }] of mine.cubes.entries()) addToProbe(cube, [1, 1, 1], glow);
      for (const [tile, { side }] of tiles.entries()) {
        const { glow } = mine.cubes[cubeOf(side)];
        touched.add(tile);
        for (let texel = tile * area; texel < (tile + 1) * area; texel++) {
          const share = glow * lerp(NOOK_AMBIENT, 1, exposure[texel]);
          for (let part = 0; part < 3; part++) light[CHANNELS * texel + part] += share;
        }
      }
    },

    /** Takes out all that was added since the last time, evened across the seams. */
    takeLayer(circuit: string | undefined): LightLayer {
      const layer: LightLayer = { circuit, tiles: new Map(), probes };
      const size = CHANNELS * area;
      for (const tile of touched) {
        const texels = light.slice(size * tile, size * (tile + 1));
        for (let at = 0, texel = tile * area; at < size; at += CHANNELS, texel++) {
          for (let other = seams[texel], count = 2; other !== texel; other = seams[other], count++) {
            for (let part = 0; part < CHANNELS; part++)
              texels[at + part] += (light[CHANNELS * other + part] - texels[at + part]) / count;
          }
        }
        layer.tiles.set(tile, texels);
      }
      for (const tile of touched) light.fill(0, size * tile, size * (tile + 1));
      touched.clear();
      probes = new Map();
      return layer;
    },
  };
}

/** Works out how the lamps light each side, with every wall as it stands at the start. */
export function bakeLight(mine: Mine): LightMap {
  const tiles = tilesOf(mine);
  const span = SPANS.find((each) => each * each * tiles.length <= MOST_TEXELS) ?? Math.min(...SPANS);
  const oven = createOven(mine, tiles, span);
  const layers = [...lampsByCircuit(mine, tiles)].map(([circuit, lamps]) => {
    if (circuit === undefined) oven.addGlows();
    for (const lamp of lamps) oven.addLamp(lamp);
    return oven.takeLayer(circuit);
  });

  const across = Math.ceil(Math.sqrt(tiles.length));
  const bytes = 4 * across * span * across * span;
  const atlas = { colours: new Uint8Array(bytes), directions: new Uint8Array(bytes) };
  const map = { span, across, layers, atlas, table: tabulateTiles(mine, tiles), ribs: findRibs(mine, tiles) };
  paintTiles(atlas, map, tiles.keys(), (circuit) => !mine.dark.includes(circuit));
  return map;
}
