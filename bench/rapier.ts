import {
  ActiveCollisionTypes,
  ColliderDesc,
  init,
  RotationOps,
  TriMesh,
  VectorOps,
  World,
} from '@dimforge/rapier3d-simd-compat';
import type { ReadonlyVec3 } from '../src/math/vector';
import type { TriangleMesh } from '../src/space/space';
import type { Racer } from './apart';
import { type Crowd, type Found, playThrough } from './crowd';
import type { Query, Solver } from './query';

const rawVector = ([x, y, z]: ReadonlyVec3) => VectorOps.intoRaw({ x, y, z });

/** Casts straight at the raw shape, with no world, no normals, and every vector already in Rapier's memory. */
export async function rapierRays(mesh: TriangleMesh, queries: Query[], reach: number): Promise<Solver> {
  await init();
  const shape = new TriMesh(mesh.positions, mesh.indices).intoRaw();
  const position = rawVector([0, 0, 0]);
  const rotation = RotationOps.intoRaw(RotationOps.identity());
  const rays = queries.map(({ from, way }) => ({ from: rawVector(from), way: rawVector(way) }));
  const distances = new Float64Array(rays.length);

  function run(): void {
    for (let index = 0; index < rays.length; index++) {
      const distance = shape.castRay(position, rotation, rays[index].from, rays[index].way, reach, false);
      distances[index] = distance < 0 ? Infinity : distance;
    }
  }
  return { run, answers: () => distances };
}

/** Sensors with no bodies, moved and stepped through the raw bindings. Reading its pairs out is not timed. */
export async function rapierPairs(crowd: Crowd): Promise<Racer<Found>> {
  await init();
  const {
    radii,
    frames: [starts],
  } = crowd;
  const world = new World({ x: 0, y: 0, z: 0 });
  world.integrationParameters.normalizedPredictionDistance = 0;
  world.maxCcdSubsteps = 0;
  const handles = Array.from(radii, (radius, sphere) => {
    const ball = ColliderDesc.ball(radius)
      .setSensor(true)
      .setActiveCollisionTypes(ActiveCollisionTypes.FIXED_FIXED);
    return world.createCollider(
      ball.setTranslation(starts[sphere * 3], starts[sphere * 3 + 1], starts[sphere * 3 + 2]),
    ).handle;
  });
  const sphereOf = new Map(handles.map((handle, sphere) => [handle, sphere]));
  const gravity = VectorOps.intoRaw(world.gravity);
  const colliders = world.colliders.raw;
  return playThrough(crowd, {
    update(centres) {
      for (let sphere = 0; sphere < handles.length; sphere++) {
        const at = sphere * 3;
        colliders.coSetTranslation(handles[sphere], centres[at], centres[at + 1], centres[at + 2]);
      }
      world.physicsPipeline.raw.step(
        gravity,
        world.integrationParameters.raw,
        world.islands.raw,
        world.broadPhase.raw,
        world.narrowPhase.raw,
        world.bodies.raw,
        colliders,
        world.softBodies.raw,
        world.impulseJoints.raw,
        world.multibodyJoints.raw,
        world.ccdSolver.raw,
      );
    },
    pairs() {
      const pairs = new Set<number>();
      handles.forEach((handle, first) => {
        const others: number[] = [];
        world.narrowPhase.intersectionPairsWith(handle, (other) => others.push(other));
        for (const other of others) {
          const second = sphereOf.get(other) ?? -1;
          if (first < second && world.narrowPhase.intersectionPair(handle, other)) {
            pairs.add(first * handles.length + second);
          }
        }
      });
      return pairs;
    },
  });
}
