import { cornersOf, cubeOf, type Mine, NONE, type Side } from '../../../formats/mine/mine';
import type { KeyColour } from '../../../formats/mine/schema';
import { smoothstep } from '../../../math/scalar';
import { type Vec3, vec3, vector } from '../../../math/vector';

/** The cosines of the bends at which an edge first shows, about 12°, and shows fully, about 50°. */
const FLAT = 0.978;
const SHARP = 0.64;

/** A `barrier` can be seen through, and a `frontier` leads to a cube not yet explored. */
export type Feature = 'wall' | 'barrier' | 'frontier' | 'door' | 'sealed' | KeyColour;

/** What the player knows of a mine. Corners are places in `mine.corners`. */
export interface Chart {
  faces: { corners: number[]; feature: Feature }[];
  /** Of the walls. `sharpness` runs from 0 to 1. */
  edges: { from: number; to: number; sharpness: number }[];
}

function featureOf(
  mine: Mine,
  side: Side,
  explored: Uint8Array,
  openness: ArrayLike<number>,
): Feature | undefined {
  if (mine.joins[side] === NONE) return 'wall';
  const isKnownBeyond = explored[cubeOf(mine.joins[side])];
  const opening = isKnownBeyond ? undefined : 'frontier';
  const index = mine.wallIn[side];
  if (index === NONE) return opening;
  const { kind, lock } = mine.walls[index];
  if (kind === 'door') return lock === 'trigger' ? 'sealed' : (lock ?? 'door');
  if (openness[index] > 0 && kind !== 'illusion') return opening;
  return kind === 'grating' || kind === 'glass' || kind === 'field' ? 'barrier' : 'wall';
}

function normalOf(mine: Mine, corners: readonly number[]): Vec3 {
  const [a, b, c, d] = corners.map((corner) => mine.corners[corner]);
  const normal = vec3.subtract(vector(), c, a);
  return vec3.normalize(normal, vec3.cross(normal, normal, vec3.subtract(vector(), d, b)));
}

/** An edge vanishes only where every wall that meets it carries on flat into another. */
function sharpnessOf(normals: readonly Vec3[]): number {
  const flattest = normals.map((one) =>
    Math.max(...normals.map((other) => (other === one ? -1 : vec3.dot(one, other)))),
  );
  return smoothstep(FLAT, SHARP, Math.min(...flattest));
}

function edgesOf(mine: Mine, faces: Chart['faces']): Chart['edges'] {
  const meetings = new Map<number, { from: number; to: number; normals: Vec3[] }>();
  for (const { corners, feature } of faces) {
    if (feature !== 'wall') continue;
    const normal = normalOf(mine, corners);
    for (const [step, from] of corners.entries()) {
      const to = corners[(step + 1) % 4];
      const name = Math.min(from, to) * mine.corners.length + Math.max(from, to);
      const meeting = meetings.get(name) ?? { from, to, normals: [] };
      meeting.normals.push(normal);
      meetings.set(name, meeting);
    }
  }
  return [...meetings.values()]
    .map(({ from, to, normals }) => ({ from, to, sharpness: sharpnessOf(normals) }))
    .filter(({ sharpness }) => sharpness > 0);
}

/** A wall that only looks solid, such as a shut secret door, is charted just as a solid one is. */
export function chartMine(mine: Mine, explored: Uint8Array, openness: ArrayLike<number>): Chart {
  const faces: Chart['faces'] = [];
  for (let side = 0; side < mine.joins.length; side++) {
    const feature = explored[cubeOf(side)] && featureOf(mine, side, explored, openness);
    if (!feature) continue;
    const twin = mine.joins[side];
    const isListed = feature !== 'wall' && twin < side && explored[cubeOf(twin)];
    if (!isListed) faces.push({ corners: cornersOf(mine, side), feature });
  }
  return { faces, edges: edgesOf(mine, faces) };
}
