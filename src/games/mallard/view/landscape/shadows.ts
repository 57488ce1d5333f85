import type { Terrain } from '../../../../formats/terrain/schema';
import type { ReadonlyVec3 } from '../../../../math/vector';
import { chartShadeInSteps } from './charts';

/** Enough for every landscape of a hunt. An editor makes a new terrain with each stroke. */
const MOST_KEPT = 3;

/** Works out the shade charts of terrains a little at a time, and keeps the latest. */
export function createShadows(sun: ReadonlyVec3) {
  const jobs = new Map<Terrain, { steps: Generator<void, Uint8Array>; chart?: Uint8Array }>();
  return {
    /** Gives the chart, if it is finished within the time. */
    workOn(terrain: Terrain, milliseconds: number): Uint8Array | undefined {
      const job = jobs.get(terrain) ?? { steps: chartShadeInSteps(terrain, sun) };
      jobs.set(terrain, job);
      if (jobs.size > MOST_KEPT) jobs.delete([...jobs.keys()][0]);
      const deadline = performance.now() + milliseconds;
      while (!job.chart && performance.now() < deadline) job.chart = job.steps.next().value || undefined;
      return job.chart;
    },
  };
}
