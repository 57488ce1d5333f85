import { between, pick, type Random, randomDirection, seededRandom } from '../src/math/random';
import { ORIGIN, type ReadonlyVec3, vec3, vector } from '../src/math/vector';
import { indexMesh, meshSpace } from '../src/space/mesh-space';
import { createHit, type Space } from '../src/space/space';
import { type Apart, apart } from './apart';
import { bodyWalls, type Level } from './bodies';
import { CHEST, withoutChest } from './chest';
import type { Contest, Contests, Skip } from './contest';
import { havokSweeps } from './havok';
import { packQueries, type Query } from './query';
import { rapierRays } from './rapier';
import { windingTube } from './tube';

const QUERIES = 50_000;
// In units.
const RADIUS = 0.5;
const SHORT_MOVE = 0.25;
const LONG_MOVE = 10;
const RAY_REACH = 1000;
/** Peers work in single precision, and Havok stops its search when it is close. */
const SAME_DISTANCE = 0.02;
/** The share of answers that must match. The rest are grazes, and rays that a peer lets through a seam. */
const LEAST_AGREEMENT = 0.995;

/** Makes up a query that starts in sight of a roomy point. */
type Aim = (space: Space, centre: ReadonlyVec3, random: Random) => Query;

/** Starts anywhere at least `room` from the walls, and goes any way. */
function anywhere(room: number, length: number): Aim {
  return (space, centre, random) => {
    const { from: wall } = againstWall(space, centre, room, random);
    const from = vec3.lerp(vector(), centre, wall, Math.sqrt(between(random, 0, 1)));
    return { from, way: vec3.scale(vector(), randomDirection(vector(), random), length) };
  };
}

/** Starts less than one move from touching a wall, and heads for it. */
const atWall: Aim = (space, centre, random) => {
  const { from, way } = againstWall(space, centre, RADIUS, random);
  return {
    from: vec3.scaleAndAdd(vector(), from, way, -SHORT_MOVE * between(random, 0.1, 0.9)),
    way: vec3.scaleAndAdd(vector(), ORIGIN, way, SHORT_MOVE),
  };
};

/** Where a sphere stops when it is sent some way from a point, and that way. */
function againstWall(space: Space, centre: ReadonlyVec3, radius: number, random: Random): Query {
  const hit = createHit();
  const way = randomDirection(vector(), random);
  space.sweep(centre, vec3.scale(vector(), way, RAY_REACH), radius, hit);
  return { from: vec3.scaleAndAdd(vector(), centre, way, hit.distance), way };
}

function prepare({ mesh, centres }: Level, aim: Aim): { space: Space; queries: Query[] } {
  const space = meshSpace(indexMesh(mesh));
  const random = seededRandom(1);
  const roomy = centres.filter((centre) => space.clearance(centre, Infinity) > 2 * RADIUS);
  return { space, queries: Array.from({ length: QUERIES }, () => aim(space, pick(random, roomy), random)) };
}

function contestOf(
  peer: string,
  solve: (distances: Float64Array) => void,
  rival: Apart<Float64Array>,
): Contest {
  const ours = new Float64Array(QUERIES);
  const percent = (some: Float64Array) => `${((100 * some.length) / QUERIES).toFixed(2)}%`;
  return {
    peer,
    operations: QUERIES,
    runOurs: () => solve(ours),
    runPeer: rival.run,
    async compare() {
      const theirs = await rival.finish();
      const same = ours.filter(
        (distance, at) => distance === theirs[at] || Math.abs(distance - theirs[at]) < SAME_DISTANCE,
      );
      if (same.length < LEAST_AGREEMENT * QUERIES)
        throw new Error(`${peer} agrees on only ${percent(same)}.`);
      return `${percent(same)} agree, ${percent(ours.filter(Number.isFinite))} hit`;
    },
  };
}

async function sweeps(level: Level, aim: Aim): Promise<Contest> {
  const { space, queries } = prepare(level, aim);
  const hit = createHit();
  const { from, way, load } = packQueries(queries);
  const solve = (distances: Float64Array) => {
    for (let at = 0; at < queries.length; at++) {
      load(at);
      distances[at] = space.sweep(from, way, RADIUS, hit) ? hit.distance : Infinity;
    }
  };
  return contestOf('Havok', solve, await apart(havokSweeps, level.mesh, queries, RADIUS));
}

async function rays(level: Level): Promise<Contest> {
  const { space, queries } = prepare(level, anywhere(RADIUS, 1));
  const hit = createHit();
  const { from, way, load } = packQueries(queries);
  const solve = (distances: Float64Array) => {
    for (let at = 0; at < queries.length; at++) {
      load(at);
      distances[at] = space.ray(from, way, RAY_REACH, hit) ? hit.distance : Infinity;
    }
  };
  return contestOf('Rapier SIMD', solve, await apart(rapierRays, level.mesh, queries, RAY_REACH));
}

async function body(...path: [string?]): Promise<Level> {
  return (await apart(bodyWalls, ...path)).finish();
}

function contestsIn(suffix: string, build: () => Promise<Level>, skip?: Skip): Contests {
  let built: Promise<Level> | undefined;
  const level = () => (built ??= build());
  return {
    [`sweep-open${suffix}`]: async () =>
      skip ?? sweeps(await level(), anywhere(RADIUS + SHORT_MOVE, SHORT_MOVE)),
    [`sweep-wall${suffix}`]: async () => skip ?? sweeps(await level(), atWall),
    [`sweep-long${suffix}`]: async () => skip ?? sweeps(await level(), anywhere(RADIUS, LONG_MOVE)),
    [`ray${suffix}`]: async () => skip ?? rays(await level()),
  };
}

export const spaceContests: Contests = {
  ...contestsIn('', async () => windingTube(2000, 60)),
  ...contestsIn('-heart', body),
  ...contestsIn('-scan', () => body(CHEST), withoutChest),
};
