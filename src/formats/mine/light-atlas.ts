/** A texel holds red, green and blue, and then the way to the light, weighted by their sum. */
export const CHANNELS = 6;
/** The atlas holds the fourth root of light as a share of this, which spends its levels on the dark. */
export const BRIGHTEST = 16;

/** What the lamps of one circuit add to the mine. */
export interface LightLayer {
  /** Absent for light that is always on. */
  circuit?: string;
  /** The texels of each tile that it reaches. */
  tiles: Map<number, Float32Array>;
  /** The light in the middle of each cube that it reaches. */
  probes: Map<number, number[]>;
}

/** The baked light of a mine. It is plain data, so that a worker can send it. */
export interface LightMap {
  /** Texels along each edge of a tile. The outermost lie on the edges of its side. */
  span: number;
  /** Tiles along each edge of the atlas, which holds those of `tilesOf` row by row. */
  across: number;
  layers: LightLayer[];
  /** The layers that are on at the start. */
  atlas: LightAtlas;
  /** What `tabulateTiles` and `findRibs` give. They are slow too, and so are made along with the light. */
  table: Float32Array;
  ribs: Uint8Array;
}

/** Two RGBA pictures. A direction is shorter where light comes from all round. */
export interface LightAtlas {
  colours: Uint8Array;
  directions: Uint8Array;
}

type IsLit = (circuit: string) => boolean;

const litLayers = ({ layers }: LightMap, isLit: IsLit) =>
  layers.filter(({ circuit }) => circuit === undefined || isLit(circuit));

/** Paints some tiles afresh, with the layers that are on. */
export function paintTiles(atlas: LightAtlas, map: LightMap, tiles: Iterable<number>, isLit: IsLit): void {
  const { span, across } = map;
  const sums = new Map([...tiles].map((tile) => [tile, [] as Float32Array[]]));
  for (const layer of litLayers(map, isLit))
    for (const [tile, texels] of layer.tiles) sums.get(tile)?.push(texels);

  const sum = new Float32Array(CHANNELS * span * span);
  for (const [tile, parts] of sums) {
    sum.fill(0);
    for (const part of parts) for (let at = 0; at < sum.length; at++) sum[at] += part[at];
    const corner = span * ((tile % across) + across * span * Math.floor(tile / across));
    for (let y = 0, at = 0; y < span; y++) {
      for (let x = 0; x < span; x++, at += CHANNELS) {
        const pixel = 4 * (corner + y * across * span + x);
        const perWeight = 127 / (sum[at] + sum[at + 1] + sum[at + 2] + 1e-9);
        for (let part = 0; part < 3; part++) {
          atlas.colours[pixel + part] =
            0.5 + 255 * Math.sqrt(Math.sqrt(Math.min(sum[at + part] / BRIGHTEST, 1)));
          atlas.directions[pixel + part] = 128 + sum[at + 3 + part] * perWeight;
        }
      }
    }
  }
}

/** The light in the middle of a cube, for the models in it. */
export function probeOf(map: LightMap, cube: number, isLit: IsLit): [number, number, number] {
  const sum: [number, number, number] = [0, 0, 0];
  for (const { probes } of litLayers(map, isLit))
    for (const [part, light] of probes.get(cube)?.entries() ?? []) sum[part] += light;
  return sum;
}
