import { bakeLight } from '../../../formats/mine/light-map';
import { cubeOf, NONE } from '../../../formats/mine/mine';
import { createSight } from '../../../formats/mine/sight';
import { lookAlong, rotation } from '../../../math/rotation';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { createHit } from '../../../space/space';
import type { Eye } from '../../../view/eye';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { easing } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { wallSwitch } from '../robots';
import type { MineWorld } from '../state';
import { alarmAt } from './alarm';
import { ATMOSPHERE } from './looks';
import type { Model } from './models';
import { createPanes } from './panes';
import type { Walls } from './walls';

const SEE_THROUGH = ['grating', 'glass', 'field'];
const AXES: ReadonlyVec3[] = [
  [0, 1, 0],
  [0, -1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];
/** Units from a wall within which a lamp has a fitting. One in mid air is only light. */
const MOUNTED_WITHIN = 2;
const LAMP_SIZE = 1;
const UNLIT: Colour = [0.05, 0.05, 0.05];
const SWITCH_COLOURS: Record<'waiting' | 'thrown', Colour> = {
  waiting: [1, 0.08, 0.04],
  thrown: [0.05, 1, 0.2],
};
/** Models take this much of the baked light where the eye is, on top of enough to be read by. */
const MODEL_LIGHT = { share: 0.6, least: 0.5, most: 1.2 };

/** The map outlasts a view, since a run gets a new one after a replay. */
const exploredIn = new WeakMap<MineWorld, Uint8Array>();

/** The mine itself: its walls, panes, lamps and switches, and which of its cubes are in view and explored. */
export function createScenery(painter: Painter<Model>, walls: Walls, world: MineWorld, eye: Eye) {
  const { works, cells, rock } = world.level;
  const { mine } = works;
  const { state } = world;
  const sight = createSight(mine);
  const panes = createPanes(painter, mine);
  const openness = new Float32Array(mine.walls.length);
  const explored = exploredIn.get(world) ?? new Uint8Array(mine.cubes.length);
  exploredIn.set(world, explored);
  const sunColour: [number, number, number] = [1, 1, 1];
  const sunDirection = vector();
  const hit = createHit();
  let visible: Uint8Array = explored;
  walls.show(mine, works.light ?? bakeLight(mine));

  const lamps = mine.lamps.flatMap((lamp) => {
    if (!AXES.some((axis) => rock.ray(lamp.at, axis, MOUNTED_WITHIN, hit))) return [];
    const hue = vec3.scale([0, 0, 0], lamp.colour, 1 / Math.max(...lamp.colour, 1e-6)) as [
      number,
      number,
      number,
    ];
    return { ...lamp, hue, cube: cells.cellAt(lamp.at), facing: lookAlong(rotation(), hit.normal) };
  });
  const switches = mine.triggers.flatMap((trigger, index) =>
    trigger.on === 'shot'
      ? {
          index,
          at: trigger.at,
          cube: cells.cellAt(trigger.at),
          facing: lookAlong(rotation(), trigger.facing),
        }
      : [],
  );

  const isLit = (circuit?: string) => circuit === undefined || !state.dark.includes(circuit);
  const isOpaque = (wall: number) => openness[wall] === 0 && !SEE_THROUGH.includes(mine.walls[wall].kind);
  const glazed = (colour: Colour) => ({ colour, metal: 0, gloss: 0.8 });

  function drawFittings(clock: number): void {
    for (const { at, hue, colour, cube, facing, circuit } of lamps) {
      if (!visible[cube]) continue;
      painter.models.lamp.add(at, facing, LAMP_SIZE, 0, 0, glazed(isLit(circuit) ? hue : UNLIT));
      if (isLit(circuit)) painter.sprites.add('glow', at, 3 * LAMP_SIZE, colour, 0.3);
    }
    for (const { index, at, cube, facing } of switches) {
      if (!visible[cube]) continue;
      const colour = SWITCH_COLOURS[state.fired[index] ? 'thrown' : 'waiting'];
      painter.models.switch.add(at, facing, wallSwitch.radius, 0, 0, glazed(colour));
      painter.sprites.add(
        'glow',
        at,
        2.5 * wallSwitch.radius,
        colour,
        state.fired[index] ? 0.3 : 0.6 + 0.4 * Math.sin(5 * clock),
      );
    }
  }

  return {
    explored,
    openness,

    /** Call it once the eye is in place, and before the painter begins. */
    look({ seconds }: Frame): void {
      for (const [wall, now] of state.walls.entries()) openness[wall] = now.openness;
      const tangent = Math.tan(eye.camera.fov / 2) / Math.min(innerWidth, innerHeight);
      const view = {
        position: eye.position,
        facing: eye.facing,
        tanHalfWidth: tangent * innerWidth,
        tanHalfHeight: tangent * innerHeight,
        reach: ATMOSPHERE.sight,
      };
      visible = sight(view, isOpaque);
      for (let cube = 0; cube < visible.length; cube++) explored[cube] |= visible[cube];

      const baked = walls.lightIn(cells.cellAt(eye.position));
      const wanted = baked.map((part) =>
        Math.min(MODEL_LIGHT.most, MODEL_LIGHT.least + MODEL_LIGHT.share * part),
      );
      vec3.lerp(sunColour, sunColour, wanted, easing(3, seconds));
      vec3.transformQuat(sunDirection, [0.3, 0.8, -0.6], eye.facing);
      painter.lighting.atmosphere = { ...ATMOSPHERE, sunColour, sunDirection };
    },

    /** A thing may reach into the next cube. */
    isInView(position: ReadonlyVec3): boolean {
      const cube = cells.cellAt(position);
      return (
        visible[cube] === 1 ||
        mine.joins.subarray(6 * cube, 6 * cube + 6).some((side) => side !== NONE && visible[cubeOf(side)])
      );
    },

    /** Call it while the painter's frame is open. */
    drawFurniture({ clock }: Frame): void {
      drawFittings(clock);
      panes.draw(visible, openness);
    },

    /** Call it once all the frame's lights have been added. */
    drawWalls(frame: Frame): void {
      walls.draw({ visible, openness, isLit, alarm: state.meltdownTick < Infinity ? alarmAt(frame) : 0 });
    },
  };
}
