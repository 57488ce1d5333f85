/** A way to cut an upright scan, whose +x is the patient's left, +y the head and +z the front. */
export interface Plane {
  name: string;
  /** The axis that it cuts. */
  through: number;
  /** The axes that run across and down the picture, and whether each runs backward there. */
  across: { axis: number; backward: boolean };
  down: { axis: number; backward: boolean };
  /** The letters at the left, right, top and bottom. */
  marks: string;
}

/** As radiologists hang them: from the feet, from the front, and with the face to the left. */
// biome-ignore format: a table
export const PLANES: readonly Plane[] = [
  { name: 'Axial', through: 1, across: { axis: 0, backward: false }, down: { axis: 2, backward: true }, marks: 'RLAP' },
  { name: 'Coronal', through: 2, across: { axis: 0, backward: false }, down: { axis: 1, backward: true }, marks: 'RLSI' },
  { name: 'Sagittal', through: 0, across: { axis: 2, backward: true }, down: { axis: 1, backward: true }, marks: 'APSI' },
];

/** The voxel, of `count` along an axis, that lies a share of the way along the picture. */
export function indexAt({ backward }: Plane['across'], count: number, share: number): number {
  const index = Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return backward ? count - 1 - index : index;
}

/** How far along the picture the middle of a voxel lies. */
export function shareAt({ backward }: Plane['across'], count: number, index: number): number {
  return (backward ? count - index - 0.5 : index + 0.5) / count;
}
