import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import words from '../../../../assets/penguins/words.json';
import { createStamps } from '../../../hud/stamps';
import { FONT } from '../../../hud/style';
import { between, pick, type Random } from '../../../math/random';
import { clamp, smoothstep } from '../../../math/scalar';
import { TAU } from '../../../math/trig';
import { type ReadonlyVec3, vector } from '../../../math/vector';
import type { Display } from '../../../view/display';

type Occasion = keyof typeof words.exclamations;

const WORDS = Object.values(words.exclamations).flat();
const INKS = [
  ['#ffe32e', '#f0233c'],
  ['#f0233c', '#ffe32e'],
  ['#39d0ff', '#ffffff'],
];
const CELL_PIXELS = 384;
const SPIKES = 13;
const SECONDS = 0.75;
const MOST_AT_ONCE = 3;
/** In halves of the screen's shorter side. */
const SIZES = { least: 0.15, most: 0.3 };
const AS_PAINTED = [1, 1, 1] as const;

/** Each word on a jagged balloon, in a square from -50 to 50. */
function paintWords(scene: Scene): DynamicTexture {
  const texture = new DynamicTexture(
    'words',
    { width: CELL_PIXELS * WORDS.length, height: CELL_PIXELS },
    scene,
    true,
  );
  const context = texture.getContext() as CanvasRenderingContext2D;
  Object.assign(context, {
    font: `italic 600 27px ${FONT}`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
  });
  WORDS.forEach((word, index) => {
    const [paper, ink] = INKS[index % INKS.length];
    context.setTransform(
      CELL_PIXELS / 100,
      0,
      0,
      CELL_PIXELS / 100,
      (index + 0.5) * CELL_PIXELS,
      CELL_PIXELS / 2,
    );
    const balloon = new Path2D();
    for (let corner = 0; corner < 2 * SPIKES; corner++) {
      const radius = corner % 2 === 0 ? 43 + 4 * Math.sin(5 * corner + index) : 30;
      const angle = (TAU * corner) / (2 * SPIKES);
      balloon.lineTo(radius * Math.cos(angle), 0.72 * radius * Math.sin(angle));
    }
    balloon.closePath();
    Object.assign(context, { fillStyle: paper, strokeStyle: 'black', lineWidth: 4 }).stroke(balloon);
    context.fill(balloon);
    Object.assign(context, { lineWidth: 6 }).strokeText(word, 0, 3, 76);
    Object.assign(context, { fillStyle: ink, strokeStyle: ink, lineWidth: 1.5 }).strokeText(word, 0, 3, 76);
    context.fillText(word, 0, 3, 76);
  });
  texture.update(true, true);
  return texture;
}

/** The noises that a comic spells out. Each pops up over its place in the world. */
export function createExclamations({ overlay, eye }: Display, random: Random) {
  const { stamp, flush } = createStamps(overlay, paintWords(overlay), WORDS.length);
  const seen = vector();
  let shown: { cell: number; at: ReadonlyVec3; radius: number; tilt: number; age: number }[] = [];

  return {
    /** `radius` is that of the thing that made the noise. */
    say(occasion: Occasion, at: ReadonlyVec3, radius: number): void {
      const cell = WORDS.indexOf(pick(random, words.exclamations[occasion]));
      shown = [...shown, { cell, at, radius, tilt: between(random, -0.3, 0.3), age: 0 }].slice(-MOST_AT_ONCE);
    },
    draw(seconds: number, isShown: boolean): void {
      for (const word of shown) {
        word.age += seconds / SECONDS;
        const [x, y, depth] = eye.project(seen, word.at);
        const pop = smoothstep(0, 0.12, word.age) * (1.2 - 0.2 * smoothstep(0.12, 0.3, word.age));
        const size = pop * clamp((3 * word.radius) / depth, SIZES.least, SIZES.most);
        // It stands aside, clear of the crosshair and the points won.
        const aside = -Math.sign(word.tilt) * 1.3 * size;
        if (isShown && depth > 0)
          stamp(word.cell, x + aside, y + 0.7 * size, size, AS_PAINTED, 6 * (1 - word.age), -word.tilt);
      }
      shown = shown.filter(({ age }) => age < 1);
      flush();
    },
    clear: () => shown.splice(0),
  };
}

export type Exclamations = ReturnType<typeof createExclamations>;
