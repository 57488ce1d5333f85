import type { PartFile } from '../../formats/model/schema';

/** What the Add tool offers. Each stands on its origin and points along +Z, which is turned away from what it is put on. */
export const SHAPES: Record<string, PartFile['shape']> = {
  ball: { kind: 'globe', radius: 0.16, sides: 14 },
  box: { kind: 'box', size: [0.28, 0.28, 0.28], bevel: 0.02, steps: 1 },
  cone: {
    kind: 'lathe',
    profile: [
      [0, -0.04],
      [0.14, -0.04],
      [0.138, -0.03],
      [0, 0.4],
    ],
    sides: 12,
  },
  cylinder: {
    kind: 'lathe',
    profile: [
      [0, -0.04],
      [0.11, -0.04],
      [0.12, -0.03],
      [0.12, 0.29],
      [0.11, 0.3],
      [0, 0.3],
    ],
    sides: 12,
  },
  ring: { kind: 'torus', radius: 0.18, thickness: 0.05, sides: 8, steps: 18 },
  horn: {
    kind: 'tube',
    path: [
      [0, 0, -0.05],
      [0, 0.04, 0.25],
      [0, 0.25, 0.45],
    ],
    radii: [0.08, 0.06, 0.01],
    sides: 8,
    steps: 8,
  },
  fin: {
    kind: 'sheet',
    rows: [
      [
        [-0.2, 0, -0.05],
        [0, 0.03, -0.05],
        [0.2, 0, -0.05],
      ],
      [
        [-0.18, 0, 0.3],
        [0, 0.04, 0.35],
        [0.18, 0, 0.3],
      ],
      [
        [-0.05, 0, 0.6],
        [0, 0.01, 0.65],
        [0.05, 0, 0.6],
      ],
    ],
    sides: 4,
    steps: 5,
  },
  group: undefined,
};
