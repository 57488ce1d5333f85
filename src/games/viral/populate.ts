import type { Archetype } from '../../../components/archetype';
import { NOBODY } from '../../../components/identity';
import { pointInCell } from '../../../systems/ai/whereabouts';
import { pickWeighted } from '../../math/random';
import { vec3, vector } from '../../math/vector';
import type { Setup } from '../../sim/setup';
import { spawn } from '../../sim/spawn';
import { createWorld } from '../../sim/world';
import { meshSpace } from '../../space/mesh-space';
import { doughnut, gem, virus } from './archetypes';
import { settingOutFrom } from './bearings';
import { chartOf } from './chart';
import { TUNING } from './difficulty';
import { type Body, bodyCells } from './level';
import { FULL_PRESSURE } from './rules/blood-pressure';
import { summonBoss } from './rules/boss';
import { flowSpeed, RESTING_RATE } from './rules/heartbeat';
import { FIRST_CALM } from './rules/spawning';
import type { Bloodstream, ViralState, ViralWorld } from './state';

const CAPACITY = 1024;

/** Pickups that lie on the way, by the share of the route before them. */
const ALONG_THE_ROUTE: readonly (readonly [Archetype, number])[] = [
  [doughnut, 0.07],
  [gem, 0.3],
  [doughnut, 0.45],
  [doughnut, 0.75],
  [gem, 0.88],
];
const HIDDEN_DOUGHNUTS = 5;
/** Units from the middle of the vessel, at most, at which a pickup lies. */
const PICKUP_STRAY = 7;
/** Units into a side branch between which pickups are hidden. */
const HIDING_DEPTH = [8, 70] as const;

function scatterPickups(world: ViralWorld): void {
  const { chart, cells } = world.level;
  const drop = (archetype: Archetype, cell: number) =>
    spawn(world, archetype, { at: pointInCell(world, cells.graph, cell, archetype.radius, PICKUP_STRAY) });

  for (const [archetype, share] of ALONG_THE_ROUTE)
    drop(archetype, chart.route[Math.floor(share * chart.valveIndex)]);

  let hideouts = [...chart.depthInBranch.keys()].filter((cell) => {
    const depth = chart.depthInBranch[cell];
    return depth > HIDING_DEPTH[0] && depth < HIDING_DEPTH[1] && cells.graph.clearances[cell] > gem.radius;
  });
  const hidden = [
    ...Array(world.state.tuning.hiddenGems).fill(gem),
    ...Array(HIDDEN_DOUGHNUTS).fill(doughnut),
  ];
  for (const archetype of hidden) {
    if (hideouts.length === 0) return;
    // Shallow ones are likelier, as a glint seen from the main vessel is what invites a detour.
    const chosen = pickWeighted(world.random, hideouts, (cell) => 1 / chart.depthInBranch[cell]);
    drop(archetype, chosen);
    const { distances } = cells.pathsTo(chosen);
    hideouts = hideouts.filter((cell) => distances[cell] > HIDING_DEPTH[1]);
  }
}

export function populate(body: Body, { seed, difficulty }: Setup): ViralWorld {
  const state: ViralState = {
    tuning: TUNING[difficulty],
    bloodPressure: FULL_PRESSURE,
    progress: 0,
    beatPhase: 0,
    beatsAMinute: RESTING_RATE,
    furthest: 0,
    calmLeft: FIRST_CALM,
    boss: {
      body: NOBODY,
      guards: [],
      phase: 'dormant',
      step: 0,
      move: 'wait',
      moveBeganTick: 0,
      moveEndsTick: 0,
      aim: vector(),
    },
  };
  const cells = bodyCells(body);
  const chart = chartOf(body);
  const level: Bloodstream = {
    space: meshSpace(body.walls),
    cells,
    chart,
    current: (out, point) => vec3.scale(out, chart.flow[cells.cellAt(point)], flowSpeed(state.beatPhase)),
  };
  const world: ViralWorld = createWorld({ level, state, seed, capacity: CAPACITY });

  world.player = spawn(world, virus, { ...settingOutFrom(world, body.start), health: state.tuning.coat });
  world.components.Lives.left[world.player] = state.tuning.lives;
  scatterPickups(world);
  summonBoss(world);
  return world;
}
