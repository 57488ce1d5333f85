import type { Archetype, FlyMotor, Side, Weapon } from '../../../components/archetype';
import type { RobotKind } from '../../formats/mine/schema';
import { DEGREE } from '../../math/trig';
import { ticksIn } from '../../sim/time';
import { PICKUPS } from './pickups';

/** Units. */
const SIGHT = 85;

const flier = (topSpeed: number, turnRate: number, agility = 2.6): FlyMotor => ({
  kind: 'fly',
  topSpeed,
  agility,
  turnRate,
  drift: 0,
});

const bolt = (name: string, side: Side, damage: number): Archetype => ({
  name,
  side,
  radius: 0.5,
  atWall: 'stop',
  harm: { damage },
  lifeTicks: ticksIn(3),
});

const gun = (shot: Archetype, shotSpeed: number, seconds: number, count = 1, degrees = 3): Weapon => ({
  shots: [shot],
  shotSpeed,
  reloadTicks: ticksIn(seconds),
  scatter: { count, angle: degrees * DEGREE },
});

/** Slow enough to fly round, and frail enough to shoot down. */
const torpedo: Archetype = {
  ...bolt('torpedo', 'enemy', 16),
  radius: 0.8,
  health: 1,
  homing: { cone: 45 * DEGREE, turnRate: 0.9 },
  lifeTicks: ticksIn(4.5),
};

/** It creeps after its prey. */
const charge: Archetype = {
  name: 'charge',
  side: 'enemy',
  radius: 1,
  atWall: 'slide',
  homing: { cone: 120 * DEGREE, turnRate: 1.5 },
  health: 1,
  blast: { radius: 7, damage: 14, fuse: 3.5 },
  lifeTicks: ticksIn(25),
};

const robot = { side: 'enemy', atWall: 'slide', mass: 3 } as const;
/** So heavy that nothing shifts it. */
const fixture = { ...robot, mass: 1e6, motor: flier(0, 1.8, 30) };

export const ROBOTS: Record<RobotKind, Archetype> = {
  drone: {
    ...robot,
    name: 'drone',
    radius: 2,
    motor: flier(12, 2.6),
    health: 8,
    weapon: gun(bolt('drone-bolt', 'enemy', 6), 46, 1.1),
    behaviour: { kind: 'drone', sight: SIGHT, range: 24 },
    points: 100,
    drop: { archetype: PICKUPS.energy, chance: 0.3 },
  },
  flanker: {
    ...robot,
    name: 'flanker',
    radius: 1.8,
    mass: 1.5,
    motor: flier(19, 4.5, 4),
    health: 9,
    weapon: gun(bolt('flanker-bolt', 'enemy', 4), 60, 0.45),
    behaviour: { kind: 'flanker', sight: SIGHT, range: 15, haste: 1.5 },
    points: 200,
    drop: { archetype: PICKUPS.energy, chance: 0.3 },
  },
  driller: {
    ...robot,
    name: 'driller',
    radius: 2.1,
    mass: 5,
    motor: flier(15, 3),
    health: 12,
    harm: { damage: 14, everyTicks: ticksIn(1.6) },
    behaviour: { kind: 'chaser', sight: SIGHT, haste: 1.6 },
    points: 150,
    drop: { archetype: PICKUPS.shield, chance: 0.2 },
  },
  sentry: {
    ...fixture,
    name: 'sentry',
    radius: 2,
    health: 14,
    weapon: gun(bolt('sentry-bolt', 'enemy', 4), 62, 0.9, 2),
    behaviour: { kind: 'sniper', sight: SIGHT, range: SIGHT },
    points: 150,
    drop: { archetype: PICKUPS.energy, chance: 0.5 },
  },
  sapper: {
    ...robot,
    name: 'sapper',
    radius: 2.2,
    motor: flier(13, 2.5),
    health: 14,
    weapon: { ...gun(charge, 7, 1.4), mostInFlight: 6 },
    behaviour: { kind: 'trapper', sight: SIGHT, range: 32 },
    points: 200,
    drop: { archetype: PICKUPS.flares, chance: 0.4 },
  },
  hauler: {
    ...robot,
    name: 'hauler',
    radius: 3,
    mass: 14,
    motor: flier(7, 1.6),
    health: 34,
    weapon: gun(torpedo, 30, 2.2),
    behaviour: { kind: 'drone', sight: SIGHT, range: 38 },
    points: 400,
    drop: { archetype: PICKUPS.rockets, chance: 0.6 },
  },
  scrapper: {
    ...robot,
    name: 'scrapper',
    side: 'wild',
    radius: 2.2,
    mass: 4,
    motor: flier(14, 3),
    health: 30,
    harm: { damage: 7, everyTicks: ticksIn(1.3) },
    behaviour: { kind: 'chaser', sight: 45, haste: 1.3 },
    points: 250,
    drop: { archetype: PICKUPS.shield, chance: 0.4 },
  },
  canary: {
    ...robot,
    name: 'canary',
    side: 'ally',
    radius: 1.1,
    mass: 0.3,
    motor: flier(30, 5, 4),
    health: 120,
    weapon: gun(bolt('canary-bolt', 'ally', 2), 90, 0.45),
    behaviour: { kind: 'escort', sight: 60, range: 6 },
  },
  foreman: {
    ...robot,
    name: 'foreman',
    radius: 6,
    mass: 300,
    motor: flier(6, 1.3),
    health: 560,
    harm: { damage: 25, everyTicks: ticksIn(1.5) },
    weapon: gun({ ...bolt('slag', 'enemy', 7), radius: 0.9 }, 38, 1.5, 5, 13),
    behaviour: { kind: 'commander', sight: SIGHT, range: 36, everyTicks: ticksIn(7) },
    points: 5000,
    isObjective: true,
    drop: { archetype: PICKUPS.shield, chance: 1 },
  },
};

export const reactor: Archetype = {
  ...fixture,
  name: 'reactor',
  radius: 5,
  health: 130,
  weapon: gun({ ...bolt('reactor-bolt', 'enemy', 7), radius: 0.9 }, 34, 1.5, 2, 6),
  behaviour: { kind: 'sniper', sight: 60, range: 60 },
  points: 3000,
  isObjective: true,
};

/** It is of the enemy's side so that it can be shot. */
export const wallSwitch: Archetype = { name: 'switch', side: 'enemy', radius: 1.5, health: 0.1 };
