import { between, pick, seededRandom } from '../../../math/random';
import type { Colour } from '../../../view/lighting';
import type { Glaze } from '../../../view/model-batch';

const CANDY: readonly Colour[] = [
  [1, 0.06, 0.2],
  [0.03, 0.7, 0.55],
  [1, 0.55, 0.03],
  [0.4, 0.12, 1],
  [0.08, 0.4, 1],
  [1, 0.2, 0.03],
  [0.35, 0.85, 0.06],
  [0.95, 0.12, 0.75],
];
/** Mostly glazed china, with some matt and some metal. */
const MATERIALS = [
  { metal: 0, gloss: 1 },
  { metal: 0, gloss: 1 },
  { metal: 0, gloss: 1 },
  { metal: 0, gloss: 0.5 },
  { metal: 0.9, gloss: 1 },
];
/** A prime, so that no rhythm of spawning keeps drawing the same few. */
const GLAZES = 127;

/** Gives each serial a finish of its own, paled toward white by a share within a range. */
function glazer([least, most]: readonly [number, number]): (serial: number) => Glaze {
  const random = seededRandom(3);
  const glazes = Array.from({ length: GLAZES }, (): Glaze => {
    const white = between(random, least, most);
    const [red, green, blue] = pick(random, CANDY).map((part) => part + (0.95 - part) * white);
    return { colour: [red, green, blue], ...pick(random, MATERIALS) };
  });
  return (serial) => glazes[serial % GLAZES];
}

export const candyGlaze = glazer([0, 0.12]);
export const sugarGlaze = glazer([0.4, 0.8]);

/** By the name of the power-up. */
export const BADGE_COLOURS: Record<string, Colour> = {
  shield: [0.1, 1, 0.3],
  coolant: [0.15, 0.55, 1],
  overdrive: [1, 0.45, 0.08],
};
