import { BOUNDS, FLOCK_HEIGHT, surfaceOf } from '../../formats/terrain/arena';
import type { Thing } from '../../formats/terrain/problems';
import type { Terrain } from '../../formats/terrain/schema';
import { loadDucks } from '../../games/mallard/view/ducks';
import { GOLDEN_HOUR, loadLandscape } from '../../games/mallard/view/landscape';
import { fromAxisAngle, rotation } from '../../math/rotation';
import { UP, type Vec3, vec3, vector } from '../../math/vector';
import { loadPainter } from '../../view/painter';
import type { Bench } from '../editor';
import { HUNTER, type Place, placeOf } from './things';

export type TerrainBench = Bench<Terrain, Thing>;

export const COLOURS = {
  brush: '#fff4f6',
  chosen: '#7df9ff',
  hunter: '#ffc24a',
  flock: '#9dffb0',
  faint: '#fff4f670',
};

const RING_POINTS = 72;
/** A flock is shown by a few ducks for each unit of its size, which circle its place. */
const DUCKS_A_SIZE = 5;
/** The haze draws back by this much for each unit that the eye does, so that the whole terrain can be seen. */
const CLEARING = 5;
/** Plants grow round a point up to this far above the view's target: near enough for reeds, but not for grass. */
const FOCUS_HEIGHT = 20;

export const footOf = (terrain: Terrain, [x, z]: Place): Vec3 => vector(x, surfaceOf(terrain, x, z), z);

/** The point of a thing that is clicked and labelled. */
export function heartOf(terrain: Terrain, thing: Thing): Vec3 {
  const at = footOf(terrain, placeOf(terrain, thing));
  if (thing.kind === 'tree') at[1] += 0.55 * terrain.trees[thing.index][3];
  if (thing.kind === 'flock') at[1] += FLOCK_HEIGHT;
  return at;
}

/** A circle that lies on the ground. */
export function ringOn(terrain: Terrain, [x, z]: Place, radius: number): Vec3[] {
  return Array.from({ length: RING_POINTS + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / RING_POINTS;
    return footOf(terrain, [x + radius * Math.cos(angle), z + radius * Math.sin(angle)]);
  });
}

/** An arrowhead on the ground, which points the way that the hunter starts out looking. */
function gazeOf(terrain: Terrain): Vec3[] {
  const [x, z] = terrain.hunter;
  const bearing = x === 0 && z === 0 ? 0 : Math.atan2(-x, -z);
  const point = (turn: number, reach: number) =>
    footOf(terrain, [x + reach * Math.sin(bearing + turn), z + reach * Math.cos(bearing + turn)]);
  return [point(-0.6, 7), point(0, 11), point(0.6, 7)];
}

function markThings({ marks, work: { doc, selection } }: TerrainBench): void {
  marks.lines([ringOn(doc, [0, 0], BOUNDS.radius)], COLOURS.faint, 1);
  marks.label(footOf(doc, [0, BOUNDS.radius]), 'Edge of the hunt', COLOURS.brush);
  marks.lines([gazeOf(doc)], COLOURS.hunter, 2);
  for (const thing of [HUNTER, ...doc.flocks.map((_, index): Thing => ({ kind: 'flock', index }))]) {
    const heart = heartOf(doc, thing);
    const colour = thing === HUNTER ? COLOURS.hunter : COLOURS.flock;
    marks.lines([[footOf(doc, placeOf(doc, thing)), heart]], colour);
    marks.dots([heart], colour, 5);
    marks.label(heart, thing === HUNTER ? 'Hunter' : `Flock ${thing.index + 1}`, colour);
  }
  if (selection) marks.lines([ringOn(doc, placeOf(doc, selection), 5)], COLOURS.chosen, 2.5);
}

/** Draws the open terrain as the game does, and marks what the game does not show. */
export async function loadScenery(bench: TerrainBench): Promise<(clock: number, seconds: number) => void> {
  const { display, orbit, work } = bench;
  const painter = await loadPainter(display, { ...GOLDEN_HOUR }, {});
  const [landscape, ducks] = await Promise.all([
    loadLandscape(display, painter.lighting, { isEdited: true }),
    loadDucks(display.scene, painter.lighting, display.eye),
  ]);
  const facing = rotation();
  const focus = vector();

  function addFlock(index: number, clock: number): void {
    const [x, y, z] = heartOf(work.doc, { kind: 'flock', index });
    for (let duck = 0; duck < DUCKS_A_SIZE * work.doc.flocks[index][2]; duck++) {
      const radius = 3 + Math.sqrt(2 * duck);
      const angle = 2.4 * duck + (5 * clock) / radius;
      const at = vector(x + radius * Math.cos(angle), y + 2 * Math.sin(duck), z + radius * Math.sin(angle));
      ducks.addLimp(at, fromAxisAngle(facing, UP, -angle), duck % 2 ? 'hen' : 'drake');
    }
  }

  return (clock, seconds) => {
    painter.lighting.atmosphere.sight = GOLDEN_HOUR.sight + CLEARING * orbit.distance;
    painter.begin(clock);
    vec3.scaleAndAdd(focus, orbit.target, UP, Math.min(orbit.distance / 4, FOCUS_HEIGHT));
    landscape.draw(work.doc, focus);
    ducks.begin();
    for (const index of work.doc.flocks.keys()) addFlock(index, clock);
    ducks.end();
    painter.end(seconds);
    markThings(bench);
  };
}
