import type { WalkMotor } from '../../components/archetype';
import type { Entity } from '../../components/identity';
import { turnUpright } from '../../src/math/rotation';
import { lerp } from '../../src/math/scalar';
import { vec3, vector } from '../../src/math/vector';
import { archetypeOf, subject } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { TICK_SECONDS } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { createHit } from '../../src/space/space';

/** The least upward part of a normal that can be stood on, which is a slope of about 45°. */
const LEAST_FOOTING = 0.7;
/** Units that its feet reach down to keep their hold. */
const TIPTOE = 0.05;
/** How fast bent legs straighten, as a share for each second. */
const LEG_SPRING = 12;
/** The share of its agility that it keeps in the air. */
const AIR_CONTROL = 0.3;
/** Units a second. A gentler landing is no event. */
const THUD_SPEED = 3;

const hit = createHit();
const down = vector();

/** Units from a walker's centre down to the floor or box under its feet, or Infinity if there is none. */
function heightOverGround(world: World, entity: Entity, { height }: WalkMotor): number {
  const { Pose, Toucher } = world.components;
  const { radius } = archetypeOf(world, entity);
  const at = Pose.position[entity];
  vec3.set(down, 0, radius - height - TIPTOE, 0);
  const isOverFloor = world.level.space.sweep(at, down, radius, hit) && hit.normal[1] > LEAST_FOOTING;
  let least = isOverFloor ? radius + hit.distance : Infinity;

  for (const other of selectAwake(world, [Toucher])) {
    const { box } = archetypeOf(world, other);
    const centre = Pose.position[other];
    if (!box || Math.abs(at[0] - centre[0]) > box[0] || Math.abs(at[2] - centre[2]) > box[2]) continue;
    const over = at[1] - centre[1] - box[1];
    if (over > 0 && over <= height + TIPTOE) least = Math.min(least, over);
  }
  return least;
}

function standOrFall(world: World, entity: Entity, motor: WalkMotor): void {
  const { Walker, Intent, Motion } = world.components;
  const velocity = Motion.velocity[entity];
  const height = heightOverGround(world, entity, motor);
  const isGrounded = height < Infinity && (Walker.isGrounded[entity] === 1 || velocity[1] <= 0);
  if (isGrounded && velocity[1] < -THUD_SPEED)
    world.events.push({ type: 'landed', ...subject(world, entity) });
  Walker.isGrounded[entity] = Number(isGrounded);

  if (!isGrounded) velocity[1] -= motor.gravity * TICK_SECONDS;
  else if (Intent.jumping[entity] && motor.jumpSpeed) {
    velocity[1] = motor.jumpSpeed;
    Walker.isGrounded[entity] = 0;
    world.events.push({ type: 'jumped', ...subject(world, entity) });
  } else velocity[1] = (motor.height - height) * LEG_SPRING;
}

function stride(world: World, entity: Entity, motor: WalkMotor): void {
  const { Walker, Intent, Motion } = world.components;
  const velocity = Motion.velocity[entity];
  const thrust = Intent.thrust[entity];
  const share = motor.agility * TICK_SECONDS * (Walker.isGrounded[entity] ? 1 : AIR_CONTROL);
  velocity[0] = lerp(velocity[0], thrust[0] * motor.topSpeed, share);
  velocity[2] = lerp(velocity[2], thrust[2] * motor.topSpeed, share);
  if (!Walker.isGrounded[entity]) return;

  const speed = Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
  const before = Math.floor(Walker.steps[entity]);
  Walker.steps[entity] += (speed * TICK_SECONDS) / motor.stride;
  if (Walker.steps[entity] >= before + 1) world.events.push({ type: 'stepped', ...subject(world, entity) });
}

/** Turns each walker, holds it up on its legs or lets it fall, and eases its velocity toward its thrust. */
export function walk(world: World): void {
  const { Walker, Intent, Pose } = world.components;
  for (const entity of selectAwake(world, [Walker])) {
    const { motor } = archetypeOf(world, entity);
    if (motor?.kind !== 'walk') continue;
    turnUpright(Pose.rotation[entity], Pose.rotation[entity], Intent.turn[entity][0], Intent.turn[entity][1]);
    standOrFall(world, entity, motor);
    stride(world, entity, motor);
  }
}
