/** Things harm only those of another side. Allies count as the player's, and neutral things harm nobody. */
export type Side = 'player' | 'ally' | 'enemy' | 'wild' | 'neutral';

/** Amounts by name: of ammunition, keys, weapons found, things to craft with. */
export type Supplies = Record<string, number>;

export interface FlyMotor {
  kind: 'fly';
  /** Units a second at full thrust. */
  topSpeed: number;
  /** How fast the velocity closes on the one wanted, as a share for each second. */
  agility: number;
  /** Radians a second, at most, when it steers itself. */
  turnRate: number;
  /** The share of the level's current that carries it along. */
  drift: number;
  /** Multiplies the player's top speed while they boost. */
  boost?: number;
  /** It always flies along its nose at top speed, and any thrust comes on top. */
  cruises?: boolean;
  /** It turns as a walker does: it never rolls, and cannot tip over. */
  upright?: boolean;
}

/** It stands on floors and boxes, and never rolls. Speeds, agility and turning are as a flier's. */
export interface WalkMotor {
  kind: 'walk';
  topSpeed: number;
  agility: number;
  turnRate: number;
  /** Units from the ground to its centre, which is more than its radius, and units that a step covers. */
  height: number;
  stride: number;
  /** Units a second, each second. */
  gravity: number;
  jumpSpeed?: number;
  boost?: number;
}

/** It stays where it is and swings about, always upright. */
interface TurretMotor {
  kind: 'turret';
  /** Radians from +Z that it can swing. */
  reach: number;
  /** Radians a second, at most, when it aims itself. */
  turnRate?: number;
}

/** It flies with others of its kind. Speeds are in units a second. */
export interface FlockMotor {
  kind: 'flock';
  cruiseSpeed: number;
  panicSpeed: number;
  /** Units. A nearer neighbour is too close. */
  spacing: number;
  /** Units within which neighbours are heeded. */
  range: number;
}

/** It falls, and floats if it lands on water. */
interface BallisticMotor {
  kind: 'ballistic';
  /** Units a second, each second. */
  gravity: number;
}

/** The harm that a thing does to an opponent that it touches. */
interface Harm {
  damage: number;
  /** Ticks before it can harm again. Without this, one touch uses it up. */
  everyTicks?: number;
  /** Ticks for which the victim is slowed. */
  snareTicks?: number;
}

export interface Weapon {
  /** What it fires at each level of power, from 1 up. */
  shots: readonly Archetype[];
  /** Units a second. Infinity makes a ray, as thick as the shot, that strikes everything in its line at once. */
  shotSpeed: number;
  reloadTicks: number;
  mostInFlight?: number;
  /** How many one pull fires, the radians by which each may stray, and the units that a ray reaches. */
  scatter?: { count: number; angle: number; range?: number };
  /** The supply without which it cannot be chosen. */
  needs?: string;
  /** What each pull uses up. */
  cost?: Supplies;
  /** A ray stops in the first thing that it strikes. */
  stops?: boolean;
  /** Heat runs from 0 to 1. At 1 the weapon jams until it is quite cold. */
  heat?: { eachShot: number; lostEachSecond: number };
  /** A shot that is aimed within so many radians of an opponent's edge is sent to meet it. */
  aimAssist?: number;
}

/** How a thing fights. Ranges are in units, and haste is a multiple of its top speed. */
export type Behaviour = {
  /** It waits until it sees an opponent within this range. Without this, it always goes for the player. */
  sight?: number;
} & (
  | { kind: 'chaser'; haste: number }
  | { kind: 'evader'; haste: number; restTicks: number }
  | { kind: 'sniper'; range: number }
  | { kind: 'trapper'; range: number }
  | { kind: 'swarmer'; range: number; waitTicks: number; haste: number }
  | { kind: 'drone'; range: number }
  | { kind: 'flanker'; range: number; haste: number }
  | {
      kind: 'fighter';
      range: number;
      flanks?: { range: number; haste: number };
      dodges?: { haste: number; restTicks: number };
    }
  | { kind: 'escort'; range: number }
  | { kind: 'commander'; range: number; everyTicks: number }
);

/** What the player gains from a pickup. */
export interface Gift {
  lives?: number;
  power?: number;
  health?: number;
  supplies?: Supplies;
}

/** A kind of thing. Its optional fields decide which components it is given. */
export interface Archetype {
  /** Names its model, and the cause of any harm that it does. */
  name: string;
  side: Side;
  /** Units. */
  radius: number;
  /** Half its size along each of the world's axes, if other things meet it as a box. Walls still meet its sphere. */
  box?: readonly [number, number, number];
  /** Things with mass push each other aside. */
  mass?: number;
  /** A thing that stops at a wall is used up. Without this, it stays where it was put. */
  atWall?: 'slide' | 'stop' | 'bounce';
  motor?: FlyMotor | WalkMotor | TurretMotor | FlockMotor | BallisticMotor;
  health?: number;
  lives?: number;
  harm?: Harm;
  weapon?: Weapon;
  /** What it can change to, after its first `weapon`. */
  otherWeapons?: readonly Weapon[];
  /** What its second trigger can fire. */
  missiles?: readonly Weapon[];
  /** What it starts with, and the most that it can hold of anything that has a limit. */
  stock?: { start: Supplies; most: Supplies };
  /** As a shot, it bends toward an opponent within `cone` radians of its path, at so many radians a second. */
  homing?: { cone: number; turnRate: number };
  /** It bursts as it ends, or once an opponent is within `fuse` units, and harms every one within `radius`. */
  blast?: { radius: number; damage: number; fuse?: number };
  /** The radius that holds its whole shape, if rays are to test that shape and not its sphere. */
  shapeReach?: number;
  behaviour?: Behaviour;
  gift?: Gift;
  lifeTicks?: number;
  points?: number;
  /** It is the player's to destroy: other minds leave it alone, and it scores whoever lands the last blow. */
  isObjective?: boolean;
  drop?: { archetype: Archetype; chance: number };
}
