import type { Components } from '../../components';
import type { FlockMotor } from '../../components/archetype';
import type { Entity } from '../../components/identity';
import { forwardOf } from '../../src/math/rotation';
import { clamp, lerp } from '../../src/math/scalar';
import { scatter } from '../../src/math/scatter';
import { TICK_SECONDS } from '../../src/sim/time';

/** How fast speed and bank close on those wanted, as shares for each second. */
const PACING = 4;
const ROLLING = 6;
/** The sideways acceleration, in units a second each second, that would roll it on to its side. */
const FULL_BANK = 24;
/** The tangent of half the steepest roll, which is about 65°. */
const MOST_BANK = 0.64;
/** Wingbeats a second: in calm and level flight, and the gain in a vertical climb and in full panic. */
const BEATS = { level: 3.6, climb: 3, panic: 3 };
/** The share by which one flocker's wingbeat may be faster or slower than the usual. */
const BEAT_VARIETY = 0.15;

/** Writes a yaw and pitch that face along a velocity, and then a roll. Half angles come from sums, with no trigonometry. */
function face(
  rotations: Float64Array,
  at: number,
  x: number,
  y: number,
  z: number,
  speed: number,
  bank: number,
): void {
  const level = Math.sqrt(x * x + z * z);
  const yawSine = z < 0 ? level - z : x;
  const yawCosine = z < 0 ? x : level + z || 1;
  const pitchCosine = speed + level;
  const i = -yawCosine * y;
  const j = yawSine * pitchCosine;
  const k = yawSine * y;
  const w = yawCosine * pitchCosine;
  const scale = 1 / Math.sqrt((i * i + j * j + k * k + w * w) * (1 + bank * bank));
  rotations[at] = (i + j * bank) * scale;
  rotations[at + 1] = (j - i * bank) * scale;
  rotations[at + 2] = (k + w * bank) * scale;
  rotations[at + 3] = (w - k * bank) * scale;
}

/** One tick of flight: it follows its steering, keeps its speed, banks into the turn and beats its wings. */
export function flyOn({ Flocker, Motion, Pose }: Components, entity: Entity, motor: FlockMotor): void {
  const velocities = Motion.velocity.flat;
  const steering = Flocker.steering.flat;
  const at = entity * 3;
  if (velocities[at] === 0 && velocities[at + 1] === 0 && velocities[at + 2] === 0) {
    forwardOf(Motion.velocity[entity], Pose.rotation[entity]);
  }
  const x = velocities[at] + steering[at] * TICK_SECONDS;
  const y = velocities[at + 1] + steering[at + 1] * TICK_SECONDS;
  const z = velocities[at + 2] + steering[at + 2] * TICK_SECONDS;
  const speed = Math.sqrt(x * x + y * y + z * z);
  if (speed === 0) return;
  const perSpeed = 1 / speed;
  const panic = Flocker.panic[entity];
  const paced = lerp(speed, lerp(motor.cruiseSpeed, motor.panicSpeed, panic), PACING * TICK_SECONDS);
  const scale = Math.min(paced, motor.panicSpeed) * perSpeed;
  velocities[at] = x * scale;
  velocities[at + 1] = y * scale;
  velocities[at + 2] = z * scale;

  const rightward = (steering[at + 2] * x - steering[at] * z) * perSpeed;
  const wantedBank = clamp(rightward / FULL_BANK, -MOST_BANK, MOST_BANK);
  Flocker.bank[entity] = lerp(Flocker.bank[entity], wantedBank, ROLLING * TICK_SECONDS);
  face(Pose.rotation.flat, entity * 4, x, y, z, speed, Flocker.bank[entity]);

  const beats = BEATS.level + BEATS.climb * y * perSpeed + BEATS.panic * panic;
  const vigour = 1 + BEAT_VARIETY * (2 * scatter(entity) - 1);
  const phase = Flocker.wingPhase[entity] + beats * vigour * TICK_SECONDS;
  Flocker.wingPhase[entity] = phase - Math.floor(phase);
}
