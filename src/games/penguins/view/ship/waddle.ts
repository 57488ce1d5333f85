import { turn } from '../../../../math/rotation';
import { lerp, smoothstep } from '../../../../math/scalar';
import { type ReadonlyVec3, vec3 } from '../../../../math/vector';
import { archetypeOf } from '../../../../sim/entities';
import type { Look } from '../../../../view/cast';
import { captive, penguin } from '../../ship/archetypes';
import type { ShipWorld } from '../../state';
import { LOOKS } from '../looks';
import type { Model } from '../models';

/** It is drawn bigger than it collides, so that it reads across a room. */
const SCALE = 1.2;
/** Radians that it rocks and swivels, and units that it hops. Standing, it fidgets, and caged, it leaps. */
const WADDLE = { rock: 0.24, swivel: 0.22, hop: 0.08, fidget: 0.25, leap: 0.4 };
/** It drops on its belly between these speeds, and these units from the eye, which it would otherwise block. */
const TOBOGGAN = { speeds: [7, 10], gaps: [1.6, 2.2], pitch: -1.45, sink: 0.12 } as const;

/** How a penguin looks and moves. */
export function waddling(world: ShipWorld, eye: ReadonlyVec3): Look<Model> {
  const { Walker, Motion } = world.components;
  return {
    ...LOOKS.penguin,
    scale: SCALE,
    animate(at, facing, entity, { clock }) {
      const isCaged = archetypeOf(world, entity) === captive;
      const haste = smoothstep(...TOBOGGAN.speeds, vec3.length(Motion.velocity[entity]));
      const prone = isCaged ? 0 : Math.max(haste, 1 - smoothstep(...TOBOGGAN.gaps, vec3.distance(at, eye)));
      const gait =
        Math.sin(0.5 * Math.PI * Walker.steps[entity]) + WADDLE.fidget * Math.sin(5 * clock + entity);
      const sway = (1 - prone) * gait;
      turn(facing, facing, WADDLE.swivel * sway, TOBOGGAN.pitch * prone, WADDLE.rock * sway);
      at[1] += WADDLE.hop * Math.abs(sway) + lerp((SCALE - 1) * penguin.motor.height, -TOBOGGAN.sink, prone);
      if (isCaged) at[1] += WADDLE.leap * Math.abs(Math.sin(4 * clock));
    },
  };
}
