import { type Entity, NOBODY } from '../../../../../components/identity';
import { spend, stockUp } from '../../../../../systems/supplies';
import { levelForwardOf } from '../../../../math/rotation';
import { cos, DEGREE } from '../../../../math/trig';
import { vec3, vector } from '../../../../math/vector';
import { gapTo, least } from '../../../../sim/census';
import { USE_BUTTON, WEAPON_BUTTONS } from '../../../../sim/command';
import { archetypeOf, isAsleep, referenceTo, subject } from '../../../../sim/entities';
import { select } from '../../../../sim/select';
import { doom } from '../../../../sim/spawn';
import { install } from '../../player';
import { announce } from '../../rules/notices';
import { isExitOpen, type ShipWorld } from '../../state';
import { UPGRADES, type Upgrade } from '../../upgrades';
import { cage, hatch, items } from '../archetypes';
import { free } from './penguins';

/** Units past a thing's radius, and radians to either side. An item that is underfoot needs no key. */
const REACH = { distance: 3, angle: 50 * DEGREE, underfoot: 1.4 };

const LOOSE = Object.values(items);
const ahead = vector();
const toward = vector();

function isUnderfoot(world: ShipWorld, thing: Entity): boolean {
  return LOOSE.includes(archetypeOf(world, thing)) && gapTo(world, thing) < REACH.underfoot;
}

function isInReach(world: ShipWorld, thing: Entity): boolean {
  const kind = archetypeOf(world, thing);
  if (kind === hatch ? isExitOpen(world.state) : kind !== cage && !LOOSE.includes(kind)) return false;
  if (gapTo(world, thing) > REACH.distance + kind.radius) return false;
  const { position, rotation } = world.components.Pose;
  vec3.subtract(toward, position[thing], position[world.player])[1] = 0;
  const along = vec3.dot(toward, levelForwardOf(ahead, rotation[world.player]));
  return isUnderfoot(world, thing) || along >= vec3.length(toward) * cos(REACH.angle);
}

function use(world: ShipWorld, thing: Entity): void {
  const archetype = archetypeOf(world, thing);
  if (archetype === cage) free(world, thing);
  else if (archetype === hatch) announce(world, 'exitLocked', thing);
  else {
    stockUp(world, world.player, { [archetype.name]: 1 });
    world.events.push({ type: 'collected', ...subject(world, thing) });
    announce(world, 'pickedUp', world.player, archetype.name);
    doom(world, thing);
  }
}

function craft(world: ShipWorld, { name, cost }: Upgrade): void {
  const { state, player } = world;
  if (state.upgrades.includes(name)) announce(world, 'alreadyCrafted', player, name);
  else if (!spend(world, player, cost)) announce(world, 'cannotAfford', player, name);
  else {
    install(world, name);
    announce(world, 'crafted', player, name);
  }
}

/** Finds what is in reach, and uses it or crafts an upgrade at each fresh press of a key. */
export function useHands(world: ShipWorld): void {
  const { state, player } = world;
  const { pressed } = world.buttons;
  state.inReach = NOBODY;
  if (isAsleep(world, player)) return;

  const things = select(world, [world.components.Identity]);
  const thing = least(things, (one) => (isInReach(world, one) ? gapTo(world, one) : Infinity));
  if (thing !== NOBODY && (pressed & USE_BUTTON || isUnderfoot(world, thing))) use(world, thing);
  else if (thing !== NOBODY) state.inReach = referenceTo(world, thing);
  for (let index = 0; index < UPGRADES.length; index++)
    if (pressed & WEAPON_BUTTONS[index]) craft(world, UPGRADES[index]);
}
