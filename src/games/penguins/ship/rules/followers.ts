import { type Entity, NOBODY } from '../../../../../components/identity';
import { headFor, sleep, turnToward } from '../../../../../systems/ai/actions';
import { canSee } from '../../../../../systems/ai/senses';
import { launch } from '../../../../../systems/weapons';
import { clamp } from '../../../../math/scalar';
import { directionTo, vec3, vector } from '../../../../math/vector';
import { gapTo, least } from '../../../../sim/census';
import { isAsleep, resolve } from '../../../../sim/entities';
import { select } from '../../../../sim/select';
import { ticksIn } from '../../../../sim/time';
import { PENGUINS, type ShipWorld } from '../../state';
import { sardine } from '../archetypes';
import { roomOf } from '../bearings';

/** Units. It stops within `close` of whoever it follows, and hurries by its top speed for each `lag` more. */
const FOLLOWING = { close: 2.2, lag: 2, mostHaste: 2.4 };
/** Units from a turret at which it stops and within which it throws, and units a second of the throw. */
const PELTING = { close: 3.5, range: 13, speed: 14, everyTicks: ticksIn(1.5) };

const point = vector();

function waddleUpTo(world: ShipWorld, follower: Entity, other: Entity, close: number): void {
  const { position } = world.components.Pose;
  vec3.set(point, position[other][0], position[follower][1], position[other][2]);
  const lag = (vec3.distance(position[follower], point) - close) / FOLLOWING.lag;
  sleep(world, follower);
  if (lag > 0) headFor(world, follower, point, clamp(lag, 0, FOLLOWING.mostHaste));
  else turnToward(world, follower, point);
}

function pelt(world: ShipWorld, follower: Entity, foe: Entity): void {
  const { position } = world.components.Pose;
  if (vec3.distance(position[follower], position[foe]) > PELTING.range || !canSee(world, follower, foe))
    return;
  launch(world, follower, sardine, directionTo(point, position[follower], position[foe]), PELTING.speed);
}

/** They are brave only in company, so it must be in the player's own room. */
function nearestTurret(world: ShipWorld): Entity {
  if (isAsleep(world, world.player)) return NOBODY;
  return least(select(world, [world.components.Mind]), (turret) =>
    roomOf(world, turret) === world.state.room ? gapTo(world, turret) : Infinity,
  );
}

/** Freed penguins rush a turret and take turns to throw fish at it, or else waddle in a line behind the player. */
export function leadFollowers(world: ShipWorld): void {
  const { followers } = world.state;
  if (followers.length === 0) return;
  const foe = nearestTurret(world);
  const whoseTurn = ((world.tick % PELTING.everyTicks) * PENGUINS) / PELTING.everyTicks;
  let leader = world.player;
  for (let place = 0; place < followers.length; place++) {
    const follower = resolve(world, followers[place]);
    if (foe === NOBODY) waddleUpTo(world, follower, leader, FOLLOWING.close);
    else waddleUpTo(world, follower, foe, PELTING.close);
    if (foe !== NOBODY && place === whoseTurn) pelt(world, follower, foe);
    leader = follower;
  }
}
