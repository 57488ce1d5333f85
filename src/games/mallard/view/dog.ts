import dogBody from '../../../../assets/models/mallard/dog-body.model.json?glb';
import dogEar from '../../../../assets/models/mallard/dog-ear.model.json?glb';
import dogHead from '../../../../assets/models/mallard/dog-head.model.json?glb';
import dogJaw from '../../../../assets/models/mallard/dog-jaw.model.json?glb';
import dogLaughingEyes from '../../../../assets/models/mallard/dog-laughing-eyes.model.json?glb';
import dogShin from '../../../../assets/models/mallard/dog-shin.model.json?glb';
import dogSmugEyes from '../../../../assets/models/mallard/dog-smug-eyes.model.json?glb';
import dogTail from '../../../../assets/models/mallard/dog-tail.model.json?glb';
import dogThigh from '../../../../assets/models/mallard/dog-thigh.model.json?glb';
import { type ReadonlyQuat, rotation, turn } from '../../../math/rotation';
import { lerp, smoothstep } from '../../../math/scalar';
import { TAU } from '../../../math/trig';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../../../math/vector';
import type { ModelBatch } from '../../../view/model-batch';
import type { Painter } from '../../../view/painter';

export const DOG_MODELS = {
  dogBody,
  dogEar,
  dogHead,
  dogJaw,
  dogLaughingEyes,
  dogShin,
  dogSmugEyes,
  dogTail,
  dogThigh,
} as const;

type DogModels = Painter<keyof typeof DOG_MODELS>['models'];

interface Frame {
  position: ReadonlyVec3;
  facing: ReadonlyQuat;
}

interface DogPose extends Frame {
  /** The distance that it has run. */
  stride: number;
  /** In units a second. */
  speed: number;
  /** From all fours at 0 to helpless on its hind legs at 1. */
  laugh: number;
  clock: number;
}

/** The ground that one bound covers. */
const BOUND_LENGTH = 4.5;
/** In units a second. Any slower and its steps shorten. */
const GALLOP_SPEED = 9;
/** How far it rears to laugh, in radians. */
const REARING = 1.3;
// In radians a second.
const WAG_RATE = 15;
const PANT_RATE = 9;
const CHUCKLE_RATE = 30;
const BLINK_EVERY_SECONDS = 3.7;
const BLINK_SECONDS = 0.12;

// Each joint's place on the part that carries it.
const HIPS = vector(0, 0.84, -0.55);
const NECK = vector(0, 0.36, 1.1);
const JAW = vector(0, -0.04, 0.2);
const MOUTH = vector(0, -0.1, 0.52);
const TAIL = vector(0, 0.14, -0.18);
const KNEE = vector(0, -0.36, 0);
const EARS = [1, -1].map((side) => ({ side, at: vector(0.27 * side, 0.38, 0.03) }));

/** `lag` is in bounds. `laughing` is the pitch and outward roll of the thigh, and then of the shin. */
const LEGS = [
  { side: 1, at: vector(0.21, -0.07, 0.84), lag: 0.42, laughing: [-1, 0.75, 1.1, -1.15] },
  { side: -1, at: vector(-0.21, -0.07, 0.84), lag: 0.54, laughing: [0.3, 0.3, 1.55, -0.8] },
  { side: 1, at: vector(0.19, -0.07, 0), lag: 0, laughing: [-1, 0.2, -0.4, -0.2] },
  { side: -1, at: vector(-0.19, -0.07, 0), lag: 0.1, laughing: [-1, 0.2, -0.4, -0.2] },
];

const createJoint = () => ({ position: vector(), facing: rotation() });
type Joint = ReturnType<typeof createJoint>;

const body = createJoint();
const head = createJoint();
const limb = createJoint();
const offset = vector();
/** What every part moves to: shares of a gallop and a laugh, the bound's angle, and a shake from -1 to 1. */
const motion = { gallop: 0, laugh: 0, bound: 0, chuckle: 0 };

