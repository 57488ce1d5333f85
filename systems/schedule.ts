import type { System, World } from '../src/sim/world';
import { plan } from './ai/behaviours';
import { commandSquads } from './ai/commanding';
import { followOrders } from './ai/orders';
import { sleepWhenFar } from './ai/sleep';
import { releaseSquads } from './ai/squads';
import { homeIn } from './aiming';
import { changeWeapon } from './arsenal';
import { detonate } from './blasts';
import { notePresses, obeyCommand } from './commands';
import { findContacts } from './contacts';
import { harmOnTouch, landBlows } from './damage';
import { coolWeapons } from './heat';
import { expire, removeDoomed } from './lifetime';
import { fall } from './motors/ballistic';
import { flock } from './motors/flock';
import { fly } from './motors/fly';
import { swingTurrets } from './motors/turret';
import { walk } from './motors/walk';
import { move, rememberPoses, tumble } from './movement';
import { collectPickups, dropPickups } from './pickups';
import { pushApart } from './pushing';
import { restBoxes } from './resting';
import { scoreEvents } from './scoring';
import { fireWeapons, launchMissiles } from './weapons';

/** A tick, from top to bottom. A game's own rules follow the shared systems of their phase. */
const PHASES = {
  remember: [rememberPoses],
  commands: [notePresses, obeyCommand, changeWeapon],
  think: [sleepWhenFar, plan, commandSquads, releaseSquads, followOrders],
  motors: [fly, walk, swingTurrets, flock, fall, homeIn],
  weapons: [coolWeapons, fireWeapons, launchMissiles],
  move: [move, tumble],
  contacts: [findContacts, pushApart],
  touch: [harmOnTouch, detonate, collectPickups],
  damage: [landBlows, expire],
  score: [scoreEvents, dropPickups],
  rules: [],
  remove: [restBoxes, removeDoomed],
} satisfies Record<string, System[]>;

type Phase = keyof typeof PHASES;

export function schedule<Of extends World>(rules: Partial<Record<Phase, System<Of>[]>> = {}): System<Of> {
  const phases = Object.keys(PHASES) as Phase[];
  const systems = phases.flatMap((phase) => [...PHASES[phase], ...(rules[phase] ?? [])]);
  return (world) => {
    world.events.length = 0;
    world.contacts.length = 0;
    world.blows.length = 0;
    world.scares.length = 0;
    for (const system of systems) system(world);
    world.tick += 1;
  };
}
