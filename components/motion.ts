import { vectorColumn } from './columns';

function pose(capacity: number) {
  return { position: vectorColumn(capacity), rotation: vectorColumn(capacity, 4) };
}

export function motionComponents(capacity: number) {
  return {
    Pose: pose(capacity),
    /** The pose as the tick began: where sweeps start, and what the view blends from. */
    PreviousPose: pose(capacity),
    Motion: {
      /** Units a second. */
      velocity: vectorColumn(capacity),
    },
    /** What a player or a mind wants of its motor and weapon for this tick. */
    Intent: {
      /** In the world's axes. Length 1 asks for top speed. */
      thrust: vectorColumn(capacity),
      /** Yaw, pitch and roll in radians. */
      turn: vectorColumn(capacity),
      firing: new Uint8Array(capacity),
      launching: new Uint8Array(capacity),
      jumping: new Uint8Array(capacity),
    },
    Turret: {},
    Spin: {
      /** Along the world axis that it tumbles about, and as long as its radians a second. */
      rate: vectorColumn(capacity),
    },
    Flier: { snaredUntilTick: new Uint32Array(capacity) },
    Walker: {
      isGrounded: new Uint8Array(capacity),
      /** How many it has taken. A foot falls at each whole number. */
      steps: new Float64Array(capacity),
    },
    Flocker: {
      /** From 0 to 1. It spreads from neighbour to neighbour, and fades. */
      panic: new Float32Array(capacity),
      /** How far through a wingbeat it is, from 0 to 1. */
      wingPhase: new Float32Array(capacity),
      /** The tangent of half its roll to the right. */
      bank: new Float32Array(capacity),
      /** The acceleration that it chose when it last looked about. */
      steering: vectorColumn(capacity),
    },
    Ballistic: { hasSplashed: new Uint8Array(capacity) },
    /** A box that falls and can be shoved. */
    LooseBox: { stirredTick: new Uint32Array(capacity) },
    /** It has stopped bouncing, bobbing or sliding, and is no longer moved. */
    Resting: {},
  };
}
