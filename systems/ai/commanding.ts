import { type Entity, NOBODY } from '../../components/identity';
import type { Order, SquadCommand } from '../../components/mind';
import { gapToEdge } from '../../src/sim/census';
import { archetypeOf, isAsleep, referenceTo, resolve, subject } from '../../src/sim/entities';
import { selectAwake } from '../../src/sim/select';
import { ticksIn } from '../../src/sim/time';
import type { World } from '../../src/sim/world';
import { squadOf } from './squads';

const CIRCLING_TICKS = ticksIn(5);
const BACKSTAB_TICKS = ticksIn(2.5);
const SQUAD_FLANK = { range: 16, haste: 1.5 };
/** Units from a commander's edge: at which its guards stand, and beyond which one of its squad has strayed. */
const GUARD_GAP = 6;
const STRAYED = 45;
/** Units within which an opponent makes a commander call for guards. */
const THREATENED = 30;

/** The orders to get behind an opponent, and then to shoot it in the back for a while. */
export function flank(world: World, opponent: Entity, { range, haste }: typeof SQUAD_FLANK): Order[] {
  const target = referenceTo(world, opponent);
  const untilTick = world.tick + CIRCLING_TICKS;
  return [
    { type: 'getBehind', target, range, haste, untilTick },
    { type: 'destroy', target, range, untilTick: untilTick + BACKSTAB_TICKS },
  ];
}

function chooseCommand(world: World, commander: Entity, squad: Entity[], opponent: Entity): SquadCommand {
  const { position } = world.components.Pose;
  const gapTo = (other: Entity) => gapToEdge(world, position[other], commander);
  if (2 * squad.filter((member) => gapTo(member) > STRAYED).length >= squad.length) return 'regroup';
  const isGuarded = squad.some((member) => world.components.Mind.orders[member][0]?.type === 'guard');
  return gapTo(opponent) < THREATENED && !isGuarded ? 'guard' : 'flank';
}

function ordersTo(
  command: SquadCommand,
  world: World,
  commander: Entity,
  opponent: Entity,
  untilTick: number,
): Order[] {
  const { cells } = world.level;
  const range = archetypeOf(world, commander).radius + GUARD_GAP;
  if (command === 'flank') return flank(world, opponent, SQUAD_FLANK);
  if (command === 'guard' || !cells)
    return [{ type: 'guard', target: referenceTo(world, commander), range, untilTick }];
  return [{ type: 'travel', cell: cells.cellAt(world.components.Pose.position[commander]), untilTick }];
}

/** Has each commander in a fight, every so often, put its own orders in the queues of its squad. */
export function commandSquads(world: World): void {
  const { Mind } = world.components;
  const minds = selectAwake(world, [Mind]);
  for (const commander of minds) {
    const { behaviour } = archetypeOf(world, commander);
    if (behaviour?.kind !== 'commander' || world.tick < Mind.alertTick[commander]) continue;
    const opponent = resolve(world, Mind.opponent[commander]);
    const squad = [...squadOf(world, commander, minds)].filter((member) => member !== commander);
    if (opponent === NOBODY || isAsleep(world, opponent) || squad.length === 0) continue;

    const command = chooseCommand(world, commander, squad, opponent);
    const from = referenceTo(world, commander);
    Mind.alertTick[commander] = world.tick + behaviour.everyTicks;
    for (const member of squad) {
      const orders = ordersTo(command, world, commander, opponent, Mind.alertTick[commander] + 1);
      Mind.orders[member] = orders.map((order) => ({ ...order, from }));
    }
    world.events.push({ type: 'commanded', ...subject(world, commander), command });
  }
}
