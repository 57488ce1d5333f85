import { clamp } from '../src/math/scalar';
import { type ReadonlyVec3, type Vec3, vec3 } from '../src/math/vector';

/** Something that restraints push. They change either its position or its velocity. */
export interface Load {
  /** One over its mass, or 0 if nothing moves it. */
  give: number;
  /** The sum of what each of its restraints does to it. */
  readonly change: Vec3;
  /** How much its restraints lie along each axis, all told. */
  readonly crowding: Vec3;
}

/** It pushes two loads apart along a normal, equally and oppositely, until their changes differ by `need`. */
export interface Restraint<Of extends Load = Load> {
  readonly first: Of;
  readonly second: Of;
  readonly normal: ReadonlyVec3;
  readonly need: number;
  readonly mostPush: number;
  leastPush: number;
  push: number;
  /** The push being tried, which runs ahead the way that `push` is heading. */
  trial: number;
  /** How far one unit of push parts the loads, if all their other restraints push as well. */
  yielding: number;
}

/** After so many rounds no push is taken back, so that the rest can go to making room. */
const FREE_ROUNDS = 80;
const MOST_ROUNDS = 140;
/** Units, or units a second. */
const NEAR_ENOUGH = 1e-5;

export function restrain<Of extends Load>(
  first: Of,
  second: Of,
  normal: ReadonlyVec3,
  need: number,
  mostPush = Infinity,
): Restraint<Of> {
  return { first, second, normal, need, mostPush, leastPush: 0, push: 0, trial: 0, yielding: 0 };
}

/** How much more a restraint needs than it has. Below zero, it is slack. */
export function shortfallOf({ first, second, normal, need }: Restraint): number {
  return need + vec3.dot(first.change, normal) - vec3.dot(second.change, normal);
}

/** Restraints that pull the same way share the work, or a crate on four others would leap off them. */
function shareOut(loads: readonly Load[], restraints: readonly Restraint[]): void {
  for (const { crowding } of loads) vec3.zero(crowding);
  for (const { first, second, normal } of restraints) {
    for (let axis = 0; axis < 3; axis++) {
      first.crowding[axis] += Math.abs(normal[axis]);
      second.crowding[axis] += Math.abs(normal[axis]);
    }
  }
  for (const restraint of restraints) {
    const { first, second, normal } = restraint;
    restraint.yielding = 0;
    for (let axis = 0; axis < 3; axis++) {
      const crowding = first.give * first.crowding[axis] + second.give * second.crowding[axis];
      restraint.yielding += Math.abs(normal[axis]) * crowding;
    }
  }
}

/** Sums the changes that the pushes make. `lead` is the share of each trial's head start to keep. */
function sumChanges(loads: readonly Load[], restraints: readonly Restraint[], lead: number): void {
  for (const { change } of loads) vec3.zero(change);
  for (const restraint of restraints) {
    const { first, second, normal, push } = restraint;
    const trial = push + lead * (restraint.trial - push);
    restraint.trial = trial;
    for (let axis = 0; axis < 3; axis++) {
      first.change[axis] -= normal[axis] * trial * first.give;
      second.change[axis] += normal[axis] * trial * second.give;
    }
  }
}

/**
 * Sets each load's `change`. In each round every restraint chooses its push from the state before any of
 * them did, and the changes are summed, so their order does not matter. Later rounds pass a push along a
 * row or down a stack, which Nesterov's momentum speeds up. Restraints that share no load need only one.
 */
export function settle(loads: readonly Load[], restraints: readonly Restraint[]): void {
  shareOut(loads, restraints);
  let run = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    sumChanges(loads, restraints, run > 1 ? (run - 1) / (run + 2) : 0);
    let worst = 0;
    let progress = 0;
    for (const restraint of restraints) {
      const { push, trial, yielding, mostPush } = restraint;
      if (round <= FREE_ROUNDS) restraint.leastPush = round === FREE_ROUNDS ? push : 0;
      const next = clamp(trial + shortfallOf(restraint) / yielding, restraint.leastPush, mostPush);
      const correction = (next - trial) * yielding;
      worst = Math.max(worst, Math.abs(correction));
      progress += correction * (next - push);
      restraint.trial = next + (next - push);
      restraint.push = next;
    }
    if (worst < NEAR_ENOUGH) break;
    // Momentum that has carried the pushes too far begins again.
    run = progress < 0 ? 0 : run + 1;
  }
  sumChanges(loads, restraints, 0);
}
