import { INK } from '../../../../hud/style';
import { TAU } from '../../../../math/trig';
import { RIGHT, type Vec3, vec3, vector } from '../../../../math/vector';
import { allOf } from '../../../../sim/census';
import { cage } from '../../ship/archetypes';
import { roomOf } from '../../ship/bearings';
import {
  DOORWAY,
  NO_ROOM,
  QUARTERS,
  ROOM_SIZE,
  type Room,
  spotIn,
  turned,
  WALL_REACH,
} from '../../ship/plan';
import { SHAPES } from '../../ship/shapes';
import type { ShipWorld } from '../../state';
import { kindOf, SCHEMES } from './decor';

/** HUD units for each room of the grid. The map scrolls with the player. */
const ROOM_PITCH = 33;
const SCALE = ROOM_PITCH / ROOM_SIZE;
const HEADINGS = 16;
/** Units of the world by which the map scrolls. */
const STEP = 3;
const ARROW = 'M0 7L5-5L0-2L-5-5Z';
const BARS = 'M-5-5h10v10h-10zM-1.7-5v10M1.7-5v10';
const CROSS = 'M-4-4l8 8M4-4l-8 8';

const right: Vec3 = vector();

/** Where the player is on the map, and which way they face, coarsely enough to be redrawn seldom. */
export function placeOnChart({ components: { Pose }, player }: ShipWorld) {
  const [x, , z] = Pose.position[player];
  vec3.transformQuat(right, RIGHT, Pose.rotation[player]);
  const heading = Math.round((HEADINGS * Math.atan2(right[2], -right[0])) / TAU);
  return { x: STEP * Math.round(x / STEP), z: STEP * Math.round(z / STEP), heading };
}

function outlineOf({ shape }: Room): Path2D {
  const path = new Path2D();
  const edge = DOORWAY.width / 2;
  const quarter = [[edge, WALL_REACH] as const, ...SHAPES[shape].corners, [WALL_REACH, edge] as const];
  for (const turns of QUARTERS) {
    for (const [x, z] of quarter) path.lineTo(...turned([0.85 * x, 0.85 * z], turns));
  }
  return path;
}

/** The rooms seen so far, each in its own shape and colour, with a stub for each doorway. */
export function paintChart(
  context: CanvasRenderingContext2D,
  world: ShipWorld,
  width: number,
  height: number,
): void {
  const { x, z, heading } = placeOnChart(world);
  const caged = allOf(world, [cage]).map((entity) => roomOf(world, entity));
  context.save();
  context.beginPath();
  context.rect(4, 4, width - 8, height - 8);
  context.clip();
  // From above with +Z up the page, +X is to the left.
  context.transform(-SCALE, 0, 0, -SCALE, width / 2, height / 2);
  Object.assign(context, { strokeStyle: 'black', lineWidth: 1.8, lineJoin: 'round' });
  for (const [index, room] of world.level.plan.rooms.entries()) {
    if (!world.state.seen[index]) continue;
    const [roomX, roomZ] = spotIn(room);
    context.save();
    context.translate(roomX - x, roomZ - z);
    room.doors.forEach((beyond, side) => {
      if (beyond === NO_ROOM) return;
      const [doorX, doorZ] = turned([0, ROOM_SIZE / 2], side);
      context.fillStyle = world.state.seen[beyond] ? INK.label : INK.warning;
      // One that leads somewhere new is bigger, as well as amber.
      const size = world.state.seen[beyond] ? 5 : 9;
      context.fillRect(doorX - size / 2, doorZ - size / 2, size, size);
    });
    context.fillStyle = SCHEMES[kindOf(room)][0];
    context.fill(outlineOf(room));
    if (caged.includes(index) || room.role === 'exit')
      context.stroke(new Path2D(room.role === 'exit' ? CROSS : BARS));
    context.restore();
  }
  context.rotate((-TAU * heading) / HEADINGS);
  context.fillStyle = '#f0233c';
  context.fill(new Path2D(ARROW));
  context.stroke(new Path2D(ARROW));
  context.restore();
}
