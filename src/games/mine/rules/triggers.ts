import { NOBODY } from '../../../../components/identity';
import { sideNumber } from '../../../formats/mine/mine';
import type { Trigger } from '../../../formats/mine/schema';
import { vec3, vector } from '../../../math/vector';
import { cue, referenceTo } from '../../../sim/entities';
import { createHit } from '../../../space/space';
import { reactor } from '../robots';
import type { MineWorld } from '../state';
import { bringIn, sendAfterPlayer, survivorOf } from './objects';
import { setWall } from './walls';

const hit = createHit();
const heading = vector();

function fire(world: MineWorld, index: number): void {
  const { state, level, player } = world;
  const { open, shut, lightsOn, lightsOff, ambush, say, exit } = level.works.mine.triggers[index];
  if (exit && state.meltdownTick === Infinity && survivorOf(world, reactor) !== NOBODY) return;
  state.fired[index] = true;
  for (const [wall, { name = '' }] of level.works.mine.walls.entries()) {
    if (open.includes(name) || shut.includes(name)) setWall(world, wall, open.includes(name));
  }
  state.dark = [...state.dark.filter((circuit) => !lightsOn.includes(circuit)), ...lightsOff];
  if (lightsOn.length + lightsOff.length > 0) cue(world, 'lights', player);
  for (const entity of ambush.flatMap((name) => bringIn(world, name))) sendAfterPlayer(world, entity);
  if (say) {
    state.said = { trigger: index, tick: world.tick };
    cue(world, 'said', player);
  }
  if (exit && world.outcome === 'running') world.outcome = 'won';
}

/** Fires each trigger that has not fired before and that a test picks. */
export function fireTriggers(world: MineWorld, picks: (trigger: Trigger, index: number) => boolean): void {
  for (const [index, trigger] of world.level.works.mine.triggers.entries()) {
    if (!world.state.fired[index] && picks(trigger, index)) fire(world, index);
  }
}

/** Fires the triggers in any opening that the player's path went through on this tick. */
export function crossTripwires(world: MineWorld): void {
  const { Pose, PreviousPose } = world.components;
  const { space, sides } = world.level.tripwires;
  const from = PreviousPose.position[world.player];
  const length = vec3.length(vec3.subtract(heading, Pose.position[world.player], from));
  if (length === 0 || !space.ray(from, vec3.normalize(heading, heading), length, hit)) return;
  const side = sides[hit.triangle >> 1];
  const faces = [side, world.level.works.mine.joins[side]];
  fireTriggers(world, (trigger) => trigger.on === 'cross' && faces.includes(sideNumber(trigger)));
}

/** Fires the trigger of each switch that was shot. */
export function throwSwitches(world: MineWorld): void {
  for (const { type, entity } of world.events) {
    if (type === 'killed')
      fireTriggers(world, (_, index) => world.state.switches[index] === referenceTo(world, entity));
  }
}
