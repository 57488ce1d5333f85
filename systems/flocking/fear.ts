import type { ReadonlyVec3, Vec3 } from '../../src/math/vector';
import type { Scare } from '../../src/sim/world';

/** Units a second, each second, at the heart of a scare. */
const FLIGHT = 90;
/** The share of a neighbour's panic that can be caught. Below 1, every ripple dies out. */
const CONTAGION = 0.9;
/** Shares for each second: of the gap to a neighbour's panic, and of full panic. */
const CATCHING = 7;
const CALMING = 0.3;

/** Adds a swerve away from each scare that reaches a flocker, and tells whether any did. */
export function flee(steering: Vec3, position: ReadonlyVec3, scares: readonly Scare[]): boolean {
  let scared = false;
  for (let index = 0; index < scares.length; index++) {
    const { at, radius } = scares[index];
    const dx = position[0] - at[0];
    const dy = position[1] - at[1];
    const dz = position[2] - at[2];
    const squared = dx * dx + dy * dy + dz * dz;
    if (squared >= radius * radius) continue;
    scared = true;
    if (squared === 0) continue;
    const push = FLIGHT * (1 / Math.sqrt(squared) - 0.5 / radius);
    steering[0] += dx * push;
    steering[1] += dy * push;
    steering[2] += dz * push;
  }
  return scared;
}

/** A flocker's panic after some seconds among neighbours whose greatest is `alarm`. */
export function panicAfter(seconds: number, panic: number, alarm: number): number {
  const caught = Math.max(0, alarm * CONTAGION - panic) * CATCHING;
  return Math.max(0, panic + (caught - CALMING) * seconds);
}
