import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import { type LightMap, paintTiles, probeOf } from '../../../../formats/mine/light-atlas';
import type { Mine } from '../../../../formats/mine/mine';
import type { Colour } from '../../../../view/lighting';

/** A light map as its circuits now stand. The map itself is left as it was baked. */
export function showBakedLight(scene: Scene, mine: Mine, map: LightMap) {
  const size = map.across * map.span;
  const atlas = { colours: map.atlas.colours.slice(), directions: map.atlas.directions.slice() };
  const [colours, directions] = [atlas.colours, atlas.directions].map((pixels) =>
    RawTexture.CreateRGBATexture(pixels, size, size, scene, false, false, RawTexture.BILINEAR_SAMPLINGMODE),
  );
  colours.anisotropicFilteringLevel = directions.anisotropicFilteringLevel = 1;
  const dark = new Set(mine.dark);
  const isOn = (circuit: string) => !dark.has(circuit);
  const probes: (Colour | undefined)[] = mine.cubes.map(() => undefined);

  return {
    colours,
    directions,
    lightIn(cube: number): Colour {
      probes[cube] ??= probeOf(map, cube, isOn);
      return probes[cube];
    },
    follow(isLit: (circuit: string) => boolean): void {
      for (let index = 0; index < map.layers.length; index++) {
        const { circuit, tiles } = map.layers[index];
        if (circuit === undefined || isLit(circuit) === isOn(circuit)) continue;
        if (!dark.delete(circuit)) dark.add(circuit);
        paintTiles(atlas, map, tiles.keys(), isOn);
        probes.fill(undefined);
        colours.update(atlas.colours);
        directions.update(atlas.directions);
      }
    },
    dispose(): void {
      colours.dispose();
      directions.dispose();
    },
  };
}
