import { type Entity, NOBODY } from '../../../../components/identity';
import { createFaculties, type Skill } from '../../../../systems/ai/piloting';
import { canAfford } from '../../../../systems/supplies';
import { DEGREE } from '../../../math/trig';
import { copyOf, type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { allOf, gapTo, nearest } from '../../../sim/census';
import {
  BOOST_BUTTON,
  type Command,
  FULL_THRUST,
  JUMP_BUTTON,
  USE_BUTTON,
  WEAPON_BUTTONS,
} from '../../../sim/command';
import { archetypeOf, resolve } from '../../../sim/entities';
import type { Pilot } from '../../../sim/game';
import { ticksIn } from '../../../sim/time';
import type { ShipWorld } from '../state';
import { UPGRADES } from '../upgrades';
import { hatch, items, medkit, turret } from './archetypes';
import { goalOnFoot, roomOf } from './bearings';

/** Units within which it fights, and beyond which it closes in as it does. */
const RANGE = { fight: 22, close: 9 };
const FIRING_ANGLE = 6 * DEGREE;
const WALKING_ANGLE = 35 * DEGREE;
/** It side-steps one way and then the other for this long, as a turret leads its shots. */
const STRAFE_TICKS = ticksIn(0.7);
/** After this long with no hit, a crate must be in the way, so it closes in and circles. */
const PATIENCE_TICKS = ticksIn(3);
/** Walking fewer units than this in so many ticks is being stuck. */
const STUCK = { distance: 0.8, ticks: ticksIn(0.6) };

const PICKED_UP = Object.values(items);

export function createWalkingPilot(skill: Skill, world: ShipWorld, seed: number): Pilot {
  const { notice, lastBlowFrom, angleTo, steer } = createFaculties(world, skill, seed);
  const { state, player } = world;
  const { Pose, Health } = world.components;
  const here = Pose.position[player];
  const goal = vector();
  const progress = { from: copyOf(here), walkedTicks: 0, sidestep: 0 };
  /** What it has seen in this room, and means to fetch. */
  let errand: Entity = NOBODY;
  let fruitlessTicks = 0;

  function fight(target: Entity): Command {
    const at = Pose.position[target];
    const hasHit = world.events.some((event) => event.type === 'hurt' && event.by === 'player');
    fruitlessTicks = hasHit ? 0 : fruitlessTicks + 1;
    const isBalked = fruitlessTicks > PATIENCE_TICKS;
    const surge = isBalked || gapTo(world, target) > RANGE.close ? 1 : 0;
    const isRightward = Math.floor(world.tick / (isBalked ? PATIENCE_TICKS : STRAFE_TICKS)) % 2 === 0;
    return {
      ...steer(at, surge, angleTo(at) < FIRING_ANGLE),
      sway: isRightward ? FULL_THRUST : -FULL_THRUST,
    };
  }

  function walkTo(point: ReadonlyVec3): Command {
    const isFacing = angleTo(vec3.set(goal, point[0], here[1], point[2])) < WALKING_ANGLE;
    if (isFacing && ++progress.walkedTicks % STUCK.ticks === 0) {
      const isStuck = vec3.distance(here, progress.from) < STUCK.distance;
      progress.sidestep = isStuck ? (Math.floor(progress.walkedTicks / STUCK.ticks / 3) % 2) * 2 - 1 : 0;
      vec3.copy(progress.from, here);
    }
    const command = steer(goal, isFacing ? 1 : 0, false);
    if (progress.sidestep) return { ...command, sway: progress.sidestep * FULL_THRUST, buttons: JUMP_BUTTON };
    return { ...command, buttons: errand === NOBODY ? BOOST_BUTTON : 0 };
  }

  /** The keys for whatever it can use or craft, let go on every other tick. */
  function handiwork(): number {
    if (world.tick % 2 === 0) return 0;
    const thing = resolve(world, state.inReach);
    const recipe = UPGRADES.findIndex(
      ({ name, cost }) => !state.upgrades.includes(name) && canAfford(world, player, cost),
    );
    const use = thing !== NOBODY && archetypeOf(world, thing) !== hatch ? USE_BUTTON : 0;
    return use | (WEAPON_BUTTONS[recipe] ?? 0);
  }

  function move(): Command {
    const isHurt = Health.left[player] <= Health.full[player] - medkit.gift.health;
    const useful = [
      ...(state.upgrades.length < UPGRADES.length ? PICKED_UP : []),
      ...(isHurt ? [medkit] : []),
    ];
    const loot = allOf(world, useful).filter((thing) => roomOf(world, thing) === state.room);
    const turrets = allOf(world, [turret]).filter((one) => gapTo(world, one) < RANGE.fight);
    const seen = notice([...turrets, ...loot]);

    const foe = nearest(
      world,
      seen.filter((one) => turrets.includes(one)),
    );
    if (foe !== NOBODY) return fight(foe);
    fruitlessTicks = 0;
    if (lastBlowFrom(goal)) return steer(goal, 0, false);
    if (!loot.includes(errand)) errand = nearest(world, seen);
    return walkTo(errand === NOBODY ? goalOnFoot(goal, world) : Pose.position[errand]);
  }

  return () => {
    const command = move();
    return { ...command, buttons: command.buttons | handiwork() };
  };
}
