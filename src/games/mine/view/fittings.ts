import { mountOf } from '../../../formats/mine/light-beams';
import { lookAlong, rotation } from '../../../math/rotation';
import { vec3, vector } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { wallSwitch } from '../robots';
import type { MineWorld } from '../state';
import type { Model } from './models';

const LAMP_SIZE = 1;
/** The dust in a lamp's beam is drawn as glows: so many units along it, so wide, and so dense. */
const SHAFT = [
  { along: 0, size: 3, opacity: 0.3 },
  { along: 2.6, size: 3.4, opacity: 0.05 },
  { along: 6, size: 5.5, opacity: 0.028 },
];

const glazed = (colour: Colour) => ({ colour, metal: 0, gloss: 0.8 });
const UNLIT = glazed([0.05, 0.05, 0.05]);
const SWITCH_GLAZES = { waiting: glazed([1, 0.08, 0.04]), thrown: glazed([0.05, 1, 0.2]) };

/** The lamps and switches on a mine's walls. */
export function createFittings({ models, sprites }: Painter<Model>, { level, state }: MineWorld) {
  const { works, cells, rock } = level;
  const point = vector();

  const lamps = works.mine.lamps.flatMap((lamp) => {
    const mount = mountOf(rock, lamp.at);
    if (!mount) return [];
    const [red, green, blue] = lamp.colour.map((part) => part / Math.max(...lamp.colour, 1e-6));
    const facing = lookAlong(rotation(), mount.normal);
    return { ...lamp, ...mount, facing, lit: glazed([red, green, blue]), cube: cells.cellAt(lamp.at) };
  });
  const switches = works.mine.triggers.flatMap((trigger, index) => {
    if (trigger.on !== 'shot') return [];
    const { at, facing } = trigger;
    return { index, at, cube: cells.cellAt(at), facing: lookAlong(rotation(), facing) };
  });

  /** `visible` is by cube. */
  return (visible: Uint8Array, isLit: (circuit?: string) => boolean, clock: number): void => {
    for (const { at, aim, lit, colour, cube, facing, circuit } of lamps) {
      if (!visible[cube]) continue;
      models.lamp.add(at, facing, LAMP_SIZE, 0, 0, isLit(circuit) ? lit : UNLIT);
      if (!isLit(circuit)) continue;
      for (const { along, size, opacity } of SHAFT)
        sprites.add('glow', vec3.scaleAndAdd(point, at, aim, along), size, colour, opacity);
    }
    for (const { index, at, cube, facing } of switches) {
      if (!visible[cube]) continue;
      const glaze = SWITCH_GLAZES[state.fired[index] ? 'thrown' : 'waiting'];
      const opacity = state.fired[index] ? 0.3 : 0.6 + 0.4 * Math.sin(5 * clock);
      models.switch.add(at, facing, wallSwitch.radius, 0, 0, glaze);
      sprites.add('glow', at, 2.5 * wallSwitch.radius, glaze.colour, opacity);
    }
  };
}
