import { meshOf, solidSides } from '../../../src/formats/mine/triangles';
import { between, chance, pick, randomDirection, seededRandom } from '../../../src/math/random';
import { vec3, vector } from '../../../src/math/vector';
import { spawn } from '../../../src/sim/spawn';
import { TICKS_A_SECOND } from '../../../src/sim/time';
import { createContainment } from '../../../src/space/containment';
import { travel } from '../../../systems/movement';
import {
  ball,
  biter,
  blocks,
  bullet,
  healthOf,
  hull,
  positionOf,
  runTicks,
  tinyWorld,
} from '../../sim/tiny-worlds';
import {
  bruteClearance,
  bruteRay,
  cross,
  dot,
  gapTo,
  length,
  minus,
  plus,
  times,
  trianglesOf,
  unit,
} from '../../space/brute-force';
import { CUBE, deformedMine, digBlocks, pointNear, spaceOf } from './tiny-mines';

/** How far a sphere may sink into a wall, in units. */
const TOLERANCE = 1e-5;
const FASTEST = 100 * CUBE;
const MOVES_A_BODY = 50;
const BODIES_A_MINE = 20;

const anyWay = (random) => [...randomDirection(vector(), random)];
const clamp = (share) => Math.max(0, Math.min(share || 0, 1));

/** A twisted mine, or now and then a square one. Some lie far from the origin, where corners are rounded most. */
function someLevel(random) {
  const shift = pick(random, [0, 0, 1900]);
  // Rock left standing in a room has corners that jut out, which tunnels seldom have.
  const room = blocks([0, 0, 0], [2, 1, 2]).filter(() => chance(random, 0.8));
  const dug = pick(random, [room, digBlocks(random, 14, 4)]).map((block) =>
    plus(block, [shift, -shift, shift]),
  );
  const mine = deformedMine(random, dug, pick(random, [0, 4, 4, 6]));
  const mesh = meshOf(mine, solidSides(mine));
  const triangles = trianglesOf(mesh).map((triangle) => {
    const normal = unit(triangle.normal);
    const middle = times(
      triangle.corners.reduce((sum, corner) => plus(sum, corner)),
      1 / 3,
    );
    const bound = Math.max(...triangle.corners.map((corner) => length(minus(corner, middle))));
    return { ...triangle, normal, height: dot(normal, middle), middle, bound };
  });
  return { mine, triangles, space: spaceOf(mine), contains: createContainment(mesh) };
}

function roomFor(random, { mine, triangles, contains }, radius) {
  for (;;) {
    const point = pointNear(random, mine);
    if (contains(point) && bruteClearance(triangles, point) > radius) return point;
  }
}

/** The distance from a point to the line that goes from `from` by `move`. */
function gapToLine(point, from, move) {
  const offset = minus(point, from);
  return length(plus(offset, move, -clamp(dot(offset, move) / dot(move, move))));
}

/** Whether a sphere on a straight path goes into any triangle, from the least distance between the two. */
function goesIn(triangles, from, to, radius) {
  const move = minus(to, from);
  return triangles.some((triangle) => {
    const { corners, normal, height, middle, bound } = triangle;
    const start = dot(normal, from) - height;
    const end = dot(normal, to) - height;
    if ((start > radius && end > radius) || (start < -radius && end < -radius)) return false;
    if (gapToLine(middle, from, move) > bound + radius) return false;
    if (bruteRay([triangle], from, move) <= 1) return true;
    if (length(gapTo(triangle, from)) < radius || length(gapTo(triangle, to)) < radius) return true;
    return corners.some((corner, place) => {
      const edge = minus(corners[(place + 1) % 3], corner);
      const across = cross(edge, move);
      const share = clamp(dot(cross(minus(from, corner), move), across) / dot(across, across));
      return (
        gapToLine(corner, from, move) < radius || gapToLine(plus(corner, edge, share), from, move) < radius
      );
    });
  });
}

function touchesWall(triangles, point, radius) {
  return triangles.some(
    (triangle) =>
      Math.abs(dot(triangle.normal, point) - triangle.height) <= radius &&
      length(gapTo(triangle, point)) <= radius,
  );
}

/** Anywhere, or at a corner or an edge, or just grazing one, or along a wall. */
function someMove(random, { triangles }, from, radius) {
  const { corners, normal } = pick(random, triangles);
  const onEdge = plus(
    corners[0],
    minus(corners[1], corners[0]),
    pick(random, [0, 0.5, between(random, 0, 1)]),
  );
  const aim = minus(onEdge, from);
  const grazing = plus(aim, unit(cross(aim, anyWay(random))), radius * pick(random, [0.97, 1]));
  const way = pick(random, [anyWay(random), aim, aim, grazing, cross(normal, anyWay(random))]);
  return times(unit(way), pick(random, [0.01, 1, CUBE, between(random, 0, FASTEST), FASTEST]));
}

