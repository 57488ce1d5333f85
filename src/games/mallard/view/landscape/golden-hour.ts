import type { Atmosphere } from '../../../../view/lighting';

export const GOLDEN_HOUR: Atmosphere = {
  sunDirection: [0.4, 0.21, 0.89],
  sunColour: [2.1, 1.3, 0.6],
  ambient: [0.3, 0.33, 0.42],
  rim: [0.9, 0.55, 0.22],
  haze: [0.44, 0.27, 0.19],
  sight: 600,
};
