import { sideNumber } from '../../../formats/mine/mine';
import type { Trigger } from '../../../formats/mine/schema';
import { normalOfSide } from '../../../formats/mine/triangles';
import { vec3, vector } from '../../../math/vector';
import { cue, referenceTo } from '../../../sim/entities';
import { createHit } from '../../../space/space';
import type { MineWorld } from '../state';
import { startGenerators } from './generators';
import { leave } from './getaway';
import { bringIn, isCoreIntact, sendAfterPlayer } from './objects';
import { setWall, unlockWall } from './walls';

const hit = createHit();
const heading = vector();
const inward = vector();

const repeats = (trigger: Trigger) => trigger.on === 'cross' && trigger.repeats;

/** A trigger that can undo what has just been shut counts as not fired, so that the guide leads back to it. */
function rearm({ level, state }: MineWorld, shut: readonly string[]): void {
  for (const [index, trigger] of level.works.mine.triggers.entries()) {
    const undoes = (name: string) => trigger.open.includes(name) || trigger.unlock.includes(name);
    if (repeats(trigger) && shut.some(undoes)) state.fired[index] = false;
  }
}

function fire(world: MineWorld, index: number): void {
  const { state, level, player } = world;
  const { open, shut, unlock, lightsOn, lightsOff, ambush, say, exit } = level.works.mine.triggers[index];
  if (exit && isCoreIntact(world)) return;
  rearm(world, shut);
  state.fired[index] = true;
  for (const [wall, { name = '' }] of level.works.mine.walls.entries()) {
    if (open.includes(name) || shut.includes(name)) setWall(world, wall, open.includes(name));
    if (unlock.includes(name)) unlockWall(world, wall);
  }
  const wasDark = String(state.dark);
  state.dark = [...new Set([...state.dark.filter((circuit) => !lightsOn.includes(circuit)), ...lightsOff])];
  if (String(state.dark) !== wasDark) cue(world, 'lights', player);
  startGenerators(world, ambush);
  for (const entity of ambush.flatMap((name) => bringIn(world, name))) sendAfterPlayer(world, entity);
  if (say) {
    state.said = { trigger: index, tick: world.tick };
    cue(world, 'said', player);
  }
  if (exit && world.outcome === 'running') leave(world);
}

/** Fires each trigger that a test picks, unless it is spent. */
export function fireTriggers(world: MineWorld, picks: (trigger: Trigger, index: number) => boolean): void {
  for (const [index, trigger] of world.level.works.mine.triggers.entries()) {
    if ((!world.state.fired[index] || repeats(trigger)) && picks(trigger, index)) fire(world, index);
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
  const { mine } = world.level.works;
  const faces = [side, mine.joins[side]];
  const left = faces[vec3.dot(heading, normalOfSide(inward, mine, side)) < 0 ? 0 : 1];
  fireTriggers(
    world,
    (trigger) => trigger.on === 'cross' && (trigger.oneWay ? [left] : faces).includes(sideNumber(trigger)),
  );
}

/** Fires the trigger of each switch that was shot. */
export function throwSwitches(world: MineWorld): void {
  for (const { type, entity } of world.events) {
    if (type === 'killed')
      fireTriggers(world, (_, index) => world.state.switches[index] === referenceTo(world, entity));
  }
}