/** Moves one body again and again, and counts what befalls it. */
function wander(random, level, tally) {
  const radius = pick(random, [0.01, 0.25, 1.9, between(random, 0.05, 3)]);
  const atWall = pick(random, ['slide', 'slide', 'bounce', 'stop']);
  const path = [];
  let touches = [];
  const space = {
    sweep(from, move, size, hit) {
      path.push([...from]);
      const isHit = level.space.sweep(from, move, size, hit);
      if (isHit) touches.push(plus(from, unit(move), hit.distance));
      return isHit;
    },
  };
  const world = tinyWorld({ space });
  const body = spawn(
    world,
    { ...ball, radius, atWall },
    { at: roomFor(random, level, radius), velocity: [0, 0, 1] },
  );
  const position = positionOf(world, body);
  for (let count = 0; count < MOVES_A_BODY; count++) {
    const move = someMove(random, level, position, radius);
    const goal = plus(position, move);
    vec3.scale(world.components.Motion.velocity[body], move, TICKS_A_SECOND);
    [path.length, touches] = [0, []];
    travel(world, body, move);
    path.push([...position]);

    tally.moves++;
    tally.hits += +(touches.length > 0);
    tally.escapes += +!level.contains(position);
    tally.missedHits += +path
      .slice(1)
      .some((to, leg) => goesIn(level.triangles, path[leg], to, radius - TOLERANCE));
    tally.falseHits += +(touches.length > 0
      ? touches.some((at) => !touchesWall(level.triangles, at, radius + TOLERANCE))
      : length(minus(position, goal)) > TOLERANCE);
  }
}

/** Plays one tick of two bodies with their moves, and tells whether the first harmed the second. */
function strikes(level, [attacker, from, move], [at, drift]) {
  const world = tinyWorld({ space: level.space });
  const bodies = [
    spawn(world, attacker, { at: from, velocity: times(move, TICKS_A_SECOND) }),
    spawn(
      world,
      { ...hull, side: attacker.side === 'enemy' ? 'player' : 'enemy' },
      { at, velocity: times(drift, TICKS_A_SECOND) },
    ),
  ];
  runTicks(world, 1);
  expect(bodies.map((body) => level.contains(positionOf(world, body)))).toEqual([true, true]);
  return healthOf(world, bodies[1]) < hull.health;
}

/** States the rules of moving in a mine, on as many cases as the caller can wait for. */
export function testMoveRules({ seed, moves, meetings }) {
  test(`${moves} moves at up to 100 cubes a tick give no escape and no missed hit (seed ${seed})`, () => {
    const random = seededRandom(seed);
    const tally = { moves: 0, hits: 0, escapes: 0, missedHits: 0, falseHits: 0 };
    while (tally.moves < moves) {
      const level = someLevel(random);
      for (let body = 0; body < BODIES_A_MINE; body++) wander(random, level, tally);
    }
    expect(tally).toMatchObject({ moves, escapes: 0, missedHits: 0, falseHits: 0 });
    expect(tally.hits).toBeGreaterThan(moves / 2);
  });

  /** Tries cases until enough of them have been of use, as the check tells by returning true. */
  const inMeetings = (check) => () => {
    const random = seededRandom(seed);
    let level = someLevel(random);
    for (let done = 0; done < meetings; ) {
      if (chance(random, 0.01)) level = someLevel(random);
      const attacker = pick(random, [bullet, biter, { ...biter, atWall: 'bounce' }]);
      const [from, at] = [roomFor(random, level, attacker.radius), roomFor(random, level, hull.radius)];
      if (length(minus(at, from)) > 3 && check(random, level, attacker, from, at)) done++;
    }
  };

  test(
    `two moving spheres meet just when their paths bring them together (seed ${seed})`,
    inMeetings((random, level, attacker, from, at) => {
      const crossing = roomFor(random, level, 1);
      const move = times(minus(crossing, from), 1.3);
      const drift = times(minus(plus(crossing, anyWay(random), between(random, 0, 3)), at), 1.3);
      if (goesIn(level.triangles, from, plus(from, move), attacker.radius)) return false;
      if (goesIn(level.triangles, at, plus(at, drift), hull.radius)) return false;
      const gap = gapToLine(at, from, minus(move, drift));
      expect(strikes(level, [attacker, from, move], [at, drift])).toBe(gap < attacker.radius + hull.radius);
      return true;
    }),
  );

  test(
    `a sphere at 100 cubes a tick strikes what is in its way, whatever wall comes after (seed ${seed})`,
    inMeetings((_random, level, attacker, from, at) => {
      if (goesIn(level.triangles, from, at, attacker.radius)) return false;
      expect(strikes(level, [attacker, from, times(unit(minus(at, from)), FASTEST)], [at, [0, 0, 0]])).toBe(
        true,
      );
      return true;
    }),
  );

  test(
    `two spheres that fly at each other at 100 cubes a tick never pass (seed ${seed})`,
    inMeetings((_random, level, attacker, from, at) => {
      if (goesIn(level.triangles, from, at, hull.radius)) return false;
      const move = times(unit(minus(at, from)), FASTEST);
      expect(strikes(level, [attacker, from, move], [at, times(move, -1)])).toBe(true);
      return true;
    }),
  );
}
