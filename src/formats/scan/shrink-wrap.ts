import { vec3, vector } from '../../math/vector';
import type { TriangleMesh } from '../../space/space';
import type { DepthField } from './depth-field';
import { nextCorner } from './manifold';
import { cutsLumen, pushOut } from './push-out';
import { areaNormal, squaredSpan } from './smooth';

/** A mesh being edited. A removed triangle stays in `indices`, but leaves every fan. */
interface Wrap extends TriangleMesh {
  /** The triangles round each vertex. */
  fans: number[][];
  field: DepthField;
}

/** Each pass tries this share of the edges, cheapest first, before pricing them all again. */
const PASS_SHARE = 0.2;
/** Work stops after a pass that changes no more than this share of the vertices. */
const STALLED_SHARE = 0.02;
/** A collapse is undone if the walls near it are still in the lumen after this many pushes. */
const MOST_PUSHES = 60;
/** Makes long edges dearer, which keeps triangles well shaped. */
const LENGTH_COST = 0.02;
/** An edge costs this many times more each time that it fails to collapse. */
const FAILURE_COST = 1.5;
/** The least cosine of the angle through which a collapse may turn a triangle. */
const LEAST_AGREEMENT = 0.05;
/** Units by which each vertex tries to move back in, once the collapses are done. */
const TIGHTENING_STRIDES = [6, 3, 1.5];

/**
 * Simplifies a closed surface that lies outside the lumen, and keeps it so. It collapses one edge at
 * a time, pushes the walls nearby back out, and undoes the collapse if that fails. So no vessel is
 * ever shut, though a surface with too many to wrap keeps more triangles than were asked for.
 */
export function shrinkWrap(mesh: TriangleMesh, triangleCount: number, field: DepthField): TriangleMesh {
  const indices = mesh.indices.slice();
  const fans = Array.from({ length: mesh.positions.length / 3 }, (): number[] => []);
  for (let corner = 0; corner < indices.length; corner++) fans[indices[corner]].push(Math.floor(corner / 3));
  const wrap: Wrap = { positions: mesh.positions.slice(), indices, fans, field };
  const penalties = new Map<number, number>();
  let left = indices.length / 3;
  while (left > triangleCount) {
    const edges = fans.flatMap((_, from) =>
      ringOf(wrap, from)
        .filter((to) => to > from)
        .map((to) => {
          const key = from * fans.length + to;
          return { from, to, key, cost: costOf(wrap, from, to) * (penalties.get(key) ?? 1) };
        }),
    );
    edges.sort((a, b) => a.cost - b.cost);
    const changed = new Set<number>();
    for (const { from, to, key } of edges.slice(0, Math.ceil(PASS_SHARE * edges.length))) {
      if (left <= triangleCount || changed.has(from) || changed.has(to)) continue;
      if (collapse(wrap, from, to)) {
        changed.add(from).add(to);
        left -= 2;
      } else penalties.set(key, FAILURE_COST * (penalties.get(key) ?? 1));
    }
    if (changed.size <= (STALLED_SHARE * left) / 2) break;
  }
  for (const stride of TIGHTENING_STRIDES) for (const vertex of fans.keys()) tighten(wrap, vertex, stride);
  const triangles = [...new Set(fans.flat())];
  return {
    positions: wrap.positions,
    indices: Uint32Array.from(
      triangles.flatMap((triangle) => [...indices.subarray(3 * triangle, 3 * triangle + 3)]),
    ),
  };
}

function cornerOf({ indices }: Wrap, triangle: number, vertex: number): number {
  return indices.indexOf(vertex, 3 * triangle);
}

function ringOf(wrap: Wrap, vertex: number): number[] {
  return wrap.fans[vertex].map((triangle) => wrap.indices[nextCorner(cornerOf(wrap, triangle, vertex))]);
}

const normal = new Float64Array(3);
const edge = vector();

function normalOf(out: Float64Array, { positions, indices }: Wrap, triangle: number): Float64Array {
  return areaNormal(
    out,
    positions,
    indices[3 * triangle],
    indices[3 * triangle + 1],
    indices[3 * triangle + 2],
  );
}

