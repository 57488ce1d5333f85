import type { MineFile, MineObject } from '../../../formats/mine/schema';
import { remembered } from '../../../formats/remembered';
import { wallSwitch } from '../../../games/mine/robots';
import { KINDS, placementOf } from '../../../games/mine/rules/objects';
import { ship } from '../../../games/mine/ship';
import { LOOKS } from '../../../games/mine/view/looks';
import type { Model } from '../../../games/mine/view/models';
import { lookAlong, rotation, UNTURNED } from '../../../math/rotation';
import type { Look } from '../../../view/cast';
import { posePart } from '../../../view/moving-parts';
import type { Painter } from '../../../view/painter';

/** The game has no model of the ship from outside, but that of a spare one. */
const START: Look<Model> = { model: 'life', colour: LOOKS.life.colour };
/** Units. Pickups are drawn larger than life, to be made out from afar. */
const LEAST_SCALE = 2.2;
const SWITCH_GLAZE = { colour: [1, 0.08, 0.04], metal: 0, gloss: 0.8 } as const;
const GENERATOR_COLOUR = [2.2, 0.5, 3] as const;

const figureOf = remembered((object: MineObject) => {
  const look = LOOKS[object.kind] ?? START;
  const facing = look.still ? UNTURNED : (placementOf(object).facing ?? UNTURNED);
  return {
    look,
    position: object.at,
    facing,
    scale: Math.max((KINDS[object.kind] ?? ship).radius * (look.scale ?? 1), LEAST_SCALE),
  };
});

/** Draws the objects, lamps and switches with the game's models. */
export function drawFigures({ models, sprites }: Painter<Model>, mine: MineFile, clock: number): void {
  for (const object of mine.objects) {
    const figure = figureOf(object);
    const { look, position, facing, scale } = figure;
    if (look.model) models[look.model].add(position, facing, scale, 0, 0, look.glaze?.(0));
    for (const part of look.parts ?? []) {
      const posed = posePart(part, figure, clock);
      models[part.model].add(posed.position, posed.facing, scale);
    }
    if (look.sprite) sprites.add('glow', position, 2.5 * scale, look.colour, look.sprite.opacity);
  }
  for (const { at, colour } of mine.lamps) sprites.add('glow', at, 2, colour, 0.6);
  for (const { at } of mine.generators) sprites.add('ring', at, 3, GENERATOR_COLOUR, 0.8);
  const facing = rotation();
  for (const trigger of mine.triggers) {
    if (trigger.on === 'shot')
      models.switch.add(trigger.at, lookAlong(facing, trigger.facing), wallSwitch.radius, 0, 0, SWITCH_GLAZE);
  }
}
