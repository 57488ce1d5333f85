import { readFile } from 'node:fs/promises';
import HavokPhysics, { type HavokPhysicsWithBindings } from '@babylonjs/havok';
import { vec3 } from '../src/math/vector';
import type { TriangleMesh } from '../src/space/space';
import type { Query, Solver } from './query';

/** The module's plain exports. They take addresses, and skip the cost of its array bindings. */
interface RawHavok extends HavokPhysicsWithBindings {
  _HP_World_ShapeCastWithCollector(world: bigint, collector: bigint, input: number): number;
  _HP_QueryCollector_GetNumHits(collector: bigint, count: number): number;
  _HP_QueryCollector_GetShapeCastResult(collector: bigint, index: number, result: number): number;
}

/** A ShapeCastInput in memory: the shape's id, then these floats, then fields that stay zero. */
const INPUT = { bytes: 64, rotation: 8, start: 24, end: 36 };
/** Room for a ShapeCastResult, which begins with the share of the move that was made. */
const RESULT_BYTES = 256;

export async function havokSweeps(mesh: TriangleMesh, queries: Query[], radius: number): Promise<Solver> {
  const wasm = await readFile(new URL(import.meta.resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm')));
  const havok = (await HavokPhysics({ wasmBinary: new Uint8Array(wasm).buffer })) as RawHavok;

  function copyIn({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = havok._malloc(byteLength);
    havok.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }

  const { positions, indices } = mesh;
  const [, walls] = havok.HP_Shape_CreateMesh(
    copyIn(positions),
    positions.length / 3,
    copyIn(indices),
    indices.length / 3,
  );
  const [, world] = havok.HP_World_Create();
  const [, body] = havok.HP_Body_Create();
  havok.HP_Body_SetShape(body, walls);
  havok.HP_World_AddBody(world, body, false);
  havok.HP_World_Step(world, 1 / 60);
  const [, [sphere]] = havok.HP_Shape_CreateSphere([0, 0, 0], radius);
  const [, [collector]] = havok.HP_QueryCollector_Create(1);

  const packed = new Uint8Array(INPUT.bytes * queries.length);
  queries.forEach(({ from, way }, index) => {
    const floatsAt = (offset: number) => new Float32Array(packed.buffer, INPUT.bytes * index + offset);
    new BigUint64Array(packed.buffer, INPUT.bytes * index)[0] = sphere;
    floatsAt(INPUT.rotation).set([0, 0, 0, 1]);
    floatsAt(INPUT.start).set(from);
    vec3.add(floatsAt(INPUT.end), from, way);
  });
  const inputs = copyIn(packed);
  const result = havok._malloc(RESULT_BYTES);
  const distances = new Float64Array(queries.length);

  function run(): void {
    const memory = new DataView(havok.HEAPU8.buffer);
    for (let index = 0; index < queries.length; index++) {
      havok._HP_World_ShapeCastWithCollector(world[0], collector, inputs + INPUT.bytes * index);
      havok._HP_QueryCollector_GetNumHits(collector, result);
      distances[index] = Infinity;
      if (memory.getInt32(result, true) === 0) continue;
      havok._HP_QueryCollector_GetShapeCastResult(collector, 0, result);
      distances[index] = memory.getFloat32(result, true) * vec3.length(queries[index].way);
    }
  }
  return { run, answers: () => distances };
}