/** About how far the walls move, in units, when both ends of an edge go to its middle. */
function costOf(wrap: Wrap, from: number, to: number): number {
  const { positions, fans } = wrap;
  for (let axis = 0; axis < 3; axis++) edge[axis] = positions[3 * to + axis] - positions[3 * from + axis];
  let volume = 0;
  let area = 0;
  for (const end of [from, to]) {
    for (const triangle of fans[end]) {
      volume += Math.abs(vec3.dot(normalOf(normal, wrap, triangle), edge));
      area += vec3.length(normal);
    }
  }
  return volume / (2 * area) + LENGTH_COST * Math.sqrt(squaredSpan(positions, from, to));
}

/** Merges one end of an edge into the other, or leaves everything as it was and returns false. */
function collapse(wrap: Wrap, kept: number, lost: number): boolean {
  const { positions, indices, fans } = wrap;
  const ring = ringOf(wrap, kept);
  const shared = ringOf(wrap, lost).filter((vertex) => ring.includes(vertex));
  // A third shared neighbour means that the edge is one of three that go right round a vessel.
  if (shared.length !== 2 || shared.some((vertex) => fans[vertex].length <= 3)) return false;

  const oldFans = new Map([kept, lost, ...shared].map((vertex) => [vertex, fans[vertex]]));
  const removed = fans[lost].filter((triangle) => fans[kept].includes(triangle));
  for (const [vertex, fan] of oldFans) fans[vertex] = fan.filter((triangle) => !removed.includes(triangle));
  const renamed = fans[lost].map((triangle) => cornerOf(wrap, triangle, lost));
  fans[kept].push(...fans[lost]);
  fans[lost] = [];
  const oldNormals = normalsRound(wrap, kept);
  for (const corner of renamed) indices[corner] = kept;
  const oldPlaces = new Map([[kept, positions.slice(3 * kept, 3 * kept + 3)]]);
  for (let axis = 0; axis < 3; axis++)
    positions[3 * kept + axis] = (positions[3 * kept + axis] + positions[3 * lost + axis]) / 2;

  if (
    isUnfolded(wrap, kept, oldNormals) &&
    settle(wrap, kept, oldPlaces) &&
    isUnfolded(wrap, kept, oldNormals)
  )
    return true;

  for (const [vertex, fan] of oldFans) fans[vertex] = fan;
  for (const corner of renamed) indices[corner] = lost;
  for (const [vertex, place] of oldPlaces) positions.set(place, 3 * vertex);
  return false;
}

/** Pushes the walls round a vertex out of the lumen, noting where each vertex that may have moved was. */
function settle(wrap: Wrap, centre: number, oldPlaces: Map<number, Float32Array>): boolean {
  const { positions, indices, fans, field } = wrap;
  // A set visits what is added while it is being walked, which makes it a queue without repeats.
  const unchecked = new Set(fans[centre]);
  let pushes = 0;
  for (const triangle of unchecked) {
    unchecked.delete(triangle);
    const corners = indices.subarray(3 * triangle, 3 * triangle + 3);
    for (const vertex of corners) {
      if (!oldPlaces.has(vertex)) oldPlaces.set(vertex, positions.slice(3 * vertex, 3 * vertex + 3));
    }
    if (!pushOut(wrap, triangle, field)) continue;
    if (++pushes > MOST_PUSHES) return false;
    for (const vertex of corners) for (const other of fans[vertex]) unchecked.add(other);
  }
  return true;
}

/** Moves a vertex toward the lumen, unless that would take a triangle into it. */
function tighten(wrap: Wrap, vertex: number, stride: number): void {
  const place = wrap.positions.subarray(3 * vertex, 3 * vertex + 3);
  const oldPlace = place.slice();
  const oldNormals = normalsRound(wrap, vertex);
  const inward = vector();
  for (const oldNormal of oldNormals) vec3.add(inward, inward, oldNormal);
  vec3.scaleAndAdd(place, place, vec3.normalize(inward, inward), stride);
  const cuts = (triangle: number) => cutsLumen(wrap, triangle, wrap.field);
  if (!isUnfolded(wrap, vertex, oldNormals) || wrap.fans[vertex].some(cuts)) place.set(oldPlace);
}

function normalsRound(wrap: Wrap, vertex: number): Float64Array[] {
  return wrap.fans[vertex].map((triangle) => normalOf(new Float64Array(3), wrap, triangle));
}

function isUnfolded(wrap: Wrap, vertex: number, oldNormals: Float64Array[]): boolean {
  return wrap.fans[vertex].every((triangle, at) => {
    normalOf(normal, wrap, triangle);
    return (
      vec3.dot(normal, oldNormals[at]) > LEAST_AGREEMENT * vec3.length(normal) * vec3.length(oldNormals[at])
    );
  });
}
