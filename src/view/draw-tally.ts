import type { Engine } from '@babylonjs/core/Engines/engine';

export interface DrawTally {
  calls: number;
  triangles: number;
}

/** Counts what the latest frame drew. Babylon's own counters miss shadows, full-screen passes and sprites. */
export function tallyDraws(engine: Engine): Readonly<DrawTally> {
  const tally = { calls: 0, triangles: 0 };
  engine.onBeginFrameObservable.add(() => {
    tally.calls = tally.triangles = 0;
  });
  for (const name of ['drawElementsType', 'drawArraysType'] as const) {
    const draw = engine[name].bind(engine);
    engine[name] = (fillMode, first, corners, instances) => {
      tally.calls += 1;
      tally.triangles += (corners / 3) * (instances || 1);
      draw(fillMode, first, corners, instances);
    };
  }
  return tally;
}
