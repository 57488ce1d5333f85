import { type Entity, NOBODY } from '../components/identity';
import { copyOf, ORIGIN, type ReadonlyVec3, type Vec3, vec3, vector } from '../src/math/vector';
import { sweepBox } from '../src/sim/bounds';
import { archetypeOf } from '../src/sim/entities';
import type { Contact, World } from '../src/sim/world';
import { BOX_FLOATS, boxesOverlap } from '../src/space/box-lists';
import { forEachIn } from '../src/space/octree-search';
import { createHit } from '../src/space/space';
import { isMovable, pushEachOther } from './dealings';
import { type Load, type Restraint, restrain, settle, shortfallOf } from './restraints';
import { contactOf, depthOf } from './shapes';

/** A solid thing that is being pushed. The level's walls are one too, whose entity is `NOBODY`. */
export interface Body extends Load {
  entity: Entity;
  /** How far it must move to be clear of the rest. */
  readonly shift: Vec3;
  readonly wallNormals: ReadonlyVec3[];
}

/** The bodies that press on each other in one tick. */
interface Crush {
  readonly bodies: Map<Entity, Body>;
  readonly restraints: Restraint<Body>[];
  readonly pairs: Set<number>;
}

/** Units. Things no farther apart than this are touching. */
const TOUCHING = 0.01;
/** How many times a push may run into something more, and be worked out again. */
const MOST_PASSES = 6;
/** The cosine within which two normals are of the same wall. */
const SAME_WALL = 0.99;

/** Each plan takes over the bodies of the last. */
const spareBodies: Body[] = [];
const hit = createHit();
const probe = vector();
const path = new Float64Array(BOX_FLOATS);
const isOnPath = (boxes: Float64Array, box: number) => boxesOverlap(boxes, box, path, 0);

function giveOf(world: World, entity: Entity): number {
  const archetype = entity === NOBODY ? undefined : archetypeOf(world, entity);
  return archetype?.mass && isMovable(archetype) ? 1 / archetype.mass : 0;
}

function createBody(): Body {
  return { entity: NOBODY, give: 0, change: vector(), crowding: vector(), shift: vector(), wallNormals: [] };
}

function bodyOf(world: World, { bodies }: Crush, entity: Entity): Body {
  const known = bodies.get(entity);
  if (known) return known;
  spareBodies[bodies.size] ??= createBody();
  const body = spareBodies[bodies.size];
  body.entity = entity;
  body.give = giveOf(world, entity);
  body.wallNormals.length = 0;
  vec3.zero(body.change);
  bodies.set(entity, body);
  return body;
}

function keepApart(world: World, crush: Crush, contact: Contact): void {
  const { first, second, normal } = contact;
  crush.pairs.add(first * world.capacity + second);
  crush.restraints.push(
    restrain(bodyOf(world, crush, first), bodyOf(world, crush, second), normal, depthOf(world, contact)),
  );
}

/** Holds a body off the wall that it is being pushed into, so that the wall pushes back through it. */
function meetWall(world: World, crush: Crush, body: Body): void {
  const { entity, change, wallNormals } = body;
  vec3.scale(probe, change, 1 + TOUCHING / vec3.length(change));
  const at = world.components.Pose.position[entity];
  if (!world.level.space.sweep(at, probe, archetypeOf(world, entity).radius, hit)) return;
  if (wallNormals.some((known) => vec3.dot(known, hit.normal) > SAME_WALL)) return;
  const normal = copyOf(hit.normal);
  const gap = -hit.distance * vec3.dot(vec3.normalize(probe, probe), normal);
  wallNormals.push(normal);
  crush.restraints.push(restrain(bodyOf(world, crush, NOBODY), body, normal, Math.min(0, TOUCHING - gap)));
}

/** Holds a body off the other things that it is being pushed into, or through. */
function meetNeighbours(world: World, crush: Crush, { entity, change }: Body): void {
  const changeOf = (one: Entity) => crush.bodies.get(one)?.change ?? ORIGIN;
  sweepBox(world, entity, path, 0);
  for (let axis = 0; axis < 3; axis++) path[change[axis] < 0 ? axis : 3 + axis] += change[axis];
  const meet = (other: Entity) => {
    const first = Math.min(entity, other);
    const second = Math.max(entity, other);
    if (first === second || crush.pairs.has(first * world.capacity + second)) return;
    if (!pushEachOther(archetypeOf(world, first), archetypeOf(world, second))) return;
    const contact = contactOf(world, first, second, vec3.subtract(probe, changeOf(second), changeOf(first)));
    if (contact) keepApart(world, crush, contact);
  };
  forEachIn(world.octree, isOnPath, meet, world.octree.pairedNodeCount);
}

/** Works out each body's `shift`, and which bodies then still touch. It moves nothing. */
export function planParting(
  world: World,
  contacts: readonly Contact[],
): { bodies: Body[]; touches: Restraint<Body>[] } {
  const crush: Crush = { bodies: new Map(), restraints: [], pairs: new Set() };
  for (const contact of contacts) keepApart(world, crush, contact);
  let bodies: Body[] = [];
  for (let pass = 1, settled = 0; settled < crush.restraints.length; pass++) {
    bodies = [...crush.bodies.values()];
    settle(bodies, crush.restraints);
    settled = crush.restraints.length;
    for (const body of bodies) {
      if (pass === MOST_PASSES || vec3.squaredLength(body.change) === 0) continue;
      meetWall(world, crush, body);
      meetNeighbours(world, crush, body);
    }
  }
  for (const { shift, change } of bodies) vec3.copy(shift, change);
  return { bodies, touches: crush.restraints.filter((restraint) => shortfallOf(restraint) > -TOUCHING) };
}
