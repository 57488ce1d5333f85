// Writes levels byte by byte, sharing nothing with the reader.

const SIGNS = ['++-', '+--', '---', '-+-', '+++', '+-+', '--+', '-++'];
const STEPS = [
  [-1, 0, 0],
  [0, 1, 0],
  [1, 0, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];
export const [LEFT, TOP, RIGHT, BOTTOM, BACK, FRONT] = STEPS.keys();
const FACE_CORNERS = [
  [7, 6, 2, 3],
  [0, 4, 7, 3],
  [0, 1, 5, 4],
  [2, 6, 5, 1],
  [4, 5, 6, 7],
  [3, 2, 1, 0],
];

export const VERSIONS = [
  [1, 24],
  [1, 25],
  [2, 31],
  [4, 31],
  [5, 31],
  [6, 31],
  [7, 32],
  [8, 32],
  [9, 33],
  [13, 33],
  [16, 37],
  [18, 37],
  [19, 38],
  [20, 38],
  [22, 39],
  [23, 39],
  [24, 40],
  [25, 40],
  [27, 40],
];
export const TAILS = {
  movement: [0, 1, 3],
  control: [0, 1, 2, 5, 9, 11, 13, 14, 16, 17],
  render: [0, 1, 2, 4, 5, 6, 7, 11, 12, 13],
};

/** A level with a 20-unit segment for each block, joined to its neighbours, and a start in the first. */
export function blockLevel(blocks, extras = {}) {
  const vertices = [];
  const numbers = new Map();
  const places = new Map(blocks.map((block, index) => [String(block), index]));
  const segments = blocks.map((block) => ({
    corners: SIGNS.map((signs) => {
      const vertex = block.map((part, axis) => 20 * part + (signs[axis] === '+' ? 10 : -10));
      if (!numbers.has(String(vertex))) numbers.set(String(vertex), vertices.push(vertex) - 1);
      return numbers.get(String(vertex));
    }),
    children: STEPS.map((step) => places.get(String(block.map((part, axis) => part + step[axis]))) ?? -1),
    type: 0,
    texture: 5,
    light: 1,
  }));
  const start = { type: 4, position: blocks[0].map((part) => 20 * part) };
  const empty = { walls: [], triggers: [], reactorTargets: [], matcens: [] };
  return {
    versions: [7, 32],
    name: 'Blocks',
    countdown: 40,
    vertices,
    segments,
    ...empty,
    ...extras,
    objects: [start, ...(extras.objects ?? [])],
  };
}

/** The two walls between segment `segment` of a corridor and the next. */
export const doorway = (segment, near, far = near) => [
  { segment, side: BACK, ...near },
  { segment: segment + 1, side: FRONT, ...far, trigger: far === near ? undefined : far.trigger },
];

function createPen() {
  const bytes = [];
  const whole =
    (size) =>
    (...values) => {
      for (const value of values)
        for (let byte = 0; byte < size; byte++) bytes.push((value >> (8 * byte)) & 255);
    };
  const i32 = whole(4);
  return {
    bytes,
    u8: whole(1),
    u16: whole(2),
    i32,
    fix: (...values) => i32(...values.map((value) => Math.round(65536 * value))),
    junk: (count) => bytes.push(...Array(count).fill(0xa5)),
    text: (text) => bytes.push(...Buffer.from(text, 'latin1')),
    patch(at, ...values) {
      i32(...values);
      bytes.splice(at, 4 * values.length, ...bytes.splice(-4 * values.length));
    },
  };
}

function writeSegment({ u8, u16, junk }, { versions: [V], walls }, segment, index) {
  const { corners, children, type, texture, light, listed = FACE_CORNERS } = segment;
  const maskOf = (flags) => flags.reduce((mask, flag, side) => mask | (flag << side), 0);
  const hasSpecial = type > 0 && (V === 1 || V === 5);
  if (V >= 9) junk(2);
  u8(maskOf(children.map((child) => child !== -1)) | (hasSpecial << 6));
  const parts = [
    () => u16(...children.filter((child) => child !== -1)),
    () => u16(...corners),
    () => hasSpecial && u8(type, 255, 0, 0),
  ];
  for (const part of V === 5 ? parts.reverse() : parts) part();
  if (V <= 5) junk(2);
  const numbers = children.map((_, side) =>
    walls.findIndex((wall) => wall.segment === index && wall.side === side),
  );
  u8(maskOf(numbers.map((number) => number >= 0)));
  (V >= 13 ? u16 : u8)(...numbers.filter((number) => number >= 0));
  for (const [side, child] of children.entries()) {
    if (V >= 25) u8(...listed[side]);
    const wall = walls[numbers[side]];
    if (child !== -1 && !wall) continue;
    const base = wall ? (wall.texture ?? 300) : texture;
    if (wall?.overlay) u16(base | 0x8000, wall.overlay | 0x4000);
    else u16(base);
    for (let corner = 0; corner < 4; corner++) u16(0, 2048, 32768 * light);
  }
}

function writeObject({ u8, u16, fix, junk }, [V, G], object) {
  const { type, id = 0, segment = 0, position, forward = [0, 0, 1], drop = [255, 0, 0] } = object;
  const { movement = 0, control = 0, render = 0 } = object;
  u8(type, id, control, movement, render);
  junk(G >= 38 ? 2 : 1);
  u16(segment);
  fix(...position, 1, 0, 0, 0, 1, 0, ...forward, 4, 100, ...position);
  u8(...drop);
  if (movement === 1) junk(64);
  if (movement === 3) junk(12);
  if (control === 1 || control === 11) junk(G > 25 ? 20 : 24);
  if (control === 2) junk(10);
  if (control === 9) junk(8);
  if (control === 14 || (control === 13 && G >= 25)) junk(4);
  if (control === 17) junk(12);
  if (render === 1 || render === 6) junk(72);
  if ([2, 4, 5, 7].includes(render)) junk(9);
  if (render === 11) junk(V >= 19 ? 31 : V >= 18 ? 30 : 29);
  if (render === 12) junk(V >= 23 ? 50 : V >= 22 ? 46 : V >= 19 ? 45 : 44);
  if (render === 13) junk(V >= 19 ? 45 : 44);
}

function writeTargets({ u16 }, targets) {
  for (const part of [0, 1]) for (let place = 0; place < 10; place++) u16(targets[place]?.[part] ?? 999);
}

/** Descent 1's flag for each of the actions that it has. */
export const FLAG_OF_ACTION = { 0: 1, 2: 64, 3: 8, 4: 256, 5: 128, 6: 512 };

function writeTrigger(pen, [V], { action, isOnce = false, targets = [] }) {
  pen.u8(V === 1 ? 0 : action);
  if (V === 1) pen.u16(FLAG_OF_ACTION[action] | 16 | (isOnce << 5));
  else pen.u8(isOnce << 1, targets.length);
  pen.junk(9);
  if (V === 1) pen.u16(targets.length);
  writeTargets(pen, targets);
}

function writeWall({ u8, u16, i32 }, [, G], { segment, side, type, flags = 0, trigger = 255, key = 1 }) {
  i32(segment, side, 0, -1);
  u8(type);
  (G >= 37 ? u16 : u8)(flags);
  u8(0, trigger, 255, key, 255, 0);
}

function writeMatcen({ u16, i32, junk }, [, G], { segment, robots }) {
  for (const half of G > 25 ? [0, 1] : [0])
    i32(robots.filter((id) => id >> 5 === half).reduce((mask, id) => mask | (1 << id), 0));
  junk(8);
  u16(segment, 0);
}

function writeReactorTargets(pen, _, targets) {
  pen.u16(targets.length);
  writeTargets(pen, targets);
}

export function writeLevel(level) {
  const [V, G] = level.versions;
  const pen = createPen();
  const { bytes, u8, u16, i32, fix, junk, text, patch } = pen;
  text('LVLP');
  i32(V, 0, 0);
  if (V >= 8) junk(7);
  if (V < 5) i32(0);
  if (V >= 2) text('groupa.256\n');
  if (V >= 3) i32(level.countdown);
  if (V >= 4) i32(-1);
  if (V >= 7) i32(1, 0, 0, 0, 0);
  if (V >= 6) junk(40);

  patch(8, bytes.length);
  u8(0);
  u16(level.vertices.length, level.segments.length);
  for (const vertex of level.vertices) fix(...vertex);
  for (const [index, segment] of level.segments.entries()) writeSegment(pen, level, segment, index);
  for (const { type } of V >= 6 ? level.segments : []) {
    u8(type);
    junk(V >= 24 ? 14 : V >= 20 ? 12 : 7);
  }
  if (V >= 9) junk(91);

  patch(12, bytes.length);
  u16(0x6705, G);
  junk(31);
  const directory = bytes.length;
  for (let row = 7 + 2 * (G >= 29) + (V >= 16); row > 0; row--) i32(-1, 0, 0);
  if (V >= 27) junk(16);
  text(`${level.name}\n`);
  const tables = [
    [3, level.triggers, writeTrigger],
    [1, level.walls, writeWall],
    [5, [level.reactorTargets], writeReactorTargets],
    [6, level.matcens, writeMatcen],
    [0, level.objects, writeObject],
  ];
  for (const [row, items, write] of tables) {
    patch(directory + 12 * row, bytes.length, items.length, 0);
    for (const item of items) write(pen, level.versions, item);
  }
  return Uint8Array.from(bytes);
}

/** A name of more than 12 letters makes it an XL archive. */
export function packHog(entries) {
  const parts = Object.entries(entries).flatMap(([name, bytes]) => {
    const isLong = name.length > 12;
    const heading = Buffer.alloc(isLong ? 273 : 17, 'j');
    heading.write(`${name.slice(0, 12)}\0`);
    heading.writeInt32LE(isLong ? -bytes.length : bytes.length, 13);
    if (isLong) heading.write(`${name}\0`, 17);
    return [heading, bytes];
  });
  const mark = Object.keys(entries).some(({ length }) => length > 12) ? 'D2X' : 'DHF';
  return new Uint8Array(Buffer.concat([Buffer.from(mark), ...parts]));
}
