import { NOBODY } from '../../../components/identity';
import { createCubeFinder } from '../../formats/mine/cube-finder';
import { NONE, sideNumber } from '../../formats/mine/mine';
import { KEYS } from '../../formats/mine/schema';
import { centreOfSide } from '../../formats/mine/triangles';
import { vector } from '../../math/vector';
import { referenceTo } from '../../sim/entities';
import type { Setup } from '../../sim/setup';
import { spawn } from '../../sim/spawn';
import { createWorld } from '../../sim/world';
import { createCells } from '../../space/cells';
import { meshSpace } from '../../space/mesh-space';
import { TUNING } from './difficulty';
import type { Works } from './level';
import { refreshSpace, refreshWays, spaceOfSides } from './passage';
import { idleGenerator } from './rules/generators';
import { bringIn, mountSwitch, placementOf } from './rules/objects';
import { muster, REINFORCEMENTS } from './rules/squad';
import { ship } from './ship';
import type { Kit, MineState, MineWorld, Pit } from './state';

/** Room for shots, flares and newcomers, beyond the mine's own objects. */
const SPARE_CAPACITY = 1024;
/** No mine is begun on a last ship. */
const LEAST_SHIPS = 2;

function openPit(works: Works, stage: number): Pit {
  const { mine, survey } = works;
  const rock = meshSpace(works.rock);
  const cells = createCells(survey, createCubeFinder(mine));
  const sides = mine.triggers.flatMap((trigger) => (trigger.on === 'cross' ? [sideNumber(trigger)] : []));
  return {
    works,
    stage,
    rock,
    space: rock,
    shutSides: [],
    cells,
    ways: [],
    wallCentres: mine.walls.map((wall) => centreOfSide(vector(), mine, sideNumber(wall))),
    tripwires: { space: spaceOfSides(mine, sides), sides },
  };
}

/** Each mine has keys of its own, and the ship is refuelled between them. */
export function packKit({ components: { Lives, Gun, Stock }, player, state }: MineWorld): Kit {
  const supplies: Kit['supplies'] = { ...Stock.supplies[player], energy: ship.stock.start.energy };
  for (const colour of KEYS) delete supplies[`${colour}-key`];
  return {
    lives: Lives.left[player],
    power: Gun.power[player],
    gun: Gun.choice[player],
    levelling: state.levelling,
    supplies,
  };
}

export function populate(works: Works, { seed, difficulty, stage }: Setup, kit?: Kit): MineWorld {
  const { walls, triggers, objects, generators, dark } = works.mine;
  const tuning = TUNING[difficulty];
  const state: MineState = {
    tuning,
    walls: walls.map(({ startsOpen, lock }) => ({
      openness: Number(startsOpen),
      openUntilTick: startsOpen ? Infinity : 0,
      lock,
      cracks: 0,
    })),
    fired: triggers.map(() => false),
    objects: objects.map(() => NOBODY),
    generators: generators.map(idleGenerator),
    switches: [],
    dark: [...dark],
    meltdownTick: Infinity,
    escapedTick: Infinity,
    levelling: kit?.levelling ?? true,
    flareReadyTick: 0,
    stungTick: -Infinity,
    reinforcements: { left: REINFORCEMENTS.waves, readyTick: 0 },
    said: { trigger: NONE, tick: 0 },
  };
  const capacity = 2 * objects.length + triggers.length + SPARE_CAPACITY;
  const world: MineWorld = createWorld({ level: openPit(works, stage), state, seed: seed + stage, capacity });
  const { Lives, Gun, Stock } = world.components;

  const [start] = objects.filter(({ kind }) => kind === 'start');
  world.player = spawn(world, ship, { ...placementOf(start), health: tuning.shields });
  Lives.left[world.player] = kit ? Math.max(kit.lives, LEAST_SHIPS) : tuning.lives;
  if (kit) {
    Gun.power[world.player] = kit.power;
    Gun.choice[world.player] = kit.gun;
    Stock.supplies[world.player] = { ...kit.supplies };
  }
  state.switches = triggers.map((trigger) =>
    trigger.on === 'shot' ? referenceTo(world, mountSwitch(world, trigger)) : NOBODY,
  );
  bringIn(world);
  muster(world);
  refreshSpace(world);
  refreshWays(world);
  return world;
}
