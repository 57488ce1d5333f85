import { clamp } from '../../../math/scalar';
import { vec3 } from '../../../math/vector';
import type { Atmosphere, Colour } from '../../../view/lighting';
import { SIGHT } from '../level';

/** The glow at the end of the tunnel, at even steps along the journey: from plum in the leg to embers by the heart. */
const HAZES: readonly Colour[] = [
  [0.6, 0.04, 0.42],
  [0.85, 0.06, 0.3],
  [1, 0.17, 0.12],
  [1, 0.24, 0.08],
  [0.17, 0.005, 0.075],
];

/** `tint` moves the haze a share of the way to its colour at a point of the journey. */
export function createAtmosphere() {
  const haze: [number, number, number] = [...HAZES[0]];
  const wanted: [number, number, number] = [0, 0, 0];
  const atmosphere: Atmosphere = {
    sunDirection: [0.45, 0.7, 0.55],
    sunColour: [1.15, 1, 0.92],
    ambient: [0.14, 0.07, 0.16],
    rim: [0.9, 0.3, 0.35],
    haze,
    sight: SIGHT,
  };
  return {
    atmosphere,
    tint(progress: number, share: number): void {
      const place = progress * (HAZES.length - 1);
      const step = clamp(Math.floor(place), 0, HAZES.length - 2);
      vec3.lerp(haze, haze, vec3.lerp(wanted, HAZES[step], HAZES[step + 1], place - step), share);
    },
  };
}
