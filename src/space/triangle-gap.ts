import type { Probe } from './probe';

/** Sets the probe's gap: the way from the nearest point of the triangle at `corners[at]` to its start. */
export function measureGap(probe: Probe, corners: Float32Array, at: number): void {
  const x = probe.x - corners[at];
  const y = probe.y - corners[at + 1];
  const z = probe.z - corners[at + 2];
  const ux = corners[at + 3] - corners[at];
  const uy = corners[at + 4] - corners[at + 1];
  const uz = corners[at + 5] - corners[at + 2];
  const vx = corners[at + 6] - corners[at];
  const vy = corners[at + 7] - corners[at + 1];
  const vz = corners[at + 8] - corners[at + 2];
  const nx = uy * vz - uz * vy;
  const ny = uz * vx - ux * vz;
  const nz = ux * vy - uy * vx;
  const squaredNormal = nx * nx + ny * ny + nz * nz;

  // The weights of the second and third corners at the foot of the perpendicular, times squaredNormal.
  const wx = ny * z - nz * y;
  const wy = nz * x - nx * z;
  const wz = nx * y - ny * x;
  const second = wx * vx + wy * vy + wz * vz;
  const third = -(wx * ux + wy * uy + wz * uz);
  if (second > 0 && third > 0 && second + third < squaredNormal) {
    const height = (x * nx + y * ny + z * nz) / squaredNormal;
    probe.gapX = height * nx;
    probe.gapY = height * ny;
    probe.gapZ = height * nz;
    probe.squaredGap = height * height * squaredNormal;
    return;
  }

  probe.squaredGap = Infinity;
  for (let from = at + 6, to = at; to < at + 9; from = to, to += 3) {
    const ex = corners[to] - corners[from];
    const ey = corners[to + 1] - corners[from + 1];
    const ez = corners[to + 2] - corners[from + 2];
    const px = probe.x - corners[from];
    const py = probe.y - corners[from + 1];
    const pz = probe.z - corners[from + 2];
    const along = px * ex + py * ey + pz * ez;
    const squaredEdge = ex * ex + ey * ey + ez * ez;
    const share = along <= 0 ? 0 : along >= squaredEdge ? 1 : along / squaredEdge;
    const gapX = px - share * ex;
    const gapY = py - share * ey;
    const gapZ = pz - share * ez;
    const squaredGap = gapX * gapX + gapY * gapY + gapZ * gapZ;
    if (squaredGap >= probe.squaredGap) continue;
    probe.squaredGap = squaredGap;
    probe.gapX = gapX;
    probe.gapY = gapY;
    probe.gapZ = gapZ;
  }
}
