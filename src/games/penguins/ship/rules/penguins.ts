import type { Entity } from '../../../../../components/identity';
import { award } from '../../../../../systems/scoring';
import { vec3 } from '../../../../math/vector';
import { allOf, gapTo, least } from '../../../../sim/census';
import { referenceTo, resolve, subject } from '../../../../sim/entities';
import { doom, spawn } from '../../../../sim/spawn';
import { announce } from '../../rules/notices';
import { isExitOpen, type ShipWorld } from '../../state';
import { captive, hatch, penguin } from '../archetypes';
import { soundAlarm } from './turrets';

const POINTS = { freed: 1000, escaped: 2000 };

/** Opens a cage, which sets off the alarm. The last one opens the exit. */
export function free(world: ShipWorld, cage: Entity): void {
  const { state, components } = world;
  const { position, rotation } = components.Pose;
  const caged = least(allOf(world, [captive]), (one) => vec3.distance(position[one], position[cage]));
  const freed = spawn(world, penguin, { at: position[caged], facing: rotation[caged] });
  doom(world, caged);
  doom(world, cage);
  state.followers.push(referenceTo(world, freed));
  award(world, subject(world, freed), POINTS.freed);
  announce(world, 'freed', freed);
  soundAlarm(world);
  if (isExitOpen(state)) announce(world, 'exitOpened', resolve(world, state.hatch));
}

/** Wins the stage when the player steps up to the open hatch. */
export function leaveByHatch(world: ShipWorld): void {
  const exit = resolve(world, world.state.hatch);
  if (world.outcome !== 'running' || !isExitOpen(world.state) || gapTo(world, exit) > hatch.radius) return;
  world.outcome = 'won';
  award(world, subject(world, exit), POINTS.escaped);
  announce(world, 'escaped', exit);
}
