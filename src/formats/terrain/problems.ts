import { heightOn } from '../../space/height-field';
import { BOUNDS, LEAST_WIDTH, surfaceOf, wideEnough, widthOf } from './arena';
import type { Terrain } from './schema';

/** Something that stands on a terrain. The hunter's index is 0. */
export interface Thing {
  kind: 'hunter' | 'tree' | 'flock';
  index: number;
}

/** None of them stops a terrain from being played. */
export interface TerrainProblem {
  message: string;
  thing?: Thing;
}

/** Units above the water. The largest flocks fly no higher. */
const HIGHEST_HILL = 55;
/** Units from the middle. Ducks turn back at this distance, so hills beyond it are only scenery. */
const DUCKS_REACH = 110;

const isOutOfBounds = (x: number, z: number) => x * x + z * z > BOUNDS.radius * BOUNDS.radius;

function hasHighHill({ tiles, tileSize, heights, waterLevel }: Terrain): boolean {
  return heights.some((height, corner) => {
    if (height - waterLevel <= HIGHEST_HILL) return false;
    const x = ((corner % (tiles + 1)) - tiles / 2) * tileSize;
    const z = (Math.floor(corner / (tiles + 1)) - tiles / 2) * tileSize;
    return x * x + z * z < DUCKS_REACH * DUCKS_REACH;
  });
}

export function findProblems(given: Terrain): TerrainProblem[] {
  const terrain = wideEnough(given);
  const { hunter, trees, flocks, waterLevel } = terrain;
  const problems: TerrainProblem[] = [];
  const note = (found: boolean, message: string, thing?: Thing) => found && problems.push({ message, thing });
  const isWet = (x: number, z: number) => heightOn(terrain, x, z) < waterLevel;
  const theHunter: Thing = { kind: 'hunter', index: 0 };
  const outside = `more than ${BOUNDS.radius} from the middle, so the game moves it to the edge of the hunt`;

  note(
    terrain !== given,
    `The terrain is ${widthOf(given)} across, so the game stretches it to ${LEAST_WIDTH}.`,
  );
  note(isWet(...hunter), 'The hunter starts in the water.', theHunter);
  note(isOutOfBounds(...hunter), `The hunter's start is ${outside}.`, theHunter);
  note(
    surfaceOf(terrain, ...hunter) - waterLevel > BOUNDS.height,
    `The hunter starts more than ${BOUNDS.height} above the water.`,
    theHunter,
  );
  note(
    hasHighHill(terrain),
    `Ground near the middle is more than ${HIGHEST_HILL} above the water, higher than ducks fly.`,
  );
  for (const [index, [x, z]] of flocks.entries())
    note(isOutOfBounds(x, z), `Flock ${index + 1} is ${outside}.`, { kind: 'flock', index });
  const drowned = trees.flatMap(([, x, z], index) => (isWet(x, z) ? [index] : []));
  const count = drowned.length === 1 ? 'A tree stands' : `${drowned.length} trees stand`;
  note(drowned.length > 0, `${count} in the water.`, { kind: 'tree', index: drowned[0] });
  return problems;
}
