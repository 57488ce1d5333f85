import { between, seededRandom } from '../../../src/math/random';

/** Paints 1 within some radius of each line, on a grid of millimetre voxels scaled by `spacing`. */
function paintTubes(dims, spacing, tubes) {
  const cover = new Float32Array(dims[0] * dims[1] * dims[2]);
  for (const [from, to, radius] of tubes) {
    const way = to.map((value, axis) => value - from[axis]);
    const squared = way[0] * way[0] + way[1] * way[1] + way[2] * way[2] || 1;
    const [low, high] = [-1, 1].map((sense) =>
      dims.map((count, axis) => {
        const end = sense * Math.max(sense * from[axis], sense * to[axis]) + sense * (radius + 1);
        return Math.max(0, Math.min(count - 1, Math.round(end / spacing[axis])));
      }),
    );
    const { sqrt, min, max } = Math;
    for (let k = low[2]; k <= high[2]; k++) {
      for (let j = low[1]; j <= high[1]; j++) {
        for (let i = low[0]; i <= high[0]; i++) {
          const [x, y, z] = [i * spacing[0] - from[0], j * spacing[1] - from[1], k * spacing[2] - from[2]];
          const share = max(0, min(1, (x * way[0] + y * way[1] + z * way[2]) / squared));
          const gap = sqrt((x - share * way[0]) ** 2 + (y - share * way[1]) ** 2 + (z - share * way[2]) ** 2);
          const voxel = i + dims[0] * (j + dims[1] * k);
          cover[voxel] = max(cover[voxel], min(1, 0.5 + (radius - gap) / spacing[0]));
        }
      }
    }
  }
  return cover;
}

/** A trunk that forks three times, in a box with sides of 100 mm. */
function tree(random, trunkRadius) {
  const tubes = [];
  function grow(from, spread, radius, forks) {
    for (const side of forks === 3 ? [0] : [-1, 1]) {
      const to = [from[0] + side * spread, from[1] + 18, from[2] + between(random, -10, 10)];
      tubes.push([from, to, radius]);
      if (forks > 0) grow(to, 0.55 * spread, 0.8 * radius, forks - 1);
    }
  }
  grow([50, 8, 50], 30, trunkRadius, 3);
  return tubes;
}

/** `intensityAt` hears a voxel's place, from -1 to 1, its share of vessel and of bone, and a source of noise. */
function phantom({ seed = 1, dims = [64, 64, 64], radius = 4, bones = [] }, intensityAt) {
  const random = seededRandom(seed);
  const spacing = dims.map((count) => 100 / count);
  const vessels = paintTubes(dims, spacing, tree(random, radius));
  const bone = paintTubes(dims, spacing, bones);
  const noise = () => between(random, -1, 1) + between(random, -1, 1) + between(random, -1, 1);
  const values = new Float32Array(vessels.length);
  for (let k = 0, voxel = 0; k < dims[2]; k++) {
    for (let j = 0; j < dims[1]; j++) {
      for (let i = 0; i < dims[0]; i++, voxel++) {
        const at = [(2 * i) / dims[0] - 1, (2 * j) / dims[1] - 1, (2 * k) / dims[2] - 1];
        values[voxel] = intensityAt(at, vessels[voxel], bone[voxel], noise);
      }
    }
  }
  return { dims, spacing, origin: [0, 0, 0], values, vessels, bone };
}

/** A head in a fatty scalp, brighter on one side by `bias`, with Rician noise. Its tissue is 1 `unit`. */
export function mrAngiogram({ unit = 100, tissue = 1, blood = 3.2, bias = 0.3, sigma = 0.1, ...shape } = {}) {
  return phantom(shape, ([x, y, z], vessel, _, noise) => {
    const out = x * x + 0.8 * y * y + z * z;
    const flesh = out > 0.95 ? 0 : tissue * (out > 0.85 ? 1.3 : 1);
    const signal = (flesh + vessel * (blood - flesh)) * (1 + bias * (0.8 * x + 0.6 * y));
    return unit * Math.hypot(signal + sigma * noise(), sigma * noise());
  });
}

/** A trunk in air, with a spine that is larger than the vessels and touches them. In Hounsfield units. */
export function ct({ blood = 400, ...shape } = {}) {
  const bones = [[[50, 0, 29], [50, 100, 20], 15]];
  return phantom({ radius: 8, bones, ...shape }, ([x, , z], vessel, bone, noise) => {
    const out = x * x + z * z;
    const flesh = out > 0.95 ? -1000 : out > 0.8 ? -100 : 40;
    const under = bone === 1 ? 210 + 60 * noise() : flesh + 1500 * Math.min(bone, 1 - bone / 2);
    return Math.round(under + vessel * (blood - under) + 15 * noise());
  });
}

/** Each vessel voxel gets the label that `labelAt` gives its place. */
export function mask(labelAt = (_at) => 1, shape = {}) {
  return phantom(shape, (at, vessel) => (vessel >= 0.5 ? labelAt(at) : 0));
}

/** The same anatomy on a finer grid of whole numbers, with fresh noise of up to `grain` in each voxel. */
export function enlarged(scan, dims, grain) {
  const values = new Int16Array(dims[0] * dims[1] * dims[2]);
  const random = seededRandom(1);
  const grains = Int16Array.from({ length: 100_003 }, () => between(random, -grain, grain));
  const [xs, ys, zs] = dims.map((count, axis) =>
    Uint32Array.from({ length: count }, (_, at) => (at * scan.dims[axis]) / count),
  );
  let voxel = 0;
  for (const z of zs) {
    for (const y of ys) {
      const row = scan.dims[0] * (y + scan.dims[1] * z);
      for (let x = 0; x < xs.length; x++, voxel++)
        values[voxel] = scan.values[row + xs[x]] + grains[voxel % 100_003];
    }
  }
  const spacing = dims.map((count, axis) => (scan.spacing[axis] * scan.dims[axis]) / count);
  return { dims, spacing, origin: scan.origin, values };
}
