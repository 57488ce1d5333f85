import { bakeLight } from '../../../formats/mine/light-map';
import { cubeOf, NONE } from '../../../formats/mine/mine';
import { createSight } from '../../../formats/mine/sight';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { Eye } from '../../../view/eye';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { easing } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import type { MineWorld } from '../state';
import { alarmAt } from './alarm';
import { createFittings } from './fittings';
import { ATMOSPHERE } from './looks';
import type { Model } from './models';
import { createMotes } from './motes';
import { createPanes } from './panes';
import type { Walls } from './walls';

const SEE_THROUGH = ['grating', 'glass', 'field'];
/** Models take this much of the baked light where the eye is, on top of enough to be read by. */
const MODEL_LIGHT = { share: 0.7, least: 0.34, most: 1.1 };
/** Toward that light, as left, up and ahead of the eye. */
const MODEL_SUN: ReadonlyVec3 = [0.45, 0.8, -0.4];
const EMBERS: Colour = [4, 0.9, 0.1];

/** The map outlasts a view, since a run gets a new one after a replay. */
const exploredIn = new WeakMap<MineWorld, Uint8Array>();

/** The mine itself: its walls, panes, lamps and switches, and which of its cubes are in view and explored. */
export function createScenery(painter: Painter<Model>, walls: Walls, world: MineWorld, eye: Eye) {
  const { works, cells } = world.level;
  const { mine } = works;
  const { state } = world;
  const sight = createSight(mine);
  const panes = createPanes(painter, mine);
  const drawFittings = createFittings(painter, world);
  const drawMotes = createMotes(
    painter.sprites,
    eye.position,
    world.components.Motion.velocity[world.player],
  );
  const openness = new Float32Array(mine.walls.length);
  const explored = exploredIn.get(world) ?? new Uint8Array(mine.cubes.length);
  exploredIn.set(world, explored);
  const sunColour: [number, number, number] = [1, 1, 1];
  const sunDirection = vector();
  const atmosphere = { ...ATMOSPHERE, sunColour, sunDirection };
  const nowhere = new Uint8Array(mine.cubes.length);
  let visible: Uint8Array = explored;
  walls.show(mine, works.light ?? bakeLight(mine));

  const isLit = (circuit?: string) => circuit === undefined || !state.dark.includes(circuit);
  const isOpaque = (wall: number) => openness[wall] === 0 && !SEE_THROUGH.includes(mine.walls[wall].kind);

  return {
    explored,
    openness,

    /** Call it once the eye is in place, and before the painter begins. */
    look({ seconds }: Frame): void {
      for (let wall = 0; wall < openness.length; wall++) openness[wall] = state.walls[wall].openness;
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
      vec3.transformQuat(sunDirection, MODEL_SUN, eye.facing);
      painter.lighting.atmosphere = atmosphere;
    },

    /** A thing may reach into the next cube. */
    isInView(position: ReadonlyVec3): boolean {
      const cube = cells.cellAt(position);
      for (let side = 6 * cube; side < 6 * cube + 6; side++)
        if (mine.joins[side] !== NONE && visible[cubeOf(mine.joins[side])]) return true;
      return visible[cube] === 1;
    },

    /** Call it while the painter's frame is open. */
    drawFurniture({ clock }: Frame): void {
      drawFittings(visible, isLit, clock);
      drawMotes(clock, state.meltdownTick < Infinity ? EMBERS : sunColour);
      panes.draw(visible, openness);
    },

    /** Call it once all the frame's lights have been added. */
    drawWalls(frame: Frame): void {
      walls.draw({ visible, openness, isLit, alarm: state.meltdownTick < Infinity ? alarmAt(frame) : 0 });
    },

    hideWalls: () => walls.draw({ visible: nowhere, openness, isLit, alarm: 0 }),
  };
}
