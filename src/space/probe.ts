/**
 * A query under way: a point, ray or moving sphere, and the best answer so far. The triangle tests
 * share numbers through it, because a fraction passed to a function or returned from one is allocated.
 */
export class Probe {
  /** Where it starts. */
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  /** Its unit direction. */
  dx = Number.NaN;
  dy = Number.NaN;
  dz = Number.NaN;
  /** Zero for a ray. */
  radius = Number.NaN;
  /** The length of the whole move. */
  length = Number.NaN;
  /** How far to look. It shrinks with each triangle found. */
  reach = Number.NaN;

  /** From the nearest point of the triangle last measured to the start. */
  gapX = Number.NaN;
  gapY = Number.NaN;
  gapZ = Number.NaN;

  /** The axis along which a ray runs fastest, and the other two. */
  along = 0;
  across = 0;
  above = 0;
  /** A ray's start on those axes. */
  startAlong = Number.NaN;
  startAcross = Number.NaN;
  startAbove = Number.NaN;
  /** How far a ray goes across, above and in all, for each unit along. */
  slopeAcross = Number.NaN;
  slopeAbove = Number.NaN;
  stretch = Number.NaN;
}
