import { NOBODY } from '../components/identity';
import { rotation, turn } from '../src/math/rotation';
import { limitLength, RIGHT, vec3, vector } from '../src/math/vector';
import {
  ANGLE_STEP,
  BOOST_BUTTON,
  FIRE_BUTTON,
  FULL_THRUST,
  JUMP_BUTTON,
  MISSILE_BUTTON,
} from '../src/sim/command';
import { archetypeOf } from '../src/sim/entities';
import type { World } from '../src/sim/world';

const facing = rotation();
const right = vector();

/** Notes which buttons have just gone down. */
export function notePresses({ buttons, command }: World): void {
  buttons.pressed = command.buttons & ~buttons.held;
  buttons.held = command.buttons;
}

/** Turns the tick's command into the player's intent. */
export function obeyCommand(world: World): void {
  const { player, command } = world;
  if (player === NOBODY) return;
  const { Intent, Pose } = world.components;
  const wanted = Intent.turn[player];
  const thrust = Intent.thrust[player];
  vec3.scale(wanted, vec3.set(wanted, command.yaw, command.pitch, command.roll), ANGLE_STEP);
  vec3.scale(thrust, vec3.set(thrust, -command.sway, command.heave, command.surge), 1 / FULL_THRUST);
  turn(facing, Pose.rotation[player], wanted[0], wanted[1], wanted[2]);
  vec3.transformQuat(thrust, limitLength(thrust, thrust, 1), facing);
  const { motor } = archetypeOf(world, player);
  if (command.buttons & BOOST_BUTTON && motor?.kind === 'fly') vec3.scale(thrust, thrust, motor.boost ?? 1);
  Intent.firing[player] = command.buttons & FIRE_BUTTON;
  Intent.launching[player] = Math.sign(command.buttons & MISSILE_BUTTON);
  Intent.jumping[player] = Math.sign(command.buttons & JUMP_BUTTON);
}

/** Makes the keys move the player over the ground and straight up or down, wherever they look. */
export function moveLevel({ components: { Intent, Pose }, player, command }: World): void {
  const { surge, sway, heave } = command;
  const [x, , z] = vec3.transformQuat(right, RIGHT, Pose.rotation[player]);
  const thrust = vec3.set(Intent.thrust[player], x * sway + z * surge, heave, z * sway - x * surge);
  limitLength(thrust, vec3.scale(thrust, thrust, 1 / FULL_THRUST), 1);
}
