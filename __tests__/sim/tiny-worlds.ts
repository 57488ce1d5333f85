import { addComponent, entityExists } from 'bitecs';
import fc from 'fast-check';
import { vec3, vector } from '../../src/math/vector';
import { NO_COMMAND } from '../../src/sim/command';
import { spawn } from '../../src/sim/spawn';
import { createWorld } from '../../src/sim/world';
import { createCells } from '../../src/space/cells';
import { indexMesh, meshSpace } from '../../src/space/mesh-space';
import { openSpace } from '../../src/space/space';
import { schedule } from '../../systems/schedule';

// Kinds of thing that belong to no game, so that no game's tuning can break the engine's tests.
export const ball = { name: 'ball', side: 'enemy', radius: 1, mass: 1, atWall: 'slide', health: 3 };
export const biter = { ...ball, name: 'biter', harm: { damage: 1, everyTicks: 30 } };
export const bullet = { name: 'bullet', side: 'player', radius: 0.25, atWall: 'stop', harm: { damage: 1 } };
export const hull = { ...ball, name: 'hull', side: 'player', health: 10, lives: 2 };
export const motor = { kind: 'fly', topSpeed: 12, agility: 4, turnRate: 4, drift: 0.5 };
export const ship = { ...hull, motor, weapon: { shots: [bullet], shotSpeed: 60, reloadTicks: 10 } };
export const hunter = { ...biter, motor, behaviour: { kind: 'chaser', haste: 1 } };
export const bird = {
  name: 'bird',
  side: 'enemy',
  radius: 0.8,
  atWall: 'slide',
  health: 1,
  motor: { kind: 'flock', cruiseSpeed: 11, panicSpeed: 22, spacing: 2.2, range: 6 },
};

export function tinyWorld(level = { space: openSpace }, seed = 1) {
  return createWorld({ level, state: {}, seed, capacity: 256 });
}

export function addPlayer(world, archetype = hull, placement = { at: [0, 0, 0] }) {
  world.player = spawn(world, archetype, placement);
  return world.player;
}

/** A shot that is already in flight, from no gun. */
export function addShot(world, archetype, placement) {
  addComponent(world, spawn(world, archetype, placement), world.components.Shot);
}

/** Makes a function that plays some ticks and gives their events, each with its tick. */
export function ticker(tick) {
  return (world, ticks, command = {}) => {
    const events = [];
    world.command = { ...NO_COMMAND, ...command };
    for (let count = 0; count < ticks; count++) {
      tick(world);
      for (const event of world.events) events.push({ ...event, tick: world.tick - 1 });
    }
    return events;
  };
}

export const runTicks = ticker(schedule());

export const only = (type, events) => events.filter((event) => event.type === type || event.cue === type);
export const positionOf = (world, entity) => world.components.Pose.position[entity];
export const speedOf = (world, entity) => vec3.length(world.components.Motion.velocity[entity]);
export const healthOf = (world, entity) => world.components.Health.left[entity];
export const gapBetween = (world, a, b) => vec3.distance(positionOf(world, a), positionOf(world, b));
export const exists = (world, entity) => entityExists(world, entity);

/** Checks a property on the same few cases every time. */
export function always(arbitraries, rule, numRuns = 100) {
  fc.assert(fc.property(...arbitraries, rule), { seed: 1, numRuns });
}

/** Evenly spread numbers: fast-check's own doubles crowd round zero. */
export const within = (least, most) =>
  fc.integer({ min: 0, max: 100_000 }).map((step) => least + ((most - least) * step) / 100_000);
export const anyPoint = (reach) => fc.array(within(-reach, reach), { minLength: 3, maxLength: 3 });
export const anyDirection = anyPoint(1)
  .filter((point) => vec3.length(point) > 0.1)
  .map((point) => vec3.normalize(vector(), point));

/** Units along the side of a block. Block 0, 0, 0 is centred on the origin. */
export const BLOCK = 20;

/** Every block of a box, given its least and greatest. */
export function blocks([x0, y0, z0], [x1, y1, z1]) {
  const all = [];
  for (let x = x0; x <= x1; x++) {
    for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) all.push([x, y, z]);
  }
  return all;
}

function faceOf(block, axis, sign) {
  const corner = (u, v) => {
    const point = [...block];
    point[axis] += sign / 2;
    point[(axis + 1) % 3] += u / 2;
    point[(axis + 2) % 3] += (sign * v) / 2;
    return point.map((part) => part * BLOCK);
  };
  return [corner(-1, -1), corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1), corner(1, 1)].flat();
}

/** A closed level hollowed out of blocks, with a cell for each. */
export function blockLevel(open) {
  const cellOf = new Map(open.map((block, cell) => [String(block), cell]));
  const [corners, links, firstLink] = [[], [], [0]];
  for (const block of open) {
    for (const axis of [0, 1, 2]) {
      for (const sign of [-1, 1]) {
        const neighbour = cellOf.get(String(block.with(axis, block[axis] + sign)));
        if (neighbour === undefined) corners.push(...faceOf(block, axis, sign));
        else links.push(neighbour);
      }
    }
    firstLink.push(links.length);
  }
  const indices = Uint32Array.from({ length: corners.length / 3 }, (_, index) => index);
  const mesh = { positions: Float32Array.from(corners), indices };
  const walls = indexMesh(mesh);
  const space = meshSpace(walls);
  const centres = open.map((block) => block.map((part) => part * BLOCK));
  const graph = {
    centres: Float32Array.from(centres.flat()),
    clearances: Float32Array.from(centres, (centre) => space.clearance(centre, 1000)),
    firstLink: Uint32Array.from(firstLink),
    links: Uint32Array.from(links),
  };
  const cellAt = (point) => cellOf.get(String(Array.from(point, (part) => Math.round(part / BLOCK))));
  const contains = (point) => cellAt(point) !== undefined;
  return { mesh, walls, space, graph, cells: createCells(graph, cellAt), contains };
}

/** Two corridors along +Z, at x = 0 and x = 2 blocks, joined only at their far ends. */
export function hairpin(length) {
  return blockLevel([
    ...blocks([0, 0, 0], [0, 0, length]),
    [1, 0, length],
    ...blocks([2, 0, 0], [2, 0, length]),
  ]);
}
