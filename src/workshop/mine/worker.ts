import { expose } from 'comlink';
import { bakeLight, type LightMap } from '../../formats/mine/light-map';
import { assembleMine } from '../../formats/mine/mine';
import { findProblems } from '../../formats/mine/problems';
import type { MineFile } from '../../formats/mine/schema';

const api = {
  findProblems: (file: MineFile) => findProblems(assembleMine(file)),

  /** With every circuit on, and at least some glow in each cube. Nothing will switch, so the layers stay here. */
  bakeLight(file: MineFile, leastGlow: number): LightMap {
    const cubes = file.cubes.map((cube) => ({ ...cube, glow: Math.max(cube.glow, leastGlow) }));
    return { ...bakeLight(assembleMine({ ...file, cubes, dark: [] })), layers: [] };
  },
};

export type MineWorker = typeof api;
expose(api);