function pointOn(out: Vec3, frame: Frame, at: ReadonlyVec3): void {
  vec3.add(out, frame.position, vec3.transformQuat(offset, at, frame.facing));
}

/** Hangs a joint on its parent, which may be itself. It pitches first, and then rolls. */
function hinge(joint: Joint, parent: Frame, at: ReadonlyVec3, pitch: number, roll: number): Joint {
  pointOn(joint.position, parent, at);
  turn(joint.facing, turn(joint.facing, parent.facing, 0, pitch, 0), 0, 0, roll);
  return joint;
}

function draw(part: ModelBatch, { position, facing }: Frame): void {
  part.add(position, facing, 1);
}

function drawLegs(models: DogModels): void {
  const { gallop, laugh, bound } = motion;
  for (const { side, at, lag, laughing } of LEGS) {
    const step = bound - TAU * lag;
    const swing = 0.12 + gallop * (0.15 + 0.95 * Math.sin(step));
    // A leg folds while it swings forward.
    const fold = -0.2 - gallop * 1.3 * Math.max(0, Math.cos(step));
    hinge(limb, body, at, lerp(swing, laughing[0], laugh), side * laughing[1] * laugh);
    draw(models.dogThigh, limb);
    hinge(limb, limb, KNEE, lerp(fold, laughing[2], laugh), side * laughing[3] * laugh);
    draw(models.dogShin, limb);
  }
}

function drawHead(models: DogModels, clock: number): void {
  const { gallop, laugh, bound, chuckle } = motion;
  const nod = gallop * (0.16 * Math.cos(bound) - 0.1) + laugh * (0.12 + 0.07 * chuckle - REARING);
  const tilt = (1 - gallop) * 0.16 * Math.sin(1.3 * clock);
  draw(models.dogHead, hinge(head, body, NECK, nod, tilt));
  const eyesShut = laugh > 0.5 || clock % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - BLINK_SECONDS;
  draw(eyesShut ? models.dogLaughingEyes : models.dogSmugEyes, head);

  const gape = lerp(0.28 + 0.06 * Math.sin(PANT_RATE * clock), 0.42 + 0.16 * chuckle, laugh);
  draw(models.dogJaw, hinge(limb, head, JAW, -gape, 0));

  const stream = gallop * (1 + 0.45 * Math.sin(bound - 1));
  const flap = 0.3 + gallop * (0.35 + 0.3 * Math.cos(bound)) + laugh * (0.15 - 0.14 * chuckle);
  for (const { side, at } of EARS) draw(models.dogEar, hinge(limb, head, at, -stream, side * flap - tilt));
}

/** `pose.position` is on the ground under it. Writes where its mouth is to `mouth`. */
export function drawDog(models: DogModels, pose: DogPose, mouth: Vec3): void {
  const { clock } = pose;
  motion.laugh = smoothstep(0, 1, pose.laugh);
  motion.gallop = Math.min(pose.speed / GALLOP_SPEED, 1) * (1 - motion.laugh);
  motion.bound = (TAU * pose.stride) / BOUND_LENGTH;
  motion.chuckle = Math.sin(CHUCKLE_RATE * clock);
  const { gallop, laugh, bound, chuckle } = motion;
  const wag = Math.sin(WAG_RATE * clock) * (1 - 0.7 * gallop);

  hinge(body, pose, HIPS, laugh * (REARING + 0.025 * chuckle) - 0.16 * gallop * Math.cos(bound), 0.03 * wag);
  body.position[1] += gallop * (0.04 - 0.14 * Math.sin(bound)) + laugh * (0.025 * chuckle - 0.06);
  draw(models.dogBody, body);
  draw(models.dogTail, hinge(limb, body, TAIL, 0.8 * gallop - 0.7 * laugh, 0.7 * wag));
  drawLegs(models);
  drawHead(models, clock);
  pointOn(mouth, head, MOUTH);
}
