// Checks a ship from its triangles alone, and shares no code with what generates or plays it.

/** Units: the side of a square of floor, the width that a walker needs to each side, and their height. */
const STEP = 0.5;
const BERTH = 0.7 + STEP / 2;
const HEAD = 2.4;
const PITCH = 24;

/** The squares of floor that a walker can reach from the origin, as a test of x and z. */
function reachableFloor({ positions }) {
  let [left, right, near, far] = [0, 0, 0, 0];
  for (let at = 0; at < positions.length; at += 3) {
    [left, right] = [Math.min(left, positions[at]), Math.max(right, positions[at])];
    [near, far] = [Math.min(near, positions[at + 2]), Math.max(far, positions[at + 2])];
  }
  const wide = Math.ceil((right - left) / STEP) + 9;
  const squares = new Uint8Array(wide * (Math.ceil((far - near) / STEP) + 9));
  const column = (x) => Math.round((x - left) / STEP) + 4;
  const row = (z) => Math.round((z - near) / STEP) + 4;

  function block(ax, az, bx, bz) {
    const [dx, dz] = [bx - ax, bz - az];
    const [lastRow, lastColumn] = [row(Math.max(az, bz) + BERTH), column(Math.max(ax, bx) + BERTH)];
    for (let j = row(Math.min(az, bz) - BERTH); j <= lastRow; j++) {
      for (let i = column(Math.min(ax, bx) - BERTH); i <= lastColumn; i++) {
        const x = left + (i - 4) * STEP - ax;
        const z = near + (j - 4) * STEP - az;
        const along = (x * dx + z * dz) / (dx * dx + dz * dz);
        const share = Math.max(0, Math.min(along, 1));
        if ((x - share * dx) ** 2 + (z - share * dz) ** 2 < BERTH * BERTH) squares[j * wide + i] = 1;
      }
    }
  }
  // Each wall is a pair of triangles, one of which has a level edge along the wall's foot.
  for (let at = 0; at < positions.length; at += 9) {
    const low = [at, at + 3, at + 6].filter((corner) => positions[corner + 1] < HEAD);
    if (low.length === 2)
      block(positions[low[0]], positions[low[0] + 2], positions[low[1]], positions[low[1] + 2]);
  }

  const frontier = [row(0) * wide + column(0)];
  while (frontier.length > 0) {
    const square = frontier.pop();
    if (squares[square] !== 0) continue;
    squares[square] = 2;
    frontier.push(square + 1, square - 1, square + wide, square - wide);
  }
  return { isSealed: squares[0] === 0, reaches: (x, z) => squares[row(z) * wide + column(x)] === 2 };
}

function doorwaysFrom(rooms, start) {
  const counts = new Map([[start, 0]]);
  for (const [room, count] of counts) {
    for (const next of rooms[room].doors) if (next >= 0 && !counts.has(next)) counts.set(next, count + 1);
  }
  return counts;
}

/** What is wrong with a ship, if anything. */
export function faultsOf({ rooms }, mesh) {
  const { isSealed, reaches } = reachableFloor(mesh);
  const special = [...rooms.keys()].filter((room) => ['start', 'exit', 'prison'].includes(rooms[room].role));
  const firstCage = special.find(
    (room) => rooms[room].role === 'prison' && doorwaysFrom(rooms, 0).get(room) === 3,
  );
  const span = (axis) =>
    1 + Math.max(...rooms.map((a) => Math.max(...rooms.map((b) => a.grid[axis] - b.grid[axis]))));
  const isRoom = (x, z) => rooms.some(({ grid }) => grid[0] === x && grid[1] === z);
  const rules = {
    'too few rooms': new Set(rooms.map(({ grid }) => String(grid))).size >= 20,
    'too few shapes': new Set(rooms.map(({ shape }) => shape)).size >= 5,
    'the wrong special rooms':
      String(special.map((room) => rooms[room].role).sort()) === 'exit,prison,prison,prison,start',
    'no cage three doorways from the start': firstCage !== undefined,
    'other special rooms under five doorways apart': special.every((a) =>
      special.every((b) => a >= b || (a === 0 && b === firstCage) || doorwaysFrom(rooms, a).get(b) >= 5),
    ),
    'a clump of four': !rooms.some(
      ({ grid: [x, z] }) => isRoom(x + 1, z) && isRoom(x, z + 1) && isRoom(x + 1, z + 1),
    ),
    'over 45% of its rectangle filled': rooms.length / (span(0) * span(1)) <= 0.45,
    'a hole in the walls': isSealed,
    'a room out of reach': rooms.every(({ grid }) => reaches(grid[0] * PITCH, grid[1] * PITCH)),
    'a thing out of reach': rooms.every(({ items, crates, turrets }) =>
      [...turrets, ...[...items, ...crates].map(({ at }) => at)].every(([x, z]) => reaches(x, z)),
    ),
  };
  return Object.keys(rules).filter((fault) => !rules[fault]);
}
