import { Constants } from '@babylonjs/core/Engines/constants';
import type { Mine } from '../../../formats/mine/mine';
import { type ReadonlyQuat, rotation, turn } from '../../../math/rotation';
import { clamp, lerp } from '../../../math/scalar';
import { ORIGIN, type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import type { Display } from '../../../view/display';
import type { Colour } from '../../../view/lighting';
import { type Chart, chartMine, type Feature } from './chart';
import { createHologram, type Figure, type Plate } from './hologram';

/** Radians by which the map looks down on the ship, and across it, so that no tunnel is seen end on. */
const TILT = 0.72;
const SKEW = 0.14;
/** How far off the map is seen from: in units, and in distances to the farthest wall that it shows. */
const RANGE = { least: 80, most: 230, perReach: 1.5 };
/** How fast the range follows what is explored, as a rate. */
const ZOOMING = 3;
const MOST_MARKS = 64;

const VEIL: Colour = [0.01, 0.025, 0.05];
const LOOKS: Record<Feature, { figure: Figure; colour: Colour }> = {
  wall: { figure: 'wall', colour: [0.25, 0.85, 0.85] },
  barrier: { figure: 'gate', colour: [0.2, 0.42, 0.48] },
  frontier: { figure: 'frontier', colour: [0.55, 1, 0.35] },
  door: { figure: 'gate', colour: [0.8, 0.82, 0.85] },
  sealed: { figure: 'gate', colour: [0.8, 0.4, 1] },
  blue: { figure: 'gate', colour: [0.2, 0.42, 1] },
  yellow: { figure: 'gate', colour: [1, 0.85, 0.1] },
  red: { figure: 'gate', colour: [1, 0.18, 0.14] },
};

/** A dart: its nose, left wing, notch and right wing, in shares of the range. */
const ARROW = [
  vector(0, 0, 0.05),
  vector(0.027, 0, -0.032),
  vector(0, 0.008, -0.013),
  vector(-0.027, 0, -0.032),
];
const ARROW_COLOURS: Record<'left' | 'right' | 'outline', Colour> = {
  left: [1, 0.78, 0.35],
  right: [1, 0.5, 0.1],
  outline: [1, 0.95, 0.85],
};

export interface Mark {
  at: ReadonlyVec3;
  /** Only its hue matters: it is shown at full brightness. */
  colour: Colour;
  shape: 'key' | 'reactor' | 'exit' | 'goal';
}

interface MapState {
  /** By cube. */
  explored: Uint8Array;
  /** By wall: 0 is shut, and 1 gone. */
  openness: ArrayLike<number>;
  position: ReadonlyVec3;
  facing: ReadonlyQuat;
  marks: readonly Mark[];
  /** Seconds. */
  clock: number;
}

/** A hologram of what has been explored, under the HUD. */
export interface Automap {
  /** Replaces the last mine. */
  show(mine: Mine): void;
  /** Hides the map when given nothing. */
  draw(state: MapState | undefined): void;
}

/** Brings a note of which values are above 0 up to date, and tells whether it had to. */
function renew(note: Uint8Array, values: ArrayLike<number>): boolean {
  let changed = false;
  for (let index = 0; index < note.length; index++) {
    const now = values[index] > 0 ? 1 : 0;
    changed ||= note[index] !== now;
    note[index] = now;
  }
  return changed;
}

function engrave(plate: Plate, mine: Mine, { faces, edges }: Chart): void {
  const addFace = ({ corners, feature }: Chart['faces'][number]) => {
    const [a, b, c, d] = corners.map((corner) => mine.corners[corner]);
    plate.add(LOOKS[feature].figure, LOOKS[feature].colour, 1, a, b, c, d);
  };
  plate.add('veil', VEIL, 1, ORIGIN);
  faces.filter(({ feature }) => feature === 'wall').forEach(addFace);
  for (const { from, to, sharpness } of edges)
    plate.add('line', LOOKS.wall.colour, lerp(0.2, 0.9, sharpness), mine.corners[from], mine.corners[to]);
  faces.filter(({ feature }) => feature !== 'wall').forEach(addFace);
  plate.flush();
}

export function createAutomap({ overlay }: Pick<Display, 'overlay'>): Automap {
  const hologram = createHologram(overlay);
  const pointers = hologram.createPlate(MOST_MARKS + 2 * ARROW.length);
  const arrow = ARROW.map(() => vector());
  const view = rotation();
  let level: { mine: Mine; explored: Uint8Array; open: Uint8Array } | undefined;
  let charted: { plate: Plate; corners: ReadonlyVec3[] } | undefined;
  /** The clock at the last frame, while the map is up. */
  let shownAt: number | undefined;
  let range = RANGE.least;

  // This comes before the HUD.
  overlay.onBeforeCameraRenderObservable.add(() => {
    if (shownAt === undefined) return;
    charted?.plate.render();
    pointers.render();
    overlay.getEngine().setAlphaMode(Constants.ALPHA_DISABLE);
  });

  function chartAfresh(mine: Mine, { explored, openness }: MapState) {
    charted?.plate.dispose();
    const chart = chartMine(mine, explored, openness);
    const plate = hologram.createPlate(1 + chart.faces.length + chart.edges.length);
    engrave(plate, mine, chart);
    return { plate, corners: chart.edges.map(({ from }) => mine.corners[from]) };
  }

  function zoom(corners: readonly ReadonlyVec3[], { position, clock }: MapState): void {
    let farthest = 0;
    for (const corner of corners) farthest = Math.max(farthest, vec3.squaredDistance(position, corner));
    const wanted = clamp(RANGE.perReach * Math.sqrt(farthest), RANGE.least, RANGE.most);
    range =
      shownAt === undefined ? wanted : lerp(wanted, range, Math.exp(-ZOOMING * Math.abs(clock - shownAt)));
  }

  function point({ position, facing, marks }: MapState): void {
    pointers.add('halo', ARROW_COLOURS.left, 1, position);
    for (let index = 0; index < Math.min(marks.length, MOST_MARKS); index++)
      pointers.add(marks[index].shape, marks[index].colour, 1, marks[index].at);
    for (let corner = 0; corner < 4; corner++)
      vec3.scaleAndAdd(
        arrow[corner],
        position,
        vec3.transformQuat(arrow[corner], ARROW[corner], facing),
        range,
      );
    pointers.add('solid', ARROW_COLOURS.left, 1, arrow[0], arrow[1], arrow[2]);
    pointers.add('solid', ARROW_COLOURS.right, 1, arrow[0], arrow[3], arrow[2]);
    for (let corner = 0; corner < 4; corner++)
      pointers.add('line', ARROW_COLOURS.outline, 1, arrow[corner], arrow[(corner + 1) % 4]);
    pointers.flush();
  }

  return {
    show(mine) {
      charted?.plate.dispose();
      charted = undefined;
      shownAt = undefined;
      level = { mine, explored: new Uint8Array(mine.cubes.length), open: new Uint8Array(mine.walls.length) };
    },
    draw(state) {
      if (!state || !level) {
        shownAt = undefined;
        return;
      }
      const hasExplored = renew(level.explored, state.explored);
      const hasOpened = renew(level.open, state.openness);
      if (!charted || hasExplored || hasOpened) charted = chartAfresh(level.mine, state);
      zoom(charted.corners, state);
      turn(view, turn(view, state.facing, -SKEW, 0, 0), 0, -TILT, 0);
      hologram.look(state.position, view, range, state.clock);
      point(state);
      shownAt = state.clock;
    },
  };
}
